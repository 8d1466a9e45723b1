"
I am the source of a method with its syntax tree. I collect edits to parts of that source, and so all the rest keeps its layout and its comments.

	| text |
	text := PharoMcpMethodText of: Point >> #x.
	text replace: text tree body statements first value with: 'self y' precedence: 1; result
"
Class {
	#name : 'PharoMcpMethodText',
	#superclass : 'Object',
	#instVars : [
		'methodClass',
		'source',
		'tree',
		'edits'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'instance creation' }
PharoMcpMethodText class >> of: aMethod [

	^ self source: aMethod sourceCode in: aMethod methodClass
]

{ #category : 'instance creation' }
PharoMcpMethodText class >> source: aString in: aClass [

	^ self new setSource: aString class: aClass
]

{ #category : 'editing' }
PharoMcpMethodText >> at: aPosition insert: aString [

	self from: aPosition to: aPosition - 1 put: aString
]

{ #category : 'layout' }
PharoMcpMethodText >> breakAt: aPosition [
	"Answer the white space that sets what is inserted at aPosition apart from what is there."

	^ (self startsLine: aPosition) ifTrue: [ self lineEnd , (self indentAt: aPosition) ] ifFalse: [ ' ' ]
]

{ #category : 'accessing' }
PharoMcpMethodText >> commentsFrom: start to: stop outside: intervals [

	| comments |
	comments := (PharoMcpSyntax commentsIn: tree) select: [ :comment |
		            (comment start between: start and: stop) and: [ intervals noneSatisfy: [ :each | each includes: comment start ] ] ].
	^ (comments sorted: [ :a :b | a start <= b start ]) collect: [ :each | source copyFrom: each start to: each stop ]
]

{ #category : 'editing' }
PharoMcpMethodText >> declare: names in: aSequence [

	| start |
	names ifEmpty: [ ^ self ].
	aSequence leftBar ifNotNil: [ ^ self at: (self skipBlanksBackFrom: aSequence rightBar - 1) + 1 insert: ' ' , (' ' join: names) ].
	start := aSequence statements first start.
	"A lone period may come before the first statement."
	[ (source at: (self skipBlanksBackFrom: start - 1)) = $. ] whileTrue: [ start := self skipBlanksBackFrom: start - 1 ].
	self at: start insert: '| ' , (' ' join: names) , ' |' , (self breakAt: start)
]

{ #category : 'editing' }
PharoMcpMethodText >> forgetEdits [

	edits := OrderedCollection new
]

{ #category : 'names' }
PharoMcpMethodText >> freeNameLike: aName besides: names [

	| name count |
	name := aName asString.
	count := 1.
	[ (self isTaken: name) or: [ names includes: name ] ] whileTrue: [ name := aName asString , (count := count + 1) printString ].
	^ name
]

{ #category : 'layout' }
PharoMcpMethodText >> from: start to: stop indentedBy: anIndent [
	"Answer that part, as it reads when its first line has anIndent. The lines inside a string stay as they are."

	| old literals copy |
	old := self indentAt: start.
	literals := self nodes select: [ :each | each isLiteralNode and: [ each isLiteralArray not ] ].
	copy := self copy.
	start + 1 to: stop do: [ :index |
		((String crlf includes: (source at: index - 1)) and: [
			 (String crlf includes: (source at: index)) not and: [
				 (source copyFrom: index to: (index + old size - 1 min: stop)) = old and: [
					 literals noneSatisfy: [ :each | index between: each startWithoutParentheses + 1 and: each stopWithoutParentheses ] ] ] ])
			ifTrue: [ copy from: index to: index + old size - 1 put: anIndent ] ].
	^ copy resultFrom: start to: stop
]

{ #category : 'editing' }
PharoMcpMethodText >> from: start to: stop put: aString [

	edits add: { start. stop. aString. edits size }
]

{ #category : 'layout' }
PharoMcpMethodText >> indentAt: aPosition [

	| start stop |
	start := stop := self lineStartAt: aPosition.
	[ stop < aPosition and: [ (source at: stop) isSeparator ] ] whileTrue: [ stop := stop + 1 ].
	^ source copyFrom: start to: stop - 1
]

{ #category : 'names' }
PharoMcpMethodText >> isTaken: aName [

	^ (self uses: aName) or: [ (methodClass lookupVar: aName asSymbol) isNotNil ]
]

{ #category : 'accessing' }
PharoMcpMethodText >> lineEnd [

	(source includes: Character lf) ifFalse: [ ^ String cr ].
	^ (source includesSubstring: String crlf) ifTrue: [ String crlf ] ifFalse: [ String lf ]
]

{ #category : 'layout' }
PharoMcpMethodText >> lineStartAt: aPosition [

	| index |
	index := aPosition.
	[ index > 1 and: [ (String crlf includes: (source at: index - 1)) not ] ] whileTrue: [ index := index - 1 ].
	^ index
]

{ #category : 'accessing' }
PharoMcpMethodText >> methodClass [

	^ methodClass
]

{ #category : 'accessing' }
PharoMcpMethodText >> nodes [

	^ PharoMcpSyntax nodesIn: tree
]

{ #category : 'accessing' }
PharoMcpMethodText >> outerVariables [

	^ self variables select: [ :each | PharoMcpSyntax isOuter: each ]
]

{ #category : 'editing' }
PharoMcpMethodText >> parenthesize: aNode [

	aNode hasParentheses ifFalse: [ self at: aNode start insert: '('; at: aNode stop + 1 insert: ')' ]
]

{ #category : 'copying' }
PharoMcpMethodText >> postCopy [

	edits := edits copy
]

{ #category : 'accessing' }
PharoMcpMethodText >> printOn: aStream [

	aStream nextPutAll: methodClass name; nextPutAll: '>>'; nextPutAll: tree selector
]

{ #category : 'accessing' }
PharoMcpMethodText >> quote: aNode [
	"Answer its text, short enough for a message."

	| start |
	start := (aNode isMessage and: [ aNode parent isCascade ]) ifTrue: [ aNode keywordsPositions first ] ifFalse: [ aNode start ].
	^ '`' , ((' ' join: (source copyFrom: start to: aNode stop) substrings) truncateWithElipsisTo: 60) , '`'
]

{ #category : 'editing' }
PharoMcpMethodText >> removeStatement: aNode [

	| next |
	next := self skipBlanksFrom: aNode stop + 1.
	(source at: next ifAbsent: [ nil ]) = $. ifFalse: [
		(aNode parent periods detect: [ :each | each > aNode stop ] ifNone: [ nil ]) ifNotNil: [ :period | self from: period to: period put: '' ].
		next := aNode stop ].
	aNode parent statements last == aNode
		ifTrue: [ self from: (self skipBlanksBackFrom: aNode start - 1) + 1 to: next put: '' ]
		ifFalse: [ self from: aNode start to: (self skipBlanksFrom: next + 1) - 1 put: '' ]
]

{ #category : 'editing' }
PharoMcpMethodText >> rename: aNode to: aString [

	self from: aNode startWithoutParentheses to: aNode stopWithoutParentheses put: aString
]

{ #category : 'editing' }
PharoMcpMethodText >> replace: aNode with: aString precedence: aNumber [
	"It gets the parentheses that it needs there, and no others."

	self from: aNode start to: aNode stop put: (aNumber > (PharoMcpSyntax precedenceAllowedAt: aNode) ifTrue: [ '(' , aString , ')' ] ifFalse: [ aString ])
]

{ #category : 'results' }
PharoMcpMethodText >> result [

	^ self resultFrom: 1 to: source size
]

{ #category : 'results' }
PharoMcpMethodText >> resultFrom: first to: last [
	"An edit inside what another replaces is dropped. Insertions at one place keep the order that they were made in."

	| order |
	order := [ :edit | edit first ] ascending , [ :edit | edit second < edit first ifTrue: [ 0 ] ifFalse: [ 1 ] ] ascending , [ :edit | edit last ] ascending.
	^ String streamContents: [ :out |
		  | position previous write |
		  write := [ :piece |
		           piece ifNotEmpty: [
			           (self would: previous joinWith: piece first) ifTrue: [ out space ].
			           out nextPutAll: piece.
			           previous := piece last ] ].
		  position := first.
		  (edits sorted: order) do: [ :edit |
			  (edit first >= position and: [ edit second <= last ]) ifTrue: [
				  write value: (source copyFrom: position to: edit first - 1); value: edit third.
				  position := edit second + 1 ] ].
		  write value: (source copyFrom: position to: last) ]
]

{ #category : 'accessing' }
PharoMcpMethodText >> sendsOf: aSelector [

	^ self nodes select: [ :each | each isMessage and: [ each selector = aSelector ] ]
]

{ #category : 'initialization' }
PharoMcpMethodText >> setSource: aString class: aClass [

	source := aString.
	methodClass := aClass.
	tree := aClass compiler permitFaulty: true; parse: aString.
	edits := OrderedCollection new
]

{ #category : 'layout' }
PharoMcpMethodText >> skipBlanksBackFrom: aPosition [

	| index |
	index := aPosition.
	[ index > 0 and: [ (source at: index) isSeparator ] ] whileTrue: [ index := index - 1 ].
	^ index
]

{ #category : 'layout' }
PharoMcpMethodText >> skipBlanksFrom: aPosition [

	| index |
	index := aPosition.
	[ index <= source size and: [ (source at: index) isSeparator ] ] whileTrue: [ index := index + 1 ].
	^ index
]

{ #category : 'accessing' }
PharoMcpMethodText >> source [

	^ source
]

{ #category : 'layout' }
PharoMcpMethodText >> startsLine: aPosition [

	^ (self lineStartAt: aPosition) + (self indentAt: aPosition) size = aPosition
]

{ #category : 'accessing' }
PharoMcpMethodText >> superSends [

	^ self nodes select: [ :each | each isMessage and: [ PharoMcpSyntax is: each receiver named: 'super' ] ]
]

{ #category : 'accessing' }
PharoMcpMethodText >> symbols: aSymbol [

	^ self nodes select: [ :each | each isLiteralNode and: [ each isLiteralArray not and: [ each value == aSymbol asSymbol ] ] ]
]

{ #category : 'accessing' }
PharoMcpMethodText >> textOf: aNode [

	^ source copyFrom: aNode startWithoutParentheses to: aNode stopWithoutParentheses
]

{ #category : 'accessing' }
PharoMcpMethodText >> tree [

	^ tree
]

{ #category : 'editing' }
PharoMcpMethodText >> undeclare: declarations [

	declarations do: [ :each |
		| sequence |
		sequence := each parent.
		(sequence temporaries allSatisfy: [ :other | declarations identityIncludes: other ])
			ifTrue: [ self from: sequence leftBar to: (self skipBlanksFrom: sequence rightBar + 1) - 1 put: '' ]
			ifFalse: [ self from: (self skipBlanksBackFrom: each start - 1) + 1 to: each stop put: '' ] ]
]

{ #category : 'accessing' }
PharoMcpMethodText >> uses: aName [

	^ self variables anySatisfy: [ :each | each name = aName ]
]

{ #category : 'accessing' }
PharoMcpMethodText >> variables [

	^ PharoMcpSyntax variablesInAll: { tree }
]

{ #category : 'private' }
PharoMcpMethodText >> would: aCharacterOrNil joinWith: aCharacter [
	"Answer whether the two would be read as one token."

	aCharacterOrNil ifNil: [ ^ false ].
	^ { [ :each | each isAlphaNumeric or: [ each = $_ ] ]. [ :each | '+-*/\~<>=@,%&?!|' includes: each ]. [ :each | each = $' ] }
		  anySatisfy: [ :isOfKind | (isOfKind value: aCharacterOrNil) and: [ isOfKind value: aCharacter ] ]
]
