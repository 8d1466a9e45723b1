"
I send one client what is written to the Transcript, ten times a second. A writer never waits for me: what does not fit in a batch is counted and left out, and a client that lags gets its batch later.
"
Class {
	#name : 'PharoMcpTranscriptFeed',
	#superclass : 'Object',
	#instVars : [
		'connection',
		'pieces',
		'written'
	],
	#classVars : [
		'Open'
	],
	#category : 'PharoMcp-Bridge-Transcript',
	#package : 'PharoMcp-Bridge',
	#tag : 'Transcript'
}

{ #category : 'opening and closing' }
PharoMcpTranscriptFeed class >> closeFor: aConnection [

	[ Open := self open reject: [ :each | each connection == aConnection ] ] valueUnpreemptively
]

{ #category : 'limits' }
PharoMcpTranscriptFeed class >> maxCharacters [

	^ 50000
]

{ #category : 'writing' }
PharoMcpTranscriptFeed class >> nextPutAll: aString [

	self open do: [ :each | each nextPutAll: aString ]
]

{ #category : 'accessing' }
PharoMcpTranscriptFeed class >> open [

	^ Open ifNil: [ #( ) ]
]

{ #category : 'opening and closing' }
PharoMcpTranscriptFeed class >> openFor: aConnection [

	[ (self open anySatisfy: [ :each | each connection == aConnection ]) ifFalse: [
		Open := self open copyWith: (self new setConnection: aConnection; start; yourself) ] ] valueUnpreemptively
]

{ #category : 'accessing' }
PharoMcpTranscriptFeed >> connection [

	^ connection
]

{ #category : 'sending' }
PharoMcpTranscriptFeed >> flush [

	| text dropped |
	(written = 0 or: [ connection isLagging ]) ifTrue: [ ^ self ].
	dropped := written - self class maxCharacters max: 0.
	written := 0.
	text := String streamContents: [ :out | pieces takeAll do: [ :each | out nextPutAll: each ] ].
	connection notify: 'transcript' with: { #text -> text. #dropped -> dropped } asDictionary
]

{ #category : 'writing' }
PharoMcpTranscriptFeed >> nextPutAll: aString [

	| kept |
	kept := self class maxCharacters - written min: aString size.
	kept > 0 ifTrue: [ pieces add: (aString first: kept) ].
	written := written + aString size
]

{ #category : 'initialization' }
PharoMcpTranscriptFeed >> setConnection: aConnection [

	connection := aConnection.
	pieces := PharoMcpQueue new.
	written := 0
]

{ #category : 'sending' }
PharoMcpTranscriptFeed >> start [

	PharoMcpCurrentJob spawn: 'transcript' at: Processor highIOPriority do: [
		[ [ (Delay forMilliseconds: 100) wait.
		self flush.
		connection isOpen and: [ self class open includes: self ] ] whileTrue ]
			ensure: [ (self class open includes: self) ifTrue: [ self class closeFor: connection ] ] ]
]
