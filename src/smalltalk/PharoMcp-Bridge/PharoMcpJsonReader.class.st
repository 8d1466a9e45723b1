"
I read JSON, and nothing but JSON, from UTF-8 bytes. STONJSON also accepts STON, which would let a message make an instance of any class.

	PharoMcpJsonReader fromString: '{""sizes"": [1, 2.5, null]}'
"
Class {
	#name : 'PharoMcpJsonReader',
	#superclass : 'Object',
	#instVars : [
		'text',
		'position',
		'depth'
	],
	#classVars : [
		'StringStops'
	],
	#category : 'PharoMcp-Bridge-Wire',
	#package : 'PharoMcp-Bridge',
	#tag : 'Wire'
}

{ #category : 'reading' }
PharoMcpJsonReader class >> fromBytes: aByteArray [

	^ self new readAll: aByteArray asString
]

{ #category : 'reading' }
PharoMcpJsonReader class >> fromString: aString [

	^ self fromBytes: aString utf8Encoded
]

{ #category : 'private' }
PharoMcpJsonReader class >> stringStops [

	^ StringStops ifNil: [
		  StringStops := (ByteArray new: 256)
			                 at: $" codePoint + 1 put: 1;
			                 at: $\ codePoint + 1 put: 1;
			                 yourself ]
]

{ #category : 'private' }
PharoMcpJsonReader >> expect: aCharacter [

	(self skip: aCharacter) ifFalse: [ self fail: aCharacter asString ]
]

{ #category : 'private' }
PharoMcpJsonReader >> fail: expected [

	Error signal: 'Invalid JSON: expected ' , expected , ' at byte ' , position printString
]

{ #category : 'private' }
PharoMcpJsonReader >> peek [

	[ position <= text size and: [ (text at: position) isSeparator ] ] whileTrue: [ position := position + 1 ].
	^ position <= text size ifTrue: [ text at: position ]
]

{ #category : 'reading' }
PharoMcpJsonReader >> readAll: aByteString [

	| value |
	text := aByteString.
	position := 1.
	depth := 0.
	value := self readValue.
	self peek ifNotNil: [ self fail: 'the end' ].
	^ value
]

{ #category : 'private' }
PharoMcpJsonReader >> readArray [

	^ Array streamContents: [ :elements | self upTo: $] do: [ elements nextPut: self readValue ] ]
]

{ #category : 'private' }
PharoMcpJsonReader >> readCodePoint [

	| high mark low |
	high := self readHex.
	mark := position.
	((high between: 16rD800 and: 16rDBFF) and: [ self skipWord: '\u' ]) ifFalse: [ ^ high ].
	low := self readHex.
	(low between: 16rDC00 and: 16rDFFF) ifTrue: [ ^ 16r10000 + (high - 16rD800 * 16r400) + (low - 16rDC00) ].
	position := mark.
	^ high
]

{ #category : 'private' }
PharoMcpJsonReader >> readDigits [

	| start |
	start := position.
	[ position <= text size and: [ (text at: position) between: $0 and: $9 ] ] whileTrue: [ position := position + 1 ].
	(position - start between: 1 and: 400) ifFalse: [ self fail: 'a value' ].
	^ text copyFrom: start to: position - 1
]

{ #category : 'private' }
PharoMcpJsonReader >> readEscape [

	| index |
	(self skipWord: '\u') ifTrue: [ ^ Character value: self readCodePoint ].
	index := '"\/bfnrt' indexOf: (text at: position + 1 ifAbsent: [ nil ]).
	index = 0 ifTrue: [ self fail: 'an escape' ].
	position := position + 2.
	^ Character value: (#( 34 92 47 8 12 10 13 9 ) at: index)
]

{ #category : 'private' }
PharoMcpJsonReader >> readExponent [

	| sign exponent |
	((self skipWord: 'e') or: [ self skipWord: 'E' ]) ifFalse: [ ^ 0 ].
	sign := (self skipWord: '-') ifTrue: [ -1 ] ifFalse: [ self skipWord: '+'. 1 ].
	exponent := self readDigits asInteger.
	exponent > 400 ifTrue: [ self fail: 'a smaller exponent' ].
	^ sign * exponent
]

{ #category : 'private' }
PharoMcpJsonReader >> readHex [

	^ (1 to: 4) inject: 0 into: [ :sum :each |
		  | digit |
		  digit := '0123456789abcdef' indexOf: (text at: position ifAbsent: [ $? ]) asLowercase.
		  digit = 0 ifTrue: [ self fail: 'a hexadecimal digit' ].
		  position := position + 1.
		  sum * 16 + digit - 1 ]
]

{ #category : 'private' }
PharoMcpJsonReader >> readNumber [

	| sign whole fraction exact |
	sign := (self skipWord: '-') ifTrue: [ -1 ] ifFalse: [ 1 ].
	whole := self readDigits.
	fraction := (self skipWord: '.') ifTrue: [ self readDigits ] ifFalse: [ '' ].
	exact := sign * (whole , fraction) asInteger * (10 raisedTo: self readExponent - fraction size).
	^ (fraction isEmpty and: [ exact isInteger ]) ifTrue: [ exact ] ifFalse: [ exact asFloat ]
]

{ #category : 'private' }
PharoMcpJsonReader >> readObject [

	| object |
	object := Dictionary new.
	self upTo: $} do: [
		| key |
		key := self expect: $"; readString.
		object at: key put: (self expect: $:; readValue) ].
	^ object
]

{ #category : 'private' }
PharoMcpJsonReader >> readRun [
	"Answer the characters up to the next quote or backslash."

	| stop run |
	stop := ByteString findFirstInString: text inSet: self class stringStops startingAt: position.
	stop = 0 ifTrue: [ self fail: 'a closing quote' ].
	run := text copyFrom: position to: stop - 1.
	position := stop.
	^ run isAsciiString ifTrue: [ run ] ifFalse: [ run asByteArray utf8Decoded ]
]

{ #category : 'private' }
PharoMcpJsonReader >> readString [

	| run |
	run := self readRun.
	(self skipWord: '"') ifTrue: [ ^ run ].
	^ String streamContents: [ :out |
		  out nextPutAll: run.
		  [ self skipWord: '"' ] whileFalse: [ out nextPut: self readEscape; nextPutAll: self readRun ] ]
]

{ #category : 'private' }
PharoMcpJsonReader >> readValue [

	(self skip: $") ifTrue: [ ^ self readString ].
	(self skip: ${) ifTrue: [ ^ self readObject ].
	(self skip: $[) ifTrue: [ ^ self readArray ].
	(self skipWord: 'true') ifTrue: [ ^ true ].
	(self skipWord: 'false') ifTrue: [ ^ false ].
	(self skipWord: 'null') ifTrue: [ ^ nil ].
	^ self readNumber
]

{ #category : 'private' }
PharoMcpJsonReader >> skip: aCharacter [

	self peek = aCharacter ifFalse: [ ^ false ].
	position := position + 1.
	^ true
]

{ #category : 'private' }
PharoMcpJsonReader >> skipWord: aString [

	| stop |
	stop := position + aString size - 1.
	(stop <= text size and: [ (text copyFrom: position to: stop) = aString ]) ifFalse: [ ^ false ].
	position := stop + 1.
	^ true
]

{ #category : 'private' }
PharoMcpJsonReader >> upTo: closer do: aBlock [

	(depth := depth + 1) > 200 ifTrue: [ self fail: 'at most 200 levels of nesting' ].
	(self skip: closer) ifFalse: [
		[ aBlock value. self skip: $, ] whileTrue.
		self expect: closer ].
	depth := depth - 1
]
