"
I list all the code in the image for a client's index, without reading any source: the client follows the source pointers itself. The first letter of each line says what it is.

- `K` a package's name, as JSON.
- `C` a comment's pointer, then the class's `PharoMcpClassState` as JSON.
- `B` the name of the class or metaclass whose methods follow.
- `P` the protocol of the methods that follow, as JSON.
- `M` a source pointer, then a selector.
- `I` a selector and its source as JSON, for a method whose source is in no file.

Each first search waits for me, so I fill my own buffer: a stream and `PharoMcpJsonWriter` take ten times as long.
"
Class {
	#name : 'PharoMcpCodeTable',
	#superclass : 'Object',
	#instVars : [
		'bytes',
		'size',
		'specials',
		'classKeys',
		'pointerReader'
	],
	#category : 'PharoMcp-Bridge-Browsing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Browsing'
}

{ #category : 'writing' }
PharoMcpCodeTable class >> writeTo: aFile [

	| written |
	written := aFile binaryWriteStreamDo: [ :file | self new writeOn: file ].
	aFile size = written ifFalse: [ PharoMcpRefusal signal: 'The disk of ' , aFile parent fullName , ' is full.' ]
]

{ #category : 'buffer' }
PharoMcpCodeTable >> endLine [

	self put: Character lf
]

{ #category : 'initialization' }
PharoMcpCodeTable >> initialize [

	super initialize.
	bytes := ByteArray new: 200000.
	size := 0.
	specials := PharoMcpJsonWriter specials.
	classKeys := PharoMcpClassState instVarNames withIndexCollect: [ :each :index | (index = 1 ifTrue: [ '{"' ] ifFalse: [ ',"' ]) , each , '":' ].
	pointerReader := PharoMcpPlatform sourcePointerReader
]

{ #category : 'private' }
PharoMcpCodeTable >> isPlain: aString [
	"Answer whether it is the same in UTF-8 and in JSON."

	^ aString isByteString and: [ (ByteString findFirstInString: aString inSet: specials startingAt: 1) = 0 ]
]

{ #category : 'buffer' }
PharoMcpCodeTable >> json: anObject [

	anObject ifNil: [ ^ self putAll: 'null' ].
	anObject == false ifTrue: [ ^ self putAll: 'false' ].
	(anObject isString and: [ self isPlain: anObject ]) ifTrue: [ ^ self put: $"; putAll: anObject; put: $" ].
	anObject isArray ifFalse: [ ^ self putAll: (PharoMcpJsonWriter toBytes: anObject) ].
	self put: $[.
	anObject do: [ :each | self json: each ] separatedBy: [ self put: $, ].
	self put: $]
]

{ #category : 'private' }
PharoMcpCodeTable >> localMethodsOf: aBehavior [

	| methods |
	methods := IdentityDictionary new.
	aBehavior localMethods do: [ :each | methods at: each selector put: each ].
	^ methods
]

{ #category : 'buffer' }
PharoMcpCodeTable >> makeRoomFor: count [

	size + count > bytes size ifTrue: [ bytes := bytes , (ByteArray new: bytes size + count) ]
]

{ #category : 'buffer' }
PharoMcpCodeTable >> number: anInteger [

	| rest index |
	self makeRoomFor: 20.
	rest := anInteger.
	[ size := size + 1. (rest := rest // 10) > 0 ] whileTrue.
	rest := anInteger.
	index := size.
	[ bytes at: index put: rest \\ 10 + 48. index := index - 1. (rest := rest // 10) > 0 ] whileTrue
]

{ #category : 'buffer' }
PharoMcpCodeTable >> put: aCharacter [

	self makeRoomFor: 1.
	bytes at: (size := size + 1) put: aCharacter asInteger
]

{ #category : 'buffer' }
PharoMcpCodeTable >> putAll: someBytes [

	| count |
	count := someBytes size.
	self makeRoomFor: count.
	bytes replaceFrom: size + 1 to: size + count with: someBytes startingAt: 1.
	size := size + count
]

{ #category : 'buffer' }
PharoMcpCodeTable >> text: aString [

	self putAll: ((self isPlain: aString) ifTrue: [ aString ] ifFalse: [ aString asString utf8Encoded ])
]

{ #category : 'private' }
PharoMcpCodeTable >> writeClass: aClass [

	| state isPlain |
	state := PharoMcpBridge default recorder stateOf: aClass.
	self put: $C; number: (aClass commentSourcePointer ifNil: [ 0 ]); put: Character space.
	1 to: classKeys size do: [ :index | self putAll: (classKeys at: index); json: (state instVarAt: index) ].
	self put: $}; endLine.
	"The method dictionary of a trait, or of a class that uses one, has methods that are not its own."
	isPlain := aClass class class == Metaclass.
	{ aClass. aClass classSide } do: [ :side |
		self writeMethods: (isPlain ifTrue: [ side methodDict ] ifFalse: [ self localMethodsOf: side ]) of: side ]
]

{ #category : 'private' }
PharoMcpCodeTable >> writeMethod: aMethod named: aSelector [

	| pointer |
	pointer := pointerReader value: aMethod.
	(pointer = 0 or: [ aMethod hasProperty: #source ]) ifTrue: [ ^ self put: $I; json: { aSelector. aMethod sourceCode }; endLine ].
	self put: $M; number: pointer; put: Character space; text: aSelector; endLine
]

{ #category : 'private' }
PharoMcpCodeTable >> writeMethods: methods of: aBehavior [
	"Asking a method for its protocol searches them all, so that is only for a class whose protocols are not in order."

	| start count |
	methods size = 0 ifTrue: [ ^ self ].
	self put: $B; text: aBehavior name; endLine.
	start := size.
	count := 0.
	aBehavior protocols do: [ :protocol |
		self put: $P; json: protocol name; endLine.
		protocol methodSelectors do: [ :selector |
			(methods at: selector ifAbsent: [ nil ]) ifNotNil: [ :method |
				count := count + 1.
				self writeMethod: method named: selector ] ] ].
	count = methods size ifTrue: [ ^ self ].
	size := start.
	methods do: [ :method |
		self put: $P; json: (PharoMcpPlatform nameOfProtocol: method protocolName); endLine.
		self writeMethod: method named: method selector ]
]

{ #category : 'writing' }
PharoMcpCodeTable >> writeOn: aFileStream [
	"Answer the number of bytes."

	| written flush |
	written := 0.
	flush := [
	         aFileStream next: size putAll: bytes startingAt: 1.
	         written := written + size.
	         size := 0 ].
	PharoMcpPlatform packages do: [ :each | self put: $K; json: each name; endLine ].
	PharoMcpPlatform classes do: [ :each |
		self writeClass: each.
		size > 100000 ifTrue: flush ].
	flush value.
	^ written
]
