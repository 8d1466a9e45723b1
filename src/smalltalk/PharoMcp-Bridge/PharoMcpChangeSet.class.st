"
I am the changes that one request made, or that the person made in one go. I am the unit of undo.
"
Class {
	#name : 'PharoMcpChangeSet',
	#superclass : 'Object',
	#instVars : [
		'id',
		'key',
		'label',
		'changes',
		'journalName',
		'undone',
		'undoneBy'
	],
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'instance creation' }
PharoMcpChangeSet class >> id: anInteger key: anObject label: aString [

	^ self new setId: anInteger key: anObject label: aString
]

{ #category : 'accessing' }
PharoMcpChangeSet >> add: aChange [

	changes add: aChange.
	aChange changeSet: id.
	journalName := self currentJournalName
]

{ #category : 'converting' }
PharoMcpChangeSet >> asJsonWithUpTo: count [

	^ {
		  #id -> id.
		  #label -> label.
		  #who -> changes first who.
		  #time -> changes last time.
		  #count -> changes size.
		  #isSaved -> (journalName ~= self currentJournalName).
		  #undoneBy -> (undoneBy ifNotNil: [ undoneBy id ]).
		  #changes -> ((changes first: (count min: changes size)) collect: [ :each | each asJson ]) } asDictionary
]

{ #category : 'accessing' }
PharoMcpChangeSet >> changes [

	^ changes
]

{ #category : 'accessing' }
PharoMcpChangeSet >> close [

	key := nil
]

{ #category : 'private' }
PharoMcpChangeSet >> currentJournalName [

	^ PharoMcpBridge default journal ifNotNil: [ :journal | journal name ]
]

{ #category : 'testing' }
PharoMcpChangeSet >> hasEffect [
	"Answer false if my changes cancel out, as when a test makes a class and removes it again."

	^ (changes groupedBy: [ :each | each subject ]) anySatisfy: [ :group | group first before ~= group last after ]
]

{ #category : 'accessing' }
PharoMcpChangeSet >> id [

	^ id
]

{ #category : 'testing' }
PharoMcpChangeSet >> isInForce [

	^ undoneBy isNil
]

{ #category : 'testing' }
PharoMcpChangeSet >> isUndo [

	^ undone isNotNil
]

{ #category : 'accessing' }
PharoMcpChangeSet >> key [
	"A later change joins me if it has this key, which is a request or an author. It is nil once I am closed."

	^ key
]

{ #category : 'accessing' }
PharoMcpChangeSet >> markAsUndoing: aChangeSet [

	undone := aChangeSet.
	label := 'undo of ' , aChangeSet id printString.
	aChangeSet markUndoneBy: self
]

{ #category : 'converting' }
PharoMcpChangeSet >> markUndoneBy: aChangeSetOrNil [
	"Undoing an undo puts the original back in force."

	undoneBy := aChangeSetOrNil.
	undone ifNotNil: [ undone markUndoneBy: (undoneBy ifNil: [ self ] ifNotNil: [ nil ]) ]
]

{ #category : 'initialization' }
PharoMcpChangeSet >> setId: anInteger key: anObject label: aString [

	id := anInteger.
	key := anObject.
	label := aString.
	changes := OrderedCollection new
]

{ #category : 'accessing' }
PharoMcpChangeSet >> size [

	^ changes size
]

{ #category : 'accessing' }
PharoMcpChangeSet >> undoneBy [

	^ undoneBy
]
