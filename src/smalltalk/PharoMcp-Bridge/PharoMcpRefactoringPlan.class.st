"
I am what a refactoring would do, as `PharoMcpChange`s. What I show is how each definition ends up. What I apply may take more steps, in an order that keeps the code working in between.
"
Class {
	#name : 'PharoMcpRefactoringPlan',
	#superclass : 'Object',
	#instVars : [
		'shown',
		'first',
		'methods',
		'last',
		'packages',
		'warnings',
		'notes',
		'values',
		'testClasses'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'building' }
PharoMcpRefactoringPlan >> afterMethodsDo: aChange [

	aChange hasEffect ifTrue: [ last add: aChange ]
]

{ #category : 'applying' }
PharoMcpRefactoringPlan >> apply [
	"To apply changes is to redo them, which also binds the methods to the variables that have moved."

	| redo |
	redo := (PharoMcpUndo of: (self steps reversed collect: [ :each | each inverse ])) isRedo: true.
	values ifNil: [ redo revert ] ifNotNil: [ values keepDuring: [ redo revert ] ]
]

{ #category : 'accessing' }
PharoMcpRefactoringPlan >> asJson [

	^ {
		  #changes -> self changes.
		  #notes -> notes asArray.
		  #warnings -> warnings asArray.
		  #digest -> self digest.
		  #testClasses -> ((testClasses ifNil: [ #(  ) ]) collect: [ :each | each name ]) } asDictionary
]

{ #category : 'building' }
PharoMcpRefactoringPlan >> beforeMethodsDo: aChange [

	aChange hasEffect ifTrue: [ first add: aChange ]
]

{ #category : 'building' }
PharoMcpRefactoringPlan >> changeMethod: aChange in: aPackage [

	aChange hasEffect ifTrue: [ methods add: aChange ].
	self show: aChange in: aPackage
]

{ #category : 'accessing' }
PharoMcpRefactoringPlan >> changes [

	| all |
	all := shown keys sorted collect: [ :each | shown at: each ].
	^ #( #package #class #method ) flatCollect: [ :kind | all select: [ :each | each kind = kind ] thenCollect: [ :each | each statesAsJson ] ]
]

{ #category : 'applying' }
PharoMcpRefactoringPlan >> checkIsWithin: packageNames [

	((packages collect: [ :each | each name ] as: Set) reject: [ :each | packageNames includes: each ]) ifNotEmpty: [ :outside |
		PharoMcpRefusal signal: 'It would also have to change ' , (', ' join: outside sorted) , ', and so cannot be held to those packages.' ]
]

{ #category : 'private' }
PharoMcpRefactoringPlan >> checkSyntaxOf: aTree in: aClassName [

	aTree allNotices do: [ :each |
		(each isWarning or: [ each isUndeclaredNotice ]) ifFalse: [
			PharoMcpRefusal signal: aClassName , '>>' , aTree selector , ' would not compile: ' , each messageText , '.' ] ]
]

{ #category : 'building' }
PharoMcpRefactoringPlan >> compile: source beside: aMethod [

	self compile: source in: aMethod methodClass name protocol: aMethod protocolName package: aMethod package
]

{ #category : 'building' }
PharoMcpRefactoringPlan >> compile: source in: aClassName protocol: aProtocol package: aPackage [

	| tree old |
	tree := Smalltalk compiler permitFaulty: true; parse: source.
	tree isFaulty ifTrue: [ self checkSyntaxOf: tree in: aClassName ].
	old := PharoMcpNames localMethod: tree selector in: aClassName.
	self
		changeMethod: (PharoMcpChange
			 from: (old ifNotNil: [ PharoMcpMethodState of: old ])
			 to: (PharoMcpMethodState className: aClassName selector: tree selector source: source protocol: aProtocol))
		in: aPackage
]

{ #category : 'building' }
PharoMcpRefactoringPlan >> compileUnderNewNameOf: aRename [
	"A renamed class's methods are shown under its old name, and compiled once it has the new one."

	| renamed |
	renamed := [ :state |
	           (state className copyUpTo: Character space) = aRename before name
		           ifFalse: [ state ]
		           ifTrue: [
			           PharoMcpMethodState
				           className: aRename after name , (state className allButFirst: aRename before name size)
				           selector: state selector
				           source: state source
				           protocol: state protocol ] ].
	methods := methods collect: [ :each | PharoMcpChange from: (renamed value: each before) to: (renamed value: each after) ]
]

{ #category : 'accessing' }
PharoMcpRefactoringPlan >> digest [

	^ (SHA1 hashMessage: (PharoMcpJsonWriter toBytes: { self changes. notes asArray. warnings asArray })) hex
]

{ #category : 'applying' }
PharoMcpRefactoringPlan >> findTests [
	"Do this first: the tests are found by the names of the packages, which I may change."

	| review |
	review := PharoMcpReview of: #(  ).
	testClasses := ((packages flatCollect: [ :each | review testsNear: each ] as: Set) select: [ :each | each allTestSelectors notEmpty ])
		               sorted: [ :a :b | a name <= b name ]
]

{ #category : 'initialization' }
PharoMcpRefactoringPlan >> initialize [

	super initialize.
	shown := Dictionary new.
	first := OrderedCollection new.
	methods := OrderedCollection new.
	last := OrderedCollection new.
	packages := IdentitySet new.
	warnings := OrderedCollection new.
	notes := OrderedCollection new
]

{ #category : 'building' }
PharoMcpRefactoringPlan >> keep: someVariableValues [

	values := someVariableValues
]

{ #category : 'building' }
PharoMcpRefactoringPlan >> note: aString [

	(notes includes: aString) ifFalse: [ notes add: aString ]
]

{ #category : 'building' }
PharoMcpRefactoringPlan >> remove: aMethod [

	self changeMethod: (PharoMcpChange from: (PharoMcpMethodState of: aMethod) to: nil) in: aMethod package
]

{ #category : 'building' }
PharoMcpRefactoringPlan >> show: aChange in: aPackage [

	aChange hasEffect ifFalse: [ ^ self ].
	packages add: aPackage.
	shown at: (aChange before ifNil: [ aChange after ]) subject put: aChange
]

{ #category : 'private' }
PharoMcpRefactoringPlan >> steps [
	"A method comes before its senders, and goes after them."

	^ first asArray , (methods select: [ :each | each before isNil ]) asArray
	  , (methods select: [ :each | each before isNotNil and: [ each after isNotNil ] ]) asArray
	  , (methods select: [ :each | each after isNil ]) asArray , last asArray
]

{ #category : 'accessing' }
PharoMcpRefactoringPlan >> variableValues [

	^ values
]

{ #category : 'building' }
PharoMcpRefactoringPlan >> warn: aString [

	(warnings includes: aString) ifFalse: [ warnings add: aString ]
]

{ #category : 'accessing' }
PharoMcpRefactoringPlan >> warnings [

	^ warnings
]
