"
Pharo's rewriter often formats the whole of a method to change one word in it. I compare the two syntax trees, and make just those edits to the old source. If the result is not the new method, I answer the new source as it is.

	PharoMcpFormatPreserver layOut: 'two ^ self bar' like: 'two   ^(self foo) ""why""'
"
Class {
	#name : 'PharoMcpFormatPreserver',
	#superclass : 'Object',
	#instVars : [
		'oldSource',
		'newSource',
		'edits'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'laying out' }
PharoMcpFormatPreserver class >> layOut: newSource like: oldSource [

	^ (self new setOld: oldSource new: newSource) result
]

{ #category : 'private' }
PharoMcpFormatPreserver >> compare: old with: new [

	old = new ifTrue: [ ^ self ].
	(old isSequence and: [ new isSequence ]) ifTrue: [ ^ self compareSequence: old with: new ].
	(old isVariable and: [ new isVariable ]) ifTrue: [
		^ edits at: old startWithoutParentheses put: old stopWithoutParentheses -> new name ].
	(self is: old shapedLike: new) ifFalse: [ ^ self replace: { old } with: { new } ].
	(old isMessage or: [ old isMethod or: [ old isPragma ] ]) ifTrue: [ self compareKeywords: old with: new ].
	old children with: new children do: [ :a :b | self compare: a with: b ]
]

{ #category : 'private' }
PharoMcpFormatPreserver >> compareKeywords: old with: new [

	old selector keywords withIndexDo: [ :keyword :index |
		| start |
		start := old keywordsPositions at: index.
		edits at: start put: start + keyword size - 1 -> (new selector keywords at: index) ]
]

{ #category : 'private' }
PharoMcpFormatPreserver >> compareSequence: old with: new [

	old temporaries size = new temporaries size
		ifTrue: [ old temporaries with: new temporaries do: [ :a :b | self compare: a with: b ] ]
		ifFalse: [ self replaceTemporariesOf: old with: new ].
	old statements size = new statements size
		ifTrue: [ old statements with: new statements do: [ :a :b | self compare: a with: b ] ]
		ifFalse: [ self compareStatements: old statements asOrderedCollection copy with: new statements asOrderedCollection copy ]
]

{ #category : 'private' }
PharoMcpFormatPreserver >> compareStatements: old with: new [

	[ old size > 1 and: [ new size > 1 and: [ old first = new first ] ] ] whileTrue: [ old removeFirst. new removeFirst ].
	[ old size > 1 and: [ new size > 1 and: [ old last = new last ] ] ] whileTrue: [ old removeLast. new removeLast ].
	(old notEmpty and: [ new notEmpty ]) ifTrue: [ self replace: old with: new ]
]

{ #category : 'private' }
PharoMcpFormatPreserver >> editedSource [
	"Answer nil if two edits overlap."

	^ String streamContents: [ :out |
		  | position |
		  position := 1.
		  edits keys sorted do: [ :start |
			  start < position ifTrue: [ ^ nil ].
			  out nextPutAll: (oldSource copyFrom: position to: start - 1); nextPutAll: (edits at: start) value.
			  position := (edits at: start) key + 1 ].
		  out nextPutAll: (oldSource allButFirst: position - 1) ]
]

{ #category : 'private' }
PharoMcpFormatPreserver >> is: old shapedLike: new [

	(old class == new class and: [ old children notEmpty and: [ old children size = new children size ] ]) ifFalse: [ ^ false ].
	^ old isMessage not or: [ old isBinary = new isBinary ]
]

{ #category : 'private' }
PharoMcpFormatPreserver >> parse: aString [

	^ Smalltalk compiler permitFaulty: true; parse: aString
]

{ #category : 'private' }
PharoMcpFormatPreserver >> replace: oldNodes with: newNodes [

	edits at: oldNodes first start put: oldNodes last stop -> (newSource copyFrom: newNodes first start to: newNodes last stop)
]

{ #category : 'private' }
PharoMcpFormatPreserver >> replaceTemporariesOf: old with: new [

	old temporaries ifEmpty: [ ^ self ].
	new temporaries ifNotEmpty: [ ^ self replace: old temporaries with: new temporaries ].
	old statements ifNotEmpty: [ :statements | edits at: old leftBar put: statements first start - 1 -> '' ]
]

{ #category : 'laying out' }
PharoMcpFormatPreserver >> result [

	| tree source |
	tree := self parse: newSource.
	self compare: (self parse: oldSource) with: tree.
	source := self editedSource ifNil: [ ^ newSource ].
	^ (self parse: source) = tree ifTrue: [ source ] ifFalse: [ newSource ]
]

{ #category : 'initialization' }
PharoMcpFormatPreserver >> setOld: aString new: anotherString [

	oldSource := aString.
	newSource := anotherString.
	edits := Dictionary new
]
