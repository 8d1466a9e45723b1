"
My subclasses move methods and variables along the class hierarchy.
"
Class {
	#name : 'PharoMcpMoveRefactoring',
	#superclass : 'PharoMcpVariableRefactoring',
	#instVars : [
		'states'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'methods' }
PharoMcpMoveRefactoring >> checkMayLeave: aMethod [

	(self hidesTraitMethod: aMethod) ifTrue: [ self refuse: aMethod methodClass name , ' would get ' , aMethod selector , ' from its trait instead.' ].
	(aMethod methodClass isMeta and: [ aMethod selector = #initialize ]) ifTrue: [
		plan warn: 'Pharo sends initialize only to the class that defines it, when it loads that.' ].
	(self isTest: aMethod selector in: aMethod methodClass) ifTrue: [ plan warn: 'Other classes would run the test ' , aMethod selector , '.' ]
]

{ #category : 'methods' }
PharoMcpMoveRefactoring >> copy: aMethod to: aBehavior [
	"An extension stays in its package."

	| isHome |
	isHome := aMethod isExtension not or: [ aMethod package == aBehavior package ].
	plan
		compile: aMethod sourceCode
		in: aBehavior name
		protocol: ((isHome and: [ aMethod isExtension ]) ifFalse: [ aMethod protocolName ])
		package: (isHome ifTrue: [ aBehavior package ] ifFalse: [ aMethod package ])
]

{ #category : 'planning' }
PharoMcpMoveRefactoring >> fillPlan [

	states := OrderedCollection new.
	self targetClass isTrait ifTrue: [ self refuse: self targetClass instanceSide name , ' is a trait, and so has no place in a hierarchy.' ].
	self move.
	states do: [ :each | plan beforeMethodsDo: each value; show: each value in: each key package ].
	states ifNotEmpty: [ plan keep: (PharoMcpVariableValues inClassesNamed: self reshapedNames renaming: nil to: nil) ]
]

{ #category : 'variables' }
PharoMcpMoveRefactoring >> give: aName of: anOwner to: aBehavior [

	self in: (self stateOf: aBehavior) listOf: aName in: anOwner do: [ :names | names copyWith: aName asSymbol ]
]

{ #category : 'methods' }
PharoMcpMoveRefactoring >> hidesTraitMethod: aMethod [

	^ aMethod methodClass hasTraitComposition and: [ aMethod methodClass traitComposition selectors includes: aMethod selector ]
]

{ #category : 'methods' }
PharoMcpMoveRefactoring >> is: aMethod sameAs: another [

	| one |
	one := PharoMcpMethodText of: aMethod.
	^ one tree = (PharoMcpMethodText of: another) tree and: [
		  one outerVariables allSatisfy: [ :each |
			  (aMethod methodClass hasSlotNamed: each name asSymbol)
				  ifTrue: [ another methodClass hasSlotNamed: each name asSymbol ]
				  ifFalse: [ (aMethod methodClass lookupVar: each name asSymbol) == (another methodClass lookupVar: each name asSymbol) ] ] ]
]

{ #category : 'planning' }
PharoMcpMoveRefactoring >> move [

	self subclassResponsibility
]

{ #category : 'variables' }
PharoMcpMoveRefactoring >> reshapedNames [

	^ states asArray flatCollect: [ :each | { each key name. each key classSide name } ]
]

{ #category : 'variables' }
PharoMcpMoveRefactoring >> stateOf: aBehavior [
	"Answer the definition that its class will have, for the caller to edit. They are installed in the order that they are first asked for."

	| class |
	class := aBehavior instanceSide.
	^ (states
		   detect: [ :each | each key == class ]
		   ifNone: [ states add: class -> (PharoMcpChange from: (PharoMcpClassState of: class) to: (PharoMcpClassState of: class)) ]) value after
]

{ #category : 'methods' }
PharoMcpMoveRefactoring >> superSendersOf: aSelector in: aBehavior [

	^ aBehavior methods select: [ :method |
		  (method sendsSelector: aSelector) and: [ (PharoMcpMethodText of: method) superSends anySatisfy: [ :each | each selector = aSelector ] ] ]
]

{ #category : 'variables' }
PharoMcpMoveRefactoring >> take: aName from: aBehavior [

	self checkIsPlain: aName in: aBehavior.
	self in: (self stateOf: aBehavior) listOf: aName in: aBehavior do: [ :names | names reject: [ :each | each = aName ] ].
	(self isShared: aName in: aBehavior) ifFalse: [
		self warn: 'These list instance variables, and would see the change' of: self mentions listingSlots ]
]
