"
I am what some code may read and change when it runs. Two pieces of code can swap places if their effects do not conflict.

Any message may change anything, but for a few that are known only to answer something, such as `+` and `size`, and a class's own plain getters.
"
Class {
	#name : 'PharoMcpEffects',
	#superclass : 'Object',
	#instVars : [
		'methodClass',
		'reads',
		'writes',
		'selfSends',
		'acts',
		'observes',
		'creates',
		'leaves'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'variables' }
PharoMcpEffects class >> keyOf: aVariableNode [
	"Answer what tells this variable from others: its declaration if it has one in the method, and else its name."

	^ (PharoMcpSyntax declarationOf: aVariableNode) ifNil: [ aVariableNode name asSymbol ]
]

{ #category : 'instance creation' }
PharoMcpEffects class >> of: nodes in: aClass [

	^ self new setNodes: nodes class: aClass
]

{ #category : 'testing' }
PharoMcpEffects >> acts [

	^ acts or: [ leaves or: [ writes notEmpty ] ]
]

{ #category : 'testing' }
PharoMcpEffects >> conflictsWith: other [

	^ (self disturbs: other) or: [ other disturbs: self ]
]

{ #category : 'private' }
PharoMcpEffects >> disturbs: other [

	(acts and: [ other observes ]) ifTrue: [ ^ true ].
	(leaves and: [ other acts ]) ifTrue: [ ^ true ].
	^ other variables anySatisfy: [ :each | self mayChange: each ]
]

{ #category : 'testing' }
PharoMcpEffects >> isConstant [

	^ self isRepeatable and: [ observes not and: [ reads allSatisfy: [ :each | self isFixed: each ] ] ]
]

{ #category : 'private' }
PharoMcpEffects >> isFixed: aKey [

	aKey isSymbol ifFalse: [ ^ aKey parent isSequence not ].
	(PharoMcpSyntax reservedNames includes: aKey asString) ifTrue: [ ^ true ].
	^ (PharoMcpNames classNamed: aKey ifAbsent: [ ^ false ]) binding == (methodClass lookupVar: aKey)
]

{ #category : 'testing' }
PharoMcpEffects >> isRepeatable [
	"Answer whether to run it twice is as good as to run it once and keep the answer."

	^ (self acts or: [ creates ]) not
]

{ #category : 'testing' }
PharoMcpEffects >> mayChange: aKey [

	(writes includes: aKey) ifTrue: [ ^ true ].
	(acts not or: [ self isFixed: aKey ]) ifTrue: [ ^ false ].
	aKey isSymbol ifFalse: [ ^ (PharoMcpSyntax writesOf: aKey) anySatisfy: [ :each | PharoMcpSyntax mayRunLater: each below: aKey parent ] ].
	(methodClass hasSlotNamed: aKey) ifFalse: [ ^ true ].
	^ (methodClass slotNamed: aKey) usingMethods anySatisfy: [ :each |
		  ((methodClass slotNamed: aKey) isWrittenIn: each) and: [ (self onlySetsUp: each) not or: [ self reaches: each selector ] ] ]
]

{ #category : 'private' }
PharoMcpEffects >> methodsNamed: aSelector [

	^ (PharoMcpReceivers relativesOf: methodClass) select: [ :each | each includesSelector: aSelector ] thenCollect: [ :each | each >> aSelector ]
]

{ #category : 'private' }
PharoMcpEffects >> noteSend: aNode [

	observes := true.
	(PharoMcpSyntax isSelfSend: aNode) ifTrue: [
		selfSends add: aNode selector.
		(self methodsNamed: aNode selector) ifNotEmpty: [ :methods |
			(methods allSatisfy: [ :each | each isQuick ]) ifTrue: [ ^ self ] ] ].
	(#( #, #@ #-> #copy #copyFrom:to: #asString #printString #asArray #reversed ) includes: aNode selector) ifTrue: [ ^ creates := true ].
	((PharoMcpSyntax conditionals includes: aNode selector) and: [ aNode arguments allSatisfy: [ :each | each isBlock ] ]) ifTrue: [ ^ self ].
	(#( #+ #- #* #/ #// #\\ #< #> #<= #>= #= #~= #== #~~ #& #| #not #isNil #notNil #isNotNil #size #isEmpty #notEmpty #isNotEmpty #first #second #last #at:
	    #includes: #includesKey: #max: #min: #abs #negated #between:and: #even #odd #class #yourself #isString #asSymbol ) includes: aNode selector)
		ifFalse: [ acts := true ]
]

{ #category : 'private' }
PharoMcpEffects >> noteVariable: aNode [

	(PharoMcpSyntax isRead: aNode) ifTrue: [ reads add: (self class keyOf: aNode) ].
	(PharoMcpSyntax isWrite: aNode) ifFalse: [ ^ self ].
	writes add: (self class keyOf: aNode).
	(PharoMcpSyntax isOuter: aNode) ifTrue: [ acts := true ]
]

{ #category : 'private' }
PharoMcpEffects >> observes [

	^ observes
]

{ #category : 'private' }
PharoMcpEffects >> onlySetsUp: aMethod [
	"Other objects are taken not to send these to an object that is already at work."

	^ (aMethod selector beginsWith: 'initialize') or: [ aMethod selector = #setUp or: [
		  (aMethod protocolName includesSubstring: 'initializ') or: [ aMethod numArgs > 0 and: [ aMethod messages isEmpty ] ] ] ]
]

{ #category : 'private' }
PharoMcpEffects >> reaches: aSelector [

	| seen pending |
	seen := selfSends copy.
	pending := selfSends asOrderedCollection.
	[ pending isEmpty or: [ seen includes: aSelector ] ] whileFalse: [
		(self methodsNamed: pending removeFirst) do: [ :method |
			(Object includesBehavior: method methodClass) ifFalse: [
				method messages do: [ :each | (seen includes: each) ifFalse: [ pending add: (seen add: each) ] ] ] ] ].
	^ seen includes: aSelector
]

{ #category : 'initialization' }
PharoMcpEffects >> setNodes: nodes class: aClass [
	"To make a block runs none of it."

	methodClass := aClass.
	reads := IdentitySet new.
	writes := IdentitySet new.
	selfSends := IdentitySet new.
	acts := observes := leaves := false.
	creates := nodes anySatisfy: [ :each | each isBlock ].
	(PharoMcpSyntax nodesInAll: (nodes reject: [ :each | each isBlock ])) do: [ :each |
		each isVariable ifTrue: [ self noteVariable: each ].
		each isMessage ifTrue: [ self noteSend: each ].
		each isReturn ifTrue: [ leaves := true ].
		each isDynamicArray ifTrue: [ creates := true ] ]
]

{ #category : 'private' }
PharoMcpEffects >> variables [

	^ reads asArray , writes asArray
]
