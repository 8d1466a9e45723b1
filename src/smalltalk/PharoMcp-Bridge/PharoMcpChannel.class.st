"
I read lines and frames from a socket and write frames to it. A frame is a `Content-Length` header, an empty line, and that many bytes.
"
Class {
	#name : 'PharoMcpChannel',
	#superclass : 'Object',
	#instVars : [
		'socket',
		'buffer',
		'position',
		'limit',
		'gathersFrames'
	],
	#category : 'PharoMcp-Bridge-Wire',
	#package : 'PharoMcp-Bridge',
	#tag : 'Wire'
}

{ #category : 'limits' }
PharoMcpChannel class >> maxFrameSize [

	^ 4 * 1024 * 1024
]

{ #category : 'instance creation' }
PharoMcpChannel class >> on: aSocket [

	^ self new setSocket: aSocket
]

{ #category : 'initialization' }
PharoMcpChannel >> close [

	socket destroy
]

{ #category : 'private' }
PharoMcpChannel >> fill [

	position < limit ifTrue: [ ^ self ].
	limit := socket receiveDataSignallingClosedInto: buffer startingAt: 1.
	position := 0
]

{ #category : 'writing' }
PharoMcpChannel >> gathersFrames: aBoolean [
	"Linux then holds small frames back for up to 200 ms, and sends them even if the VM ends. Other systems lack the option."

	(gathersFrames == true) = aBoolean ifTrue: [ ^ self ].
	gathersFrames := aBoolean.
	[ socket setOption: 'TCP_CORK' value: aBoolean asBit ] on: Error do: [ :error | error return ]
]

{ #category : 'private' }
PharoMcpChannel >> next: size [

	| bytes done |
	bytes := ByteArray new: size.
	done := 0.
	[ done < size ] whileTrue: [
		| count |
		self fill.
		count := size - done min: limit - position.
		bytes replaceFrom: done + 1 to: done + count with: buffer startingAt: position + 1.
		position := position + count.
		done := done + count ].
	^ bytes
]

{ #category : 'reading' }
PharoMcpChannel >> nextFrame [

	| size line |
	[ (line := self nextLine) isEmpty ] whileFalse: [
		(line beginsWith: 'Content-Length: ') ifTrue: [ size := (line allButFirst: 16) asInteger ] ].
	(size isNotNil and: [ size between: 1 and: self class maxFrameSize ]) ifFalse: [
		ConnectionClosed signal: 'The frame has no acceptable length' ].
	^ self next: size
]

{ #category : 'reading' }
PharoMcpChannel >> nextLine [

	| line byte |
	line := WriteStream on: (String new: 32).
	[ self fill. (byte := buffer at: (position := position + 1)) = 10 ] whileFalse: [
		line position >= 200 ifTrue: [ ConnectionClosed signal: 'The line is too long' ].
		byte = 13 ifFalse: [ line nextPut: (Character value: byte) ] ].
	^ line contents
]

{ #category : 'writing' }
PharoMcpChannel >> nextPutFrame: bytes [

	self send: ('Content-Length: ' , bytes size printString , String crlf , String crlf) asByteArray , bytes
]

{ #category : 'writing' }
PharoMcpChannel >> nextPutLine: aString [

	self send: (aString , String lf) asByteArray
]

{ #category : 'private' }
PharoMcpChannel >> send: bytes [
	"When the client is not reading, the VM neither waits nor signals: it sends nothing. Spinning would starve every job."

	| done sent |
	done := 0.
	[ done < bytes size ] whileTrue: [
		sent := socket sendSomeData: bytes startIndex: done + 1 count: bytes size - done.
		sent = 0 ifTrue: [ (Delay forMilliseconds: 5) wait ].
		done := done + sent ]
]

{ #category : 'initialization' }
PharoMcpChannel >> setSocket: aSocket [

	socket := aSocket.
	socket setOption: 'TCP_NODELAY' value: 1.
	buffer := ByteArray new: 65536.
	self wipe
]

{ #category : 'initialization' }
PharoMcpChannel >> wipe [
	"Forget what was read, so that a secret cannot end up in a saved image."

	buffer atAllPut: 0.
	position := limit := 0
]
