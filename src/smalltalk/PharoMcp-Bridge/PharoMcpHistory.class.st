"
I gather changes into numbered change sets, and keep the last thousand.

	PharoMcpBridge default history atomically: [ Point compile: 'sample ^ 1'. 1 / 0 ]
"
Class {
	#name : 'PharoMcpHistory',
	#superclass : 'Object',
	#instVars : [
		'sets',
		'lastId',
		'lastChangeAt',
		'rollbacks'
	],
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'recording' }
PharoMcpHistory >> add: aChange [

	| request |
	request := PharoMcpJob current ifNotNil: [ :job | job isFinished ifFalse: [ job request ] ].
	(request ifNil: [ self setForBurstBy: aChange who ] ifNotNil: [ self setFor: request ]) add: aChange.
	lastChangeAt := PharoMcpClock milliseconds
]

{ #category : 'recording' }
PharoMcpHistory >> atomically: aBlock [
	"If aBlock fails or is stopped, what it changed is put back before the request is answered."

	| request rollback result |
	PharoMcpJob current takeCodeLock.
	request := PharoMcpJob current request ifNil: [ ^ aBlock value ].
	request beAllOrNone.
	rollback := request -> ((self setOf: request) ifNil: [ 0 ] ifNotNil: [ :set | set size ]).
	rollbacks := rollbacks copyWith: rollback.
	result := aBlock value.
	PharoMcpJob current hasFailed ifFalse: [ rollbacks := rollbacks reject: [ :each | each == rollback ] ].
	^ result
]

{ #category : 'private' }
PharoMcpHistory >> begin: key label: aString after: anId [

	| set |
	lastId := (lastId max: anId) + 1.
	set := PharoMcpChangeSet id: lastId key: key label: aString.
	sets := (sets last: (sets size min: 999)) copyWith: set.
	^ set
]

{ #category : 'recording' }
PharoMcpHistory >> finish: aRequest outcome: aDictionary [

	| pending set |
	pending := rollbacks select: [ :each | each key == aRequest ].
	pending ifNotEmpty: [ rollbacks := rollbacks reject: [ :each | each key == aRequest ] ].
	set := (self setOf: aRequest) ifNil: [ ^ self ].
	pending ifNotEmpty: [ self rollBack: set to: pending first value for: aRequest outcome: aDictionary ].
	set key == aRequest ifTrue: [ set close ].
	set size > 0 ifTrue: [ aDictionary at: #changeSet put: { #id -> set id. #count -> set size } asDictionary ]
]

{ #category : 'initialization' }
PharoMcpHistory >> initialize [

	super initialize.
	sets := #( ).
	rollbacks := #( ).
	lastId := lastChangeAt := 0
]

{ #category : 'accessing' }
PharoMcpHistory >> lastUndoable [

	^ self sets reversed
		  detect: [ :each | each isInForce and: [ each isUndo not and: [ each hasEffect ] ] ]
		  ifNone: [ PharoMcpRefusal signal: 'There is no change set to undo.' ]
]

{ #category : 'private' }
PharoMcpHistory >> rollBack: aChangeSet to: size for: aRequest outcome: aDictionary [
	"The request's own job is over, and may have been stopped, so this takes a new one, in the same turn at the lock."

	| job |
	aChangeSet size = size ifTrue: [ ^ self ].
	job := PharoMcpJob doing: [
		       PharoMcpJob current takeCodeLock.
		       (PharoMcpUndo of: (aChangeSet changes allButFirst: size)) revertUnder: (sets select: [ :each | each id > aChangeSet id ]).
		       aChangeSet keepFirst: size.
		       nil ].
	job request: aRequest; limits: (PharoMcpLimits new seconds: 600).
	(aRequest rollingBackDuring: [ job outcome ]) at: #failure ifPresent: [ :failure |
		aDictionary at: #notices put: { 'Not all of the changes could be put back. ' , (failure at: #message) } ]
]

{ #category : 'private' }
PharoMcpHistory >> setFor: aRequest [

	^ (self setOf: aRequest) ifNil: [ self begin: aRequest changeSetKey label: aRequest label after: aRequest earlierChangeSet - 1 ]
]

{ #category : 'private' }
PharoMcpHistory >> setForBurstBy: who [

	(sets notEmpty and: [ sets last key = who and: [ PharoMcpClock milliseconds - lastChangeAt < 1000 ] ]) ifTrue: [ ^ sets last ].
	^ self begin: who label: 'edit' after: lastId
]

{ #category : 'accessing' }
PharoMcpHistory >> setOf: aRequest [
	"This runs for each change, and the set is nearly always the last."

	| key all |
	key := aRequest changeSetKey.
	all := sets.
	all size to: 1 by: -1 do: [ :index | (all at: index) key = key ifTrue: [ ^ all at: index ] ].
	^ nil
]

{ #category : 'accessing' }
PharoMcpHistory >> setWithId: anId [

	^ self sets
		  detect: [ :each | each id = anId ]
		  ifNone: [ PharoMcpRefusal signal: 'There is no change set ' , anId printString , '.' ]
]

{ #category : 'accessing' }
PharoMcpHistory >> sets [

	^ sets select: [ :each | each size > 0 ]
]
