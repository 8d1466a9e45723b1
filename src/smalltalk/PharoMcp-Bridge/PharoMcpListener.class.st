"
I listen on a loopback port and publish that port and a fresh secret in a file that only its owner can read. I keep only the hash of the secret.

The secret derives from random bytes that the client left in the owner-only home folder, because Pharo has no portable source of them.
"
Class {
	#name : 'PharoMcpListener',
	#superclass : 'Object',
	#instVars : [
		'home',
		'socket',
		'id',
		'secretHash',
		'connections',
		'lastClientAt',
		'bridge'
	],
	#category : 'PharoMcp-Bridge-Wire',
	#package : 'PharoMcp-Bridge',
	#tag : 'Wire'
}

{ #category : 'instance creation' }
PharoMcpListener class >> for: aBridge [

	^ self new setBridge: aBridge
]

{ #category : 'private' }
PharoMcpListener >> acceptAll [

	[ socket isNotNil ] whileTrue: [
		[ self acceptOne; tidy ] on: Error do: [ (Delay forMilliseconds: 100) wait ] ]
]

{ #category : 'private' }
PharoMcpListener >> acceptOne [

	| connection |
	connection := PharoMcpConnection on: ((socket waitForAcceptFor: 1) ifNil: [ ^ self ]) listener: self.
	connections := connections copyWith: connection.
	connection open
]

{ #category : 'testing' }
PharoMcpListener >> accepts: aSecret [

	^ (self hashOf: aSecret) = secretHash
]

{ #category : 'accessing' }
PharoMcpListener >> clients [

	^ connections select: [ :each | each isOpen ]
]

{ #category : 'starting and stopping' }
PharoMcpListener >> close [

	| listening |
	listening := socket.
	socket := nil.
	listening ifNotNil: [ listening destroy ].
	connections do: [ :each | each close ]
]

{ #category : 'starting and stopping' }
PharoMcpListener >> describeAs: aDictionary [

	self descriptorFile exists ifFalse: [ ^ self ].
	self publish: (PharoMcpJsonReader fromString: self descriptorFile contents) , aDictionary
]

{ #category : 'accessing' }
PharoMcpListener >> descriptorFile [

	^ home / 'running' / (id , '.json')
]

{ #category : 'private' }
PharoMcpListener >> hashOf: aString [

	^ SHA256 hashMessage: aString utf8Encoded
]

{ #category : 'accessing' }
PharoMcpListener >> id [

	^ id
]

{ #category : 'private' }
PharoMcpListener >> publish: aDictionary [
	"Clients ignore the file until it is whole, and it is private before it holds the secret."

	| file |
	file := self descriptorFile ensureCreateFile.
	PharoMcpPlatform makePrivate: file.
	file binaryWriteStreamDo: [ :out | out truncate; nextPutAll: (PharoMcpJsonWriter toBytes: aDictionary) ]
]

{ #category : 'initialization' }
PharoMcpListener >> setBridge: aBridge [

	bridge := aBridge.
	home := aBridge home.
	connections := #( ).
	lastClientAt := PharoMcpClock milliseconds
]

{ #category : 'starting and stopping' }
PharoMcpListener >> startDescribedBy: aDictionary [

	| secret |
	id := UUID new asString.
	secret := (self hashOf: (home / 'seed') contents , id , DateAndTime now printString) hex.
	secretHash := self hashOf: secret.
	socket := Socket newTCP.
	socket listenOn: 0 backlogSize: 64 interface: #[ 127 0 0 1 ].
	PharoMcpCurrentJob spawn: 'listener' at: Processor highIOPriority do: [ self acceptAll ].
	self publish: aDictionary , { 'format' -> 1. 'id' -> id. 'port' -> socket localPort. 'secret' -> secret } asDictionary
]

{ #category : 'private' }
PharoMcpListener >> tidy [

	| greeting |
	connections do: [ :each | each isOverdue ifTrue: [ each close ] ].
	greeting := connections select: [ :each | each isGreeting ].
	greeting size > 32 ifTrue: [ greeting first close ].
	connections := connections reject: [ :each | each isClosed ].
	self clients ifNotEmpty: [ lastClientAt := PharoMcpClock milliseconds ].
	PharoMcpClock milliseconds - lastClientAt > 30000 ifTrue: [ bridge noteAbandoned ]
]

{ #category : 'starting and stopping' }
PharoMcpListener >> withdraw [

	self descriptorFile ensureDelete
]
