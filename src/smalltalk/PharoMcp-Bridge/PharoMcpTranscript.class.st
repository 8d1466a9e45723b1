"
I stand in for the Transcript while the bridge runs. What a job writes goes to that job's output, and to the window too if there is one. All else goes to the `PharoMcpTranscriptLog` and to the original, which I put back when the bridge stops or the image is saved. Clients that follow the Transcript get both.
"
Class {
	#name : 'PharoMcpTranscript',
	#superclass : 'Object',
	#instVars : [
		'original'
	],
	#category : 'PharoMcp-Bridge-Transcript',
	#package : 'PharoMcp-Bridge',
	#tag : 'Transcript'
}

{ #category : 'installing' }
PharoMcpTranscript class >> install [

	(self isInstalled) ifFalse: [ Smalltalk globals at: #Transcript put: (self new setOriginal: (Smalltalk globals at: #Transcript)) ]
]

{ #category : 'installing' }
PharoMcpTranscript class >> isInstalled [

	^ (Smalltalk globals at: #Transcript ifAbsent: [ nil ]) class == self
]

{ #category : 'installing' }
PharoMcpTranscript class >> uninstall [

	self isInstalled ifTrue: [ Smalltalk globals at: #Transcript put: Transcript original ]
]

{ #category : 'writing' }
PharoMcpTranscript >> << anObject [

	self nextPutAll: anObject asString
]

{ #category : 'writing' }
PharoMcpTranscript >> cr [

	self nextPut: Character cr
]

{ #category : 'writing' }
PharoMcpTranscript >> crShow: anObject [

	self cr; show: anObject
]

{ #category : 'writing' }
PharoMcpTranscript >> display: anObject [

	self << anObject displayString
]

{ #category : 'reflective operations' }
PharoMcpTranscript >> doesNotUnderstand: aMessage [

	| result |
	result := aMessage sendTo: original.
	^ result == original ifTrue: [ self ] ifFalse: [ result ]
]

{ #category : 'writing' }
PharoMcpTranscript >> endEntry [

	original endEntry
]

{ #category : 'writing' }
PharoMcpTranscript >> lf [

	self nextPut: Character lf
]

{ #category : 'writing' }
PharoMcpTranscript >> newLine [

	self cr
]

{ #category : 'writing' }
PharoMcpTranscript >> nextPut: aCharacter [

	self nextPutAll: aCharacter asString.
	^ aCharacter
]

{ #category : 'writing' }
PharoMcpTranscript >> nextPutAll: aString [

	| job |
	PharoMcpTranscriptFeed nextPutAll: aString asString.
	job := PharoMcpJob current.
	(job isNil or: [ job isFinished ]) ifTrue: [
		PharoMcpTranscriptLog current nextPutAll: aString asString.
		self passOn: aString.
		^ aString ].
	job output nextPutAll: aString asString.
	PharoMcpBridge default isHeadless ifFalse: [ self passOn: aString ].
	^ aString
]

{ #category : 'accessing' }
PharoMcpTranscript >> original [

	^ original
]

{ #category : 'private' }
PharoMcpTranscript >> passOn: aString [
	"The original Transcript may start a process, which must not count as a fork of the job."

	PharoMcpCurrentJob value: nil during: [ original nextPutAll: aString ]
]

{ #category : 'writing' }
PharoMcpTranscript >> print: anObject [

	self << anObject printString
]

{ #category : 'printing' }
PharoMcpTranscript >> printOn: aStream [

	original printOn: aStream
]

{ #category : 'initialization' }
PharoMcpTranscript >> setOriginal: aTranscript [

	original := aTranscript
]

{ #category : 'writing' }
PharoMcpTranscript >> show: anObject [

	self << anObject; endEntry
]

{ #category : 'writing' }
PharoMcpTranscript >> showCr: anObject [

	self << anObject; cr; endEntry
]

{ #category : 'writing' }
PharoMcpTranscript >> space [

	self nextPut: Character space
]

{ #category : 'writing' }
PharoMcpTranscript >> tab [

	self nextPut: Character tab
]
