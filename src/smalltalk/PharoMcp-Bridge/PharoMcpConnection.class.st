"
I am one client. I want its secret before I parse anything, then I start a job for each of its JSON-RPC requests.

One process of mine reads and one writes, both above the jobs, so a busy job or a slow client holds up nobody else. Whatever goes wrong in them closes me alone.
"
Class {
	#name : 'PharoMcpConnection',
	#superclass : 'Object',
	#instVars : [
		'listener',
		'channel',
		'outbox',
		'outboxFilled',
		'backlog',
		'jobs',
		'lateNotices',
		'state',
		'openedAt',
		'followsCode'
	],
	#category : 'PharoMcp-Bridge-Wire',
	#package : 'PharoMcp-Bridge',
	#tag : 'Wire'
}

{ #category : 'limits' }
PharoMcpConnection class >> maxAnswerSize [

	^ 16 * 1024 * 1024
]

{ #category : 'instance creation' }
PharoMcpConnection class >> on: aSocket listener: aListener [

	^ self new setSocket: aSocket listener: aListener
]

{ #category : 'notices' }
PharoMcpConnection >> addLateNotice: aString [
	"Keep what a forked process has to say after its request was answered, for my next evaluation."

	lateNotices size < 20 ifTrue: [ lateNotices := lateNotices copyWith: aString ]
]

{ #category : 'sending' }
PharoMcpConnection >> answer: id with: anOutcome [

	| bytes |
	channel gathersFrames: false.
	bytes := self encode: { #id -> id. #result -> anOutcome }.
	bytes size <= self class maxAnswerSize ifTrue: [ ^ self enqueue: bytes ].
	self answer: id with: { #failure -> (PharoMcpFailure
			 kind: #refused
			 message: 'The answer has ' , bytes size printString , ' bytes, and the limit is 16 MB.') asJson } asDictionary
]

{ #category : 'private' }
PharoMcpConnection >> cancel: id [

	jobs detect: [ :each | each request id = id ] ifFound: [ :job | job stopBecause: 'it was cancelled' ]
]

{ #category : 'opening and closing' }
PharoMcpConnection >> close [

	self isClosed ifTrue: [ ^ self ].
	state := #closed.
	channel close.
	outboxFilled signal.
	jobs do: [ :each | each stopBecause: 'its client went away' ]
]

{ #category : 'sending' }
PharoMcpConnection >> codeChanged: aChange [

	"Waking the writer for each change slows a large load. An all-or-none request's answer will wake it."
	| request bytes |
	followsCode == true ifFalse: [ ^ self ].
	request := PharoMcpJob current ifNotNil: [ :job | job isFinished ifFalse: [ job request ] ].
	bytes := self encode: { #method -> 'codeChanged'. #params -> aChange asJson }.
	(request isNotNil and: [ request connection == self and: [ request isAllOrNone and: [ backlog < 32768 ] ] ])
		ifTrue: [ self hold: bytes ]
		ifFalse: [ self enqueue: bytes ]
]

{ #category : 'private' }
PharoMcpConnection >> encode: associations [

	^ PharoMcpJsonWriter toBytes: (associations asDictionary at: #jsonrpc put: '2.0'; yourself)
]

{ #category : 'private' }
PharoMcpConnection >> enqueue: bytes [

	self hold: bytes.
	outboxFilled signal
]

{ #category : 'sending' }
PharoMcpConnection >> followCode [

	followsCode := true
]

{ #category : 'sending' }
PharoMcpConnection >> gatherUntilNextAnswer [
	"Waking the client for each of many notifications would cost more than making them."

	channel gathersFrames: true
]

{ #category : 'private' }
PharoMcpConnection >> greet [

	| words |
	words := channel nextLine substrings: ' '.
	channel wipe.
	(words size = 3 and: [ words first = 'pharo-mcp' and: [ listener accepts: words third ] ]) ifFalse: [
		channel nextPutLine: 'denied'.
		^ false ].
	words second = PharoMcpBridge protocolVersion printString ifFalse: [
		channel nextPutLine: 'version ' , PharoMcpBridge protocolVersion printString.
		^ false ].
	channel nextPutLine: 'ok ' , listener id.
	state := #open.
	^ true
]

{ #category : 'private' }
PharoMcpConnection >> hold: bytes [
	"They go out when the writer next wakes."

	self isOpen ifFalse: [ ^ self ].
	(backlog := backlog + bytes size) > (4 * self class maxAnswerSize) ifTrue: [ ^ self close ].
	outbox add: bytes
]

{ #category : 'testing' }
PharoMcpConnection >> isClosed [

	^ state == #closed
]

{ #category : 'testing' }
PharoMcpConnection >> isGreeting [

	^ state == #greeting
]

{ #category : 'testing' }
PharoMcpConnection >> isLagging [

	^ backlog > (1024 * 1024)
]

{ #category : 'testing' }
PharoMcpConnection >> isOpen [

	^ state == #open
]

{ #category : 'testing' }
PharoMcpConnection >> isOverdue [

	^ self isGreeting and: [ PharoMcpClock milliseconds - openedAt > 5000 ]
]

{ #category : 'sending' }
PharoMcpConnection >> notify: aString with: parameters [

	self enqueue: (self encode: { #method -> aString. #params -> parameters })
]

{ #category : 'opening and closing' }
PharoMcpConnection >> open [

	self spawn: 'reader' do: [
		self greet ifTrue: [
			self spawn: 'writer' do: [ self writeAll ].
			[ self isOpen ] whileTrue: [ self receive: (PharoMcpJsonReader fromBytes: channel nextFrame) ] ] ]
]

{ #category : 'private' }
PharoMcpConnection >> receive: message [

	| name parameters |
	name := message at: 'method'.
	parameters := message at: 'params' ifAbsent: [ Dictionary new ].
	name = '$/cancelRequest' ifTrue: [ ^ self cancel: (parameters at: 'id') ].
	name = 'ping' ifTrue: [ ^ self answer: (message at: 'id') with: nil ].
	message at: 'id' ifPresent: [ :id | self start: (PharoMcpRequest id: id name: name parameters: parameters from: self) ]
]

{ #category : 'initialization' }
PharoMcpConnection >> setSocket: aSocket listener: aListener [

	listener := aListener.
	channel := PharoMcpChannel on: aSocket.
	outbox := PharoMcpQueue new.
	outboxFilled := Semaphore new.
	backlog := 0.
	lateNotices := #( ).
	jobs := #( ).
	state := #greeting.
	openedAt := PharoMcpClock milliseconds
]

{ #category : 'private' }
PharoMcpConnection >> spawn: role do: aBlock [

	PharoMcpCurrentJob spawn: role at: Processor highIOPriority do: [
		[ aBlock on: Error do: [ :error | (self isOpen and: [ (error isKindOf: NetworkError) not ]) ifTrue: [ error pass ] ] ]
			ensure: [ self close ] ]
]

{ #category : 'private' }
PharoMcpConnection >> start: aRequest [

	| job |
	job := aRequest asJob.
	jobs := (jobs reject: [ :each | each isFinished ]) copyWith: job.
	job start
]

{ #category : 'notices' }
PharoMcpConnection >> takeLateNotices [

	| notices |
	notices := lateNotices.
	lateNotices := #( ).
	^ notices
]

{ #category : 'private' }
PharoMcpConnection >> writeAll [

	[ outboxFilled wait. self isOpen ] whileTrue: [
		outbox takeAll do: [ :each |
			channel nextPutFrame: each.
			backlog := backlog - each size ] ]
]
