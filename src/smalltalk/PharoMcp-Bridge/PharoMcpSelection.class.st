"
I am a piece of a method that a request quotes: one expression, or some statements in a row. Spacing does not count in finding it.
"
Class {
	#name : 'PharoMcpSelection',
	#superclass : 'Object',
	#instVars : [
		'text',
		'nodes',
		'interval'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'instance creation' }
PharoMcpSelection class >> of: aString in: aMethodText after: aStringOrNil [

	^ self new find: aString in: aMethodText after: aStringOrNil
]

{ #category : 'accessing' }
PharoMcpSelection >> expression [

	(nodes size = 1 and: [ PharoMcpSyntax isExpression: nodes first ]) ifFalse: [ PharoMcpRefusal signal: 'That source is not one expression.' ].
	^ nodes first
]

{ #category : 'initialization' }
PharoMcpSelection >> find: aString in: aMethodText after: textBefore [

	| places whole |
	text := aMethodText.
	places := self placesOf: aString after: textBefore.
	places ifEmpty: [ PharoMcpRefusal signal: text printString , ' does not contain that source.' ].
	whole := places select: [ :each | (self nodesFilling: each) notEmpty ].
	whole ifEmpty: [ PharoMcpRefusal signal: 'That source is neither a whole expression nor whole statements of ' , text printString , '.' ].
	whole size > 1 ifTrue: [ PharoMcpRefusal signal: text printString , ' contains that source more than once. Give a longer piece.' ].
	interval := whole first.
	nodes := self nodesFilling: interval
]

{ #category : 'accessing' }
PharoMcpSelection >> interval [
	"Answer where my nodes are, with the comments that were quoted around them."

	^ interval
]

{ #category : 'private' }
PharoMcpSelection >> isOnly: someNodes in: anInterval [

	| sequence spans |
	sequence := someNodes first parent.
	spans := (someNodes , (PharoMcpSyntax commentsIn: text tree)) collect: [ :each | each start to: each stop ].
	(sequence isSequence and: [ sequence leftBar isNotNil ]) ifTrue: [ spans := spans copyWith: (sequence leftBar to: sequence rightBar) ].
	^ anInterval allSatisfy: [ :index |
		  (text source at: index) isSeparator or: [
			  (text source at: index) = $. or: [ spans anySatisfy: [ :each | index between: each first and: each last ] ] ] ]
]

{ #category : 'accessing' }
PharoMcpSelection >> nodes [

	^ nodes
]

{ #category : 'private' }
PharoMcpSelection >> nodesFilling: anInterval [
	"Answer the expression or the statements that are all the code in anInterval, or else nothing."

	| inside top |
	inside := text nodes select: [ :each |
		          (each isMethod or: [ each isSequence or: [ each isPragma ] ]) not and: [
			          each isReturn
				          ifTrue: [ each start >= anInterval first and: [ each stop <= anInterval last ] ]
				          ifFalse: [ each startWithoutParentheses >= anInterval first and: [ each stopWithoutParentheses <= anInterval last ] ] ] ].
	top := (inside reject: [ :each | PharoMcpSyntax is: each parent within: inside ]) sorted: [ :a :b | a start <= b start ].
	top := top reject: [ :each | each isVariable and: [ each parent isSequence and: [ PharoMcpSyntax isDeclaration: each ] ] ].
	top ifEmpty: [ ^ top ].
	((top size = 1 and: [ PharoMcpSyntax isExpression: top first ]) or: [
		 top allSatisfy: [ :each | each parent isSequence and: [ each parent == top first parent ] ] ]) ifFalse: [ ^ #(  ) ].
	^ (self isOnly: top in: anInterval) ifTrue: [ top ] ifFalse: [ #(  ) ]
]

{ #category : 'private' }
PharoMcpSelection >> placesOf: aString after: textBefore [

	| source positions dense wanted starts start |
	source := text source.
	positions := (1 to: source size) reject: [ :each | (source at: each) isSeparator ].
	dense := positions collect: [ :each | source at: each ] as: WideString.
	wanted := (aString reject: [ :each | each isSeparator ]) asWideString.
	starts := OrderedCollection new.
	start := 0.
	[ (start := dense findString: wanted startingAt: start + 1) > 0 ] whileTrue: [ starts add: start ].
	textBefore ifNotNil: [
		start := (textBefore count: [ :each | each isSeparator not ]) + 1.
		(starts includes: start) ifTrue: [ starts := { start } ] ].
	^ starts collect: [ :each | (positions at: each) to: (positions at: each + wanted size - 1) ]
]
