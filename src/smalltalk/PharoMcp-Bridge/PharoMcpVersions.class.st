"
I list the versions of a method, newest first. Each source in the changes file points to the one before it. That chain breaks where a method was removed, so the bridge's history fills in.

	(PharoMcpVersions of: #x in: Point) asJson
"
Class {
	#name : 'PharoMcpVersions',
	#superclass : 'Object',
	#instVars : [
		'class',
		'selector',
		'versions'
	],
	#category : 'PharoMcp-Bridge-Browsing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Browsing'
}

{ #category : 'accessing' }
PharoMcpVersions class >> featureName [

	^ 'Versions of methods'
]

{ #category : 'limits' }
PharoMcpVersions class >> maxVersions [

	^ 50
]

{ #category : 'instance creation' }
PharoMcpVersions class >> of: aSelector in: aBehavior [

	^ self new setSelector: aSelector class: aBehavior
]

{ #category : 'private' }
PharoMcpVersions >> add: source protocol: aProtocol stamp: aString isCurrent: aBoolean [

	| text |
	text := source asString withUnixLineEndings trimBoth.
	(versions size >= self class maxVersions or: [ versions notEmpty and: [ (versions last at: #source) = text ] ]) ifTrue: [ ^ self ].
	versions add: { #source -> text. #protocol -> aProtocol. #stamp -> aString asString trimBoth. #isCurrent -> aBoolean } asDictionary
]

{ #category : 'private' }
PharoMcpVersions >> addChainOf: aMethod [

	| pointer words steps |
	pointer := aMethod sourcePointer.
	words := self preambleAt: pointer.
	self add: aMethod sourceCode protocol: (PharoMcpPlatform nameOfProtocol: aMethod protocolName) stamp: (self after: #stamp: in: words) isCurrent: true.
	steps := 0.
	[ pointer := self after: #prior: in: words.
	  pointer isInteger and: [ pointer > 0 and: [ versions size < self class maxVersions and: [ (steps := steps + 1) <= 1000 ] ] ] ] whileTrue: [
		| source |
		words := self preambleAt: pointer.
		source := [ PharoMcpPlatform sourceFiles sourceCodeAt: pointer ] on: Error do: [ :error | error return: nil ].
		"A pointer into a file that has been condensed or replaced leads to something else."
		(source isEmptyOrNil or: [ (class compiler parseSelector: source) ~= selector ]) ifTrue: [ ^ self ].
		self add: source protocol: (self after: #methodsFor: in: words) stamp: (self after: #stamp: in: words) isCurrent: false ]
]

{ #category : 'private' }
PharoMcpVersions >> addRemoved [
	"Add what the method was at its last removal, and before."

	| changes last |
	changes := self changes.
	last := changes findLast: [ :each | each after isNil ].
	(changes first: last) reverseDo: [ :each |
		each before ifNotNil: [ :state | self add: state source protocol: state protocol stamp: '' isCurrent: false ] ]
]

{ #category : 'private' }
PharoMcpVersions >> after: aKeyword in: words [

	| at |
	at := words indexOf: aKeyword.
	^ at = 0 ifTrue: [ '' ] ifFalse: [ (words at: at + 1 ifAbsent: [ nil ]) ifNil: [ '' ] ]
]

{ #category : 'converting' }
PharoMcpVersions >> asJson [

	| method |
	method := class lookupSelector: selector.
	"A removed override has versions of its own."
	(method isNotNil and: [ (class includesLocalSelector: selector) or: [ self removals isEmpty ] ]) ifTrue: [
		class := method origin.
		self addChainOf: (class compiledMethodAt: selector ifAbsent: [ method ]) ].
	self addRemoved.
	versions ifEmpty: [ PharoMcpRefusal noSuch: 'method in ' , class name named: selector among: class allSelectors ].
	^ { #className -> class name. #selector -> selector. #versions -> versions } asDictionary
]

{ #category : 'private' }
PharoMcpVersions >> changes [

	| subject |
	subject := class name , '>>' , selector.
	^ PharoMcpBridge default history sets flatCollect: [ :set | set changes select: [ :each | each subject = subject ] ] as: Array
]

{ #category : 'private' }
PharoMcpVersions >> preambleAt: aPointer [
	"Answer the literals in the line before a source, such as #(Point methodsFor: 'accessing' stamp: '' prior: 42)."

	^ [ (PharoMcpPlatform sourceFiles sourcedDataAt: aPointer) parseLiterals ] on: Error do: [ :error | error return: #(  ) ]
]

{ #category : 'private' }
PharoMcpVersions >> removals [

	^ self changes select: [ :each | each after isNil ]
]

{ #category : 'initialization' }
PharoMcpVersions >> setSelector: aSelector class: aBehavior [

	selector := aSelector.
	class := aBehavior.
	versions := OrderedCollection new
]
