"
I find what Pharo's own rules have to say about a class or a method. I leave out rules and manifests from other packages, since those are the user's code.

	PharoMcpCritic new reviewClass: Point
"
Class {
	#name : 'PharoMcpCritic',
	#superclass : 'Object',
	#instVars : [
		'rules'
	],
	#classInstVars : [
		'brief'
	],
	#category : 'PharoMcp-Bridge-Checking',
	#package : 'PharoMcp-Bridge',
	#tag : 'Checking'
}

{ #category : 'instance creation' }
PharoMcpCritic class >> brief [
	"Making the rules takes longer than compiling a method, so they are kept. They have state, so use this only with the code lock."

	| ruleClasses |
	PharoMcpBridge default features require: self.
	ruleClasses := self basicNew ruleClasses.
	(brief isNil or: [ brief key ~= ruleClasses ]) ifTrue: [ brief := ruleClasses -> self new beBrief ].
	^ brief value
]

{ #category : 'accessing' }
PharoMcpCritic class >> featureName [

	^ 'Checking'
]

{ #category : 'initialization' }
PharoMcpCritic >> beBrief [
	"Leave out advice on style, and the rules that half-written code always breaks."

	rules := rules reject: [ :each |
		         each severity = #information or: [
			         #( #ReImplementedNotSentRule #ReSentNotImplementedRule #ReUnclassifiedMethodsRule #ReSelfSentNotImplementedRule )
				         includes: each class name ] ]
]

{ #category : 'private' }
PharoMcpCritic >> check: anEntity with: someRules named: aName [
	"Skip a rule that raises an error."

	^ Array streamContents: [ :out |
		  someRules do: [ :rule |
			  [
			  rule resetResult.
			  rule check: anEntity forCritiquesDo: [ :critique | out nextPut: (self describe: critique of: aName) ] ]
				  on: Error
				  do: [ :error | error return ] ] ]
]

{ #category : 'private' }
PharoMcpCritic >> describe: aCritique of: aName [

	| json anchor |
	json := { #subject -> aName. #severity -> aCritique rule severity. #message -> aCritique title asString } asDictionary.
	json at: #rule put: { #name -> aCritique rule class name. #rationale -> aCritique rule rationale asString } asDictionary.
	anchor := aCritique sourceAnchor.
	anchor providesInterval ifTrue: [ json at: #position put: { #start -> anchor interval first. #stop -> anchor interval last } asDictionary ].
	^ json
]

{ #category : 'initialization' }
PharoMcpCritic >> initialize [

	<needs: 'ReAbstractRule'>
	super initialize.
	PharoMcpBridge default features require: self class.
	rules := self ruleClasses collect: [ :each | each new ]
]

{ #category : 'private' }
PharoMcpCritic >> isStockRule: aClass [

	^ #( 'Renraku' 'General-Rules' 'SUnit-Rules' ) includes: aClass package name
]

{ #category : 'reviewing' }
PharoMcpCritic >> reviewClass: aClass [

	^ (self reviewDefinition: aClass) , (aClass localMethods , aClass classSide localMethods flatCollect: [ :each | self reviewMethod: each ] as: Array)
]

{ #category : 'reviewing' }
PharoMcpCritic >> reviewDefinition: aClass [

	^ self check: aClass with: (rules select: [ :each | each class checksClass ]) named: aClass name
]

{ #category : 'reviewing' }
PharoMcpCritic >> reviewMethod: aMethod [

	| name nodeRules |
	name := PharoMcpNames describeMethod: aMethod.
	nodeRules := rules select: [ :each | each class checksNode and: [ each shouldCheckMethod: aMethod ] ].
	^ (self check: aMethod with: (rules select: [ :each | each class checksMethod ]) named: name)
	  , ((PharoMcpPlatform nodesOf: aMethod parseTree) flatCollect: [ :node | self check: node with: nodeRules named: name ] as: Array)
]

{ #category : 'reviewing' }
PharoMcpCritic >> reviewPackage: aPackage [

	^ (aPackage definedClasses flatCollect: [ :each | self reviewClass: each ] as: Array)
	  , (aPackage extensionMethods flatCollect: [ :each | self reviewMethod: each ] as: Array)
]

{ #category : 'private' }
PharoMcpCritic >> ruleClasses [

	<needs: 'ReAbstractRule'>
	^ (PharoMcpPlatform classNamed: #ReAbstractRule neededFor: 'Critiques') allSubclasses select: [ :each |
		  each isVisible and: [ each enabled and: [ self isStockRule: each ] ] ]
]
