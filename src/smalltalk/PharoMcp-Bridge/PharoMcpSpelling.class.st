"
I find the real names that are nearest to a misspelled one.

	PharoMcpSpelling nearestTo: 'asUpercase' in: String allSelectors
"
Class {
	#name : 'PharoMcpSpelling',
	#superclass : 'Object',
	#instVars : [
		'word',
		'tolerance'
	],
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'searching' }
PharoMcpSpelling class >> nearestTo: aString in: names [

	^ (self new setWord: aString) nearestIn: names
]

{ #category : 'private' }
PharoMcpSpelling >> distanceTo: name [
	"Count insertions, deletions, replacements and swaps of neighbours."

	| older previous |
	previous := (0 to: name size) asArray.
	1 to: word size do: [ :i |
		| row |
		row := Array new: name size + 1 withAll: i.
		1 to: name size do: [ :j |
			| best |
			best := (previous at: j) + ((word at: i) == (name at: j) ifTrue: [ 0 ] ifFalse: [ 1 ]).
			best := best min: ((previous at: j + 1) min: (row at: j)) + 1.
			(i > 1 and: [ j > 1 and: [ (word at: i) == (name at: j - 1) and: [ (word at: i - 1) == (name at: j) ] ] ])
				ifTrue: [ best := best min: (older at: j - 1) + 1 ].
			row at: j + 1 put: best ].
		older := previous.
		previous := row ].
	^ previous last
]

{ #category : 'searching' }
PharoMcpSpelling >> nearestIn: names [

	| scored |
	word size > 200 ifTrue: [ ^ #( ) ].
	scored := OrderedCollection new.
	names do: [ :each | (self scoreOf: each asLowercase) ifNotNil: [ :score | scored add: { score. each } ] ].
	scored sort: [ :a :b | a first < b first or: [ a first = b first and: [ a last <= b last ] ] ].
	scored := scored select: [ :each | each first <= (scored first first + 1) ].
	^ (scored first: (3 min: scored size)) collect: [ :each | each last asString ] as: Array
]

{ #category : 'private' }
PharoMcpSpelling >> scoreOf: name [

	| distance |
	(name size - word size) abs <= tolerance ifTrue: [
		distance := self distanceTo: name.
		distance <= tolerance ifTrue: [ ^ distance ] ].
	^ (word size > 3 and: [ name includesSubstring: word ]) ifTrue: [ tolerance + (name size / word size) ]
]

{ #category : 'initialization' }
PharoMcpSpelling >> setWord: aString [

	word := aString asString asLowercase.
	tolerance := (word size // 3 max: 1) min: 4
]
