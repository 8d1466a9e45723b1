"
I find which methods of some packages run. I put tracers straight into the method dictionaries, so nothing is compiled, announced or logged.
"
Class {
	#name : 'PharoMcpCoverage',
	#superclass : 'Object',
	#instVars : [
		'packages',
		'tracers'
	],
	#category : 'PharoMcp-Bridge-Testing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Testing'
}

{ #category : 'instance creation' }
PharoMcpCoverage class >> of: somePackages [

	^ self new setPackages: somePackages asArray
]

{ #category : 'private' }
PharoMcpCoverage class >> packagesTestedBy: aPackage [

	| base |
	base := (aPackage name withoutSuffix: '-Tests') withoutSuffix: '-Test'.
	^ (PharoMcpPlatform packages select: [ :each | { base asString. base , '-Core' } includes: each name asString ])
		  ifEmpty: [ { aPackage } ]
]

{ #category : 'instance creation' }
PharoMcpCoverage class >> testedBy: testPackages [

	^ self of: (testPackages flatCollect: [ :each | self packagesTestedBy: each ] as: IdentitySet)
]

{ #category : 'converting' }
PharoMcpCoverage >> asJson [

	^ {
		  #packages -> (packages collect: [ :each | each name ]) sorted.
		  #methods -> (tracers collect: [ :each |
			   {
				   #className -> each tracedMethod methodClass name.
				   #selector -> each tracedMethod selector.
				   #isCovered -> each tracerWasHit } asDictionary ]) } asDictionary
]

{ #category : 'installing' }
PharoMcpCoverage >> install [

	tracers do: [ :each | each installTracer ]
]

{ #category : 'private' }
PharoMcpCoverage >> methodsOf: aPackage [
	"A trait's method runs as a copy in each class that uses it, so it cannot be traced where it is defined."

	| methods |
	methods := aPackage methods reject: [ :each |
		           each methodClass isTrait or: [ each isAbstract or: [ each methodClass instanceSide includesBehavior: TestAsserter ] ] ].
	(methods anySatisfy: [ :each | (PharoMcpCodeOrigin isBaseSystem: each) or: [ PharoMcpCodeOrigin isOurs: each methodClass ] ]) ifTrue: [
		PharoMcpRefusal signal: 'Coverage of ' , aPackage name , ' cannot be measured, as measuring depends on it.' ].
	^ methods
]

{ #category : 'initialization' }
PharoMcpCoverage >> setPackages: somePackages [

	packages := somePackages.
	tracers := (packages flatCollect: [ :each | self methodsOf: each ] as: Array) collect: [ :each | PharoMcpTracer on: each ]
]

{ #category : 'installing' }
PharoMcpCoverage >> uninstall [

	tracers do: [ :each | each uninstallTracer ]
]
