"
I list all the code in the image for a client's index, without reading any source: the client follows the source pointers itself. The first letter of each line says what it is.

- `K` a package's name, as JSON.
- `C` a comment's pointer, then the class's `PharoMcpClassState` as JSON.
- `B` the name of the class or metaclass whose methods follow.
- `P` the protocol of the methods that follow, as JSON.
- `M` a source pointer, then a selector.
- `I` a selector and its source as JSON, for a method whose source is in no file.
"
Class {
	#name : 'PharoMcpCodeTable',
	#superclass : 'Object',
	#instVars : [
		'out'
	],
	#category : 'PharoMcp-Bridge-Browsing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Browsing'
}

{ #category : 'writing' }
PharoMcpCodeTable class >> writeTo: aFile [

	| text |
	text := String new: 6000000 streamContents: [ :stream | self new writeOn: stream ].
	aFile binaryWriteStreamDo: [ :file | file nextPutAll: text asByteArray ].
	aFile size = text size ifFalse: [ PharoMcpRefusal signal: 'The disk of ' , aFile parent fullName , ' is full.' ]
]

{ #category : 'private' }
PharoMcpCodeTable >> json: anObject [

	PharoMcpJsonWriter new on: out; write: anObject.
	out lf
]

{ #category : 'private' }
PharoMcpCodeTable >> line: aCharacter json: anObject [

	out nextPut: aCharacter.
	self json: anObject
]

{ #category : 'private' }
PharoMcpCodeTable >> text: aString [

	out nextPutAll: (aString isAsciiString ifTrue: [ aString ] ifFalse: [ aString utf8Encoded asString ]); lf
]

{ #category : 'private' }
PharoMcpCodeTable >> writeClass: aClass [

	out nextPut: $C; print: (aClass commentSourcePointer ifNil: [ 0 ]); space.
	self json: (PharoMcpBridge default recorder stateOf: aClass) asJson.
	self writeMethodsOf: aClass; writeMethodsOf: aClass classSide
]

{ #category : 'private' }
PharoMcpCodeTable >> writeMethod: aMethod [

	| pointer |
	pointer := aMethod sourcePointer.
	(pointer = 0 or: [ aMethod hasProperty: #source ]) ifTrue: [ ^ self line: $I json: { aMethod selector. aMethod sourceCode } ].
	out nextPut: $M; nextPutAll: pointer printString; space.
	self text: aMethod selector asString
]

{ #category : 'private' }
PharoMcpCodeTable >> writeMethodsOf: aBehavior [

	| lastProtocol |
	out nextPut: $B.
	self text: aBehavior name.
	aBehavior localMethods do: [ :method |
		| protocol |
		protocol := PharoMcpPlatform nameOfProtocol: method protocolName.
		protocol = lastProtocol ifFalse: [ self line: $P json: (lastProtocol := protocol) ].
		self writeMethod: method ]
]

{ #category : 'writing' }
PharoMcpCodeTable >> writeOn: aStream [

	out := aStream.
	PharoMcpPlatform packages do: [ :each | self line: $K json: each name ].
	Smalltalk globals allClassesAndTraits do: [ :each | self writeClass: each ]
]
