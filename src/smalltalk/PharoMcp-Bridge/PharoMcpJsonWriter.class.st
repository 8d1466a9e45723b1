"
I write JSON as UTF-8 bytes. Unlike STONJSON, I accept any collection, the same collection twice, and a string with half a surrogate pair.

	PharoMcpJsonWriter toString: { 'sizes' -> (1 to: 3) } asDictionary
"
Class {
	#name : 'PharoMcpJsonWriter',
	#superclass : 'Object',
	#instVars : [
		'out'
	],
	#classVars : [
		'Specials'
	],
	#category : 'PharoMcp-Bridge-Wire',
	#package : 'PharoMcp-Bridge',
	#tag : 'Wire'
}

{ #category : 'private' }
PharoMcpJsonWriter class >> specials [

	^ Specials ifNil: [
		  Specials := ((0 to: 255) collect: [ :code |
			               ((code between: 32 and: 127) and: [ code ~= 34 and: [ code ~= 92 ] ]) ifTrue: [ 0 ] ifFalse: [ 1 ] ])
			              asByteArray ]
]

{ #category : 'writing' }
PharoMcpJsonWriter class >> toBytes: anObject [

	^ (String streamContents: [ :stream | self new on: stream; write: anObject ]) asByteArray
]

{ #category : 'writing' }
PharoMcpJsonWriter class >> toString: anObject [

	^ (self toBytes: anObject) utf8Decoded
]

{ #category : 'initialization' }
PharoMcpJsonWriter >> on: aStream [

	out := aStream
]

{ #category : 'writing' }
PharoMcpJsonWriter >> write: anObject [

	anObject ifNil: [ ^ out nextPutAll: 'null' ].
	anObject isString ifTrue: [ ^ self writeString: anObject ].
	(anObject isInteger or: [ anObject == true or: [ anObject == false ] ]) ifTrue: [ ^ out print: anObject ].
	anObject isNumber ifTrue: [ ^ self writeFloat: anObject asFloat ].
	anObject isDictionary ifTrue: [ ^ self writeObject: anObject ].
	anObject isCollection ifTrue: [ ^ self writeArray: anObject ].
	Error signal: 'JSON cannot hold an instance of ' , anObject class name
]

{ #category : 'private' }
PharoMcpJsonWriter >> writeArray: aCollection [

	out nextPut: $[.
	aCollection do: [ :each | self write: each ] separatedBy: [ out nextPut: $, ].
	out nextPut: $]
]

{ #category : 'private' }
PharoMcpJsonWriter >> writeCodePoint: code [

	| index |
	index := #( 34 92 10 13 9 ) indexOf: code.
	index > 0 ifTrue: [ ^ out nextPut: $\; nextPut: ('"\nrt' at: index) ].
	(code < 32 or: [ code between: 16rD800 and: 16rDFFF ]) ifTrue: [
		^ out nextPutAll: '\u'; nextPutAll: (code printPaddedWith: $0 to: 4 base: 16) ].
	code < 128 ifTrue: [ ^ out nextPut: (Character value: code) ].
	code > 16r10FFFF ifTrue: [ ^ self writeCodePoint: 16rFFFD ].
	out nextPutAll: (Character value: code) asString utf8Encoded asString
]

{ #category : 'private' }
PharoMcpJsonWriter >> writeFloat: aFloat [

	aFloat isFinite ifTrue: [ out print: aFloat ] ifFalse: [ self write: nil ]
]

{ #category : 'private' }
PharoMcpJsonWriter >> writeObject: aDictionary [

	out nextPut: ${.
	aDictionary associations
		do: [ :each |
			self writeString: each key asString.
			out nextPut: $:.
			self write: each value ]
		separatedBy: [ out nextPut: $, ].
	out nextPut: $}
]

{ #category : 'private' }
PharoMcpJsonWriter >> writeRunsOf: aByteString [

	| start stop |
	start := 1.
	[ (stop := ByteString findFirstInString: aByteString inSet: self class specials startingAt: start) = 0 ] whileFalse: [
		out nextPutAll: (aByteString copyFrom: start to: stop - 1).
		self writeCodePoint: (aByteString at: stop) codePoint.
		start := stop + 1 ].
	out nextPutAll: (aByteString copyFrom: start to: aByteString size)
]

{ #category : 'private' }
PharoMcpJsonWriter >> writeString: aString [

	out nextPut: $".
	aString isByteString
		ifTrue: [ self writeRunsOf: aString ]
		ifFalse: [ aString do: [ :each | self writeCodePoint: each codePoint ] ].
	out nextPut: $"
]
