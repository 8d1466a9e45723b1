"
I am one request of a client. The method of a `PharoMcpService` whose `<request:>` pragma has my name answers me.
"
Class {
	#name : 'PharoMcpRequest',
	#superclass : 'Object',
	#instVars : [
		'id',
		'name',
		'parameters',
		'connection',
		'isAllOrNone'
	],
	#category : 'PharoMcp-Bridge-Wire',
	#package : 'PharoMcp-Bridge',
	#tag : 'Wire'
}

{ #category : 'instance creation' }
PharoMcpRequest class >> id: anId name: aString parameters: aDictionary from: aConnection [

	^ self new setId: anId name: aString parameters: aDictionary connection: aConnection
]

{ #category : 'private' }
PharoMcpRequest >> answer: outcome [
	"Before a request is acknowledged, its changes are in the journal and its tools in the list."

	PharoMcpBridge default history finish: self outcome: outcome.
	PharoMcpBridge default journal ifNotNil: [ :journal | journal finish: self outcome: outcome ].
	PharoMcpBridge default codeLock releaseFor: self.
	PharoMcpBridge default registry refresh.
	PharoMcpBridge default journal ifNotNil: [ :journal |
		journal flush problem ifNotNil: [ :problem | outcome at: #unjournaled put: problem ] ].
	connection answer: id with: outcome
]

{ #category : 'converting' }
PharoMcpRequest >> asJob [

	^ (PharoMcpJob doing: [
		   PharoMcpService answer: self ])
		  request: self;
		  limits: (PharoMcpLimits fromJson: (parameters at: 'limits' ifAbsent: [ Dictionary new ]));
		  whenFinished: [ :outcome | self answer: outcome ];
		  yourself
]

{ #category : 'accessing' }
PharoMcpRequest >> at: key [

	^ parameters at: key ifAbsent: [ PharoMcpRefusal signal: 'The request has no ' , key , '.' ]
]

{ #category : 'accessing' }
PharoMcpRequest >> at: key ifAbsent: aBlock [

	^ parameters at: key ifAbsent: aBlock
]

{ #category : 'accessing' }
PharoMcpRequest >> beAllOrNone [
	"If the image ends before I am answered, none of my changes must come back."

	isAllOrNone := true
]

{ #category : 'accessing' }
PharoMcpRequest >> changeSetKey [
	"A set that another's changes interrupted is replayed in parts. After a crash they get one key, and so keep one id."

	^ (self earlierChangeSet > 0 and: [ (parameters at: 'mode' ifAbsent: [ 'restore' ]) = 'restore' ])
		  ifTrue: [ #replayed -> self earlierChangeSet ]
		  ifFalse: [ self ]
]

{ #category : 'accessing' }
PharoMcpRequest >> connection [

	^ connection
]

{ #category : 'accessing' }
PharoMcpRequest >> continueWith: aDictionary [
	"A request that replays several change sets takes on the author, id and label of each in turn."

	parameters := aDictionary
]

{ #category : 'accessing' }
PharoMcpRequest >> earlierChangeSet [
	"Answer the id that a replayed change set had, or 0."

	^ parameters at: 'earlierSet' ifAbsent: [ 0 ]
]

{ #category : 'accessing' }
PharoMcpRequest >> id [

	^ id
]

{ #category : 'testing' }
PharoMcpRequest >> isAllOrNone [

	^ isAllOrNone == true
]

{ #category : 'accessing' }
PharoMcpRequest >> label [
	"Answer a few words for my change set."

	^ (parameters at: 'source' ifAbsent: [ ^ parameters at: 'earlierLabel' ifAbsent: [ name ] ]) withSeparatorsCompacted trimBoth truncateWithElipsisTo: 60
]

{ #category : 'accessing' }
PharoMcpRequest >> name [

	^ name
]

{ #category : 'reporting' }
PharoMcpRequest >> reportProgress: aDictionary [

	parameters at: 'progressToken' ifPresent: [ :token |
		connection notify: 'progress' with: (aDictionary at: #token put: token; yourself) ]
]

{ #category : 'answering' }
PharoMcpRequest >> rollingBackDuring: aBlock [
	"That can take longer than my time limit, so tell the client to wait."

	connection ifNil: [ ^ aBlock value ].
	connection notify: 'rollback' with: { #isRunning -> true } asDictionary.
	^ aBlock ensure: [ connection notify: 'rollback' with: { #isRunning -> false } asDictionary ]
]

{ #category : 'initialization' }
PharoMcpRequest >> setId: anId name: aString parameters: aDictionary connection: aConnection [

	id := anId.
	name := aString.
	parameters := aDictionary.
	connection := aConnection
]

{ #category : 'accessing' }
PharoMcpRequest >> who [

	^ parameters at: 'who' ifAbsent: [ 'a client' ]
]
