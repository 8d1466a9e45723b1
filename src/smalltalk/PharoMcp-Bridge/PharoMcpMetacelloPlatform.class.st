"
I stand in for Metacello's platform during one load. Every repository is made through the platform, so I can say where each comes from, however deep among the dependencies.
"
Class {
	#name : 'PharoMcpMetacelloPlatform',
	#superclass : 'Object',
	#instVars : [
		'platform',
		'process',
		'block'
	],
	#category : 'PharoMcp-Bridge-Project',
	#package : 'PharoMcp-Bridge',
	#tag : 'Project'
}

{ #category : 'running' }
PharoMcpMetacelloPlatform class >> during: aBlock createRepositoriesWith: aTwoArgumentBlock [
	"aTwoArgumentBlock gets the spec and the real platform."

	| class platform |
	class := PharoMcpPlatform metacelloPlatformClass.
	platform := class current.
	^ [
	  class classPool at: #Current put: (self new setPlatform: platform block: aTwoArgumentBlock).
	  aBlock value ] ensure: [ class classPool at: #Current put: platform ]
]

{ #category : 'accessing' }
PharoMcpMetacelloPlatform class >> featureName [

	^ 'Loading projects'
]

{ #category : 'repositories' }
PharoMcpMetacelloPlatform >> createRepository: aSpec [

	Processor activeProcess == process ifFalse: [ ^ platform createRepository: aSpec ].
	^ block value: aSpec value: platform
]

{ #category : 'reflective operations' }
PharoMcpMetacelloPlatform >> doesNotUnderstand: aMessage [

	^ aMessage sendTo: platform
]

{ #category : 'repositories' }
PharoMcpMetacelloPlatform >> extractTypeFromDescription: aString [
	"Metacello keeps the type, and would take those that only Iceberg knows for http."

	#( 'gitlab' 'gitlocal' ) do: [ :each | (aString isNotNil and: [ aString beginsWith: each , '://' ]) ifTrue: [ ^ each ] ].
	^ platform extractTypeFromDescription: aString
]

{ #category : 'initialization' }
PharoMcpMetacelloPlatform >> setPlatform: aPlatform block: aBlock [

	platform := aPlatform.
	block := aBlock.
	process := Processor activeProcess
]
