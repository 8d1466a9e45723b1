"
I work out which classes the value of an expression can have, from the code alone: from literals, `self`, class names, what a variable is assigned, and what methods answer. Where I cannot tell, I answer nil.
"
Class {
	#name : 'PharoMcpReceivers',
	#superclass : 'Object',
	#instVars : [
		'texts',
		'depth'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'hierarchy' }
PharoMcpReceivers class >> heirsOf: aBehavior [
	"Answer it and all that get its methods, as subclasses or as users of a trait."

	^ aBehavior isTrait
		  ifTrue: [ { aBehavior } , (aBehavior users flatCollect: [ :each | self heirsOf: each ] as: Array) ]
		  ifFalse: [ aBehavior withAllSubclasses asArray ]
]

{ #category : 'hierarchy' }
PharoMcpReceivers class >> relativesOf: aBehavior [
	"Answer its heirs and their superclasses: all whose methods can run on one object with its own."

	| all |
	all := IdentitySet new.
	(self heirsOf: aBehavior) do: [ :each | (all includes: each superclass) ifTrue: [ all add: each ] ifFalse: [ all addAll: each withAllSuperclasses ] ].
	^ all asArray sorted: [ :a :b | a name <= b name ]
]

{ #category : 'private' }
PharoMcpReceivers >> answersOf: aMethod on: aClass [

	| tree |
	(aClass isMeta and: [ aMethod methodClass == Behavior and: [ #( #new #new: #basicNew #basicNew: ) includes: aMethod selector ] ]) ifTrue: [
		^ { aClass instanceSide } ].
	(aMethod isPrimitive and: [ aMethod isQuick not ]) ifTrue: [ ^ nil ].
	tree := (self textOf: aMethod) tree.
	^ (self union: (PharoMcpSyntax returnsInAll: { tree }) of: [ :each | self classesOf: each value in: aMethod methodClass self: { aClass } ])
		  ifNotNil: [ :classes | (PharoMcpSyntax alwaysReturns: tree body) ifTrue: [ classes ] ifFalse: [ classes copyWith: aClass ] ]
]

{ #category : 'private' }
PharoMcpReceivers >> answersTo: aSend in: aBehavior self: selves [

	| isSuper receivers |
	isSuper := PharoMcpSyntax is: aSend receiver named: 'super'.
	receivers := isSuper ifTrue: [ selves ] ifFalse: [ self classesOf: aSend receiver in: aBehavior self: selves ].
	(receivers isNil or: [ receivers size > 20 or: [ isSuper and: [ aBehavior superclass isNil ] ] ]) ifTrue: [ ^ nil ].
	aSend selector = #class ifTrue: [ ^ (receivers noneSatisfy: [ :each | each isMeta ]) ifTrue: [ receivers collect: [ :each | each classSide ] ] ].
	^ self union: receivers of: [ :class |
		  ((isSuper ifTrue: [ aBehavior superclass ] ifFalse: [ class ]) lookupSelector: aSend selector) ifNotNil: [ :method |
			  self answersOf: method on: class ] ]
]

{ #category : 'inferring' }
PharoMcpReceivers >> classesOf: aNode in: aBehavior [

	(PharoMcpSyntax is: aNode named: 'super') ifTrue: [ ^ aBehavior isTrait ifFalse: [ { aBehavior superclass } copyWithout: nil ] ].
	^ self classesOf: aNode in: aBehavior self: (self class heirsOf: aBehavior)
]

{ #category : 'private' }
PharoMcpReceivers >> classesOf: aNode in: aBehavior self: selves [

	aNode isLiteralNode ifTrue: [ ^ { aNode value class } ].
	aNode isBlock ifTrue: [ ^ { [ depth ] class } ].
	aNode isDynamicArray ifTrue: [ ^ { Array } ].
	aNode isAssignment ifTrue: [ ^ self classesOf: aNode value in: aBehavior self: selves ].
	aNode isCascade ifTrue: [ ^ self classesOf: aNode messages last in: aBehavior self: selves ].
	(PharoMcpSyntax is: aNode named: 'self') ifTrue: [ ^ selves ].
	depth >= 7 ifTrue: [ ^ nil ].
	depth := depth + 1.
	^ [
	  aNode isMessage
		  ifTrue: [ self answersTo: aNode in: aBehavior self: selves ]
		  ifFalse: [ aNode isVariable ifTrue: [ self valuesOf: aNode in: aBehavior self: selves ] ] ] ensure: [ depth := depth - 1 ]
]

{ #category : 'initialization' }
PharoMcpReceivers >> initialize [

	super initialize.
	texts := IdentityDictionary new.
	depth := 0
]

{ #category : 'private' }
PharoMcpReceivers >> textOf: aMethod [

	^ texts at: aMethod ifAbsentPut: [ PharoMcpMethodText of: aMethod ]
]

{ #category : 'private' }
PharoMcpReceivers >> union: aCollection of: aBlock [

	| all |
	all := IdentitySet new.
	aCollection do: [ :each | all addAll: ((aBlock value: each) ifNil: [ ^ nil ]) ].
	^ all asArray
]

{ #category : 'private' }
PharoMcpReceivers >> valuesOf: aVariableNode in: aBehavior self: selves [

	| classes |
	classes := (PharoMcpSyntax declarationOf: aVariableNode)
		           ifNotNil: [ :declaration |
			           self union: (PharoMcpSyntax writesOf: declaration) of: [ :each | self classesOf: each parent in: aBehavior self: selves ] ]
		           ifNil: [ self valuesOfOuter: aVariableNode name asSymbol in: aBehavior ].
	^ classes ifNotNil: [ (classes copyWithout: UndefinedObject) ifEmpty: [ nil ] ]
]

{ #category : 'private' }
PharoMcpReceivers >> valuesOfOuter: aName in: aBehavior [

	| slot |
	(aBehavior hasSlotNamed: aName) ifFalse: [
		| class |
		class := PharoMcpNames classNamed: aName ifAbsent: [ ^ nil ].
		^ class binding == (aBehavior lookupVar: aName) ifTrue: [ { class classSide } ] ].
	slot := aBehavior slotNamed: aName.
	(aBehavior isTrait or: [ slot needsFullDefinition ]) ifTrue: [ ^ nil ].
	^ self union: (slot usingMethods select: [ :each | slot isWrittenIn: each ]) of: [ :method |
		  self
			  union: ((self textOf: method) outerVariables select: [ :each | each name = aName and: [ PharoMcpSyntax isWrite: each ] ])
			  of: [ :each | self classesOf: each parent in: method methodClass ] ]
]
