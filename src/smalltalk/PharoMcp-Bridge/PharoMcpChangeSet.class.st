"
I am the changes that one request made, or that the person made in one go. I am the unit of undo.
I keep them in an array that I grow myself, since the change at hand may have broken Pharo's collections.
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
		'undoneBy',
		'count',
		'variableValues'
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

	| size |
	size := self size.
	size = changes size ifTrue: [
		| larger |
		larger := Array new: size * 2 + 1.
		1 to: size do: [ :index | larger at: index put: (changes at: index) ].
		changes := larger ].
	changes at: size + 1 put: aChange.
	count := size + 1.
	aChange changeSet: id.
	journalName := self currentJournalName
]

{ #category : 'converting' }
PharoMcpChangeSet >> asJsonWithUpTo: limit [

	^ {
		  #id -> id.
		  #label -> label.
		  #who -> changes first who.
		  #time -> (changes at: self size) time.
		  #count -> self size.
		  #isSaved -> (journalName ~= self currentJournalName).
		  #undoneBy -> (undoneBy ifNotNil: [ undoneBy id ]).
		  #changes -> ((changes first: (limit min: self size)) collect: [ :each | each asJson ]) } asDictionary
]

{ #category : 'accessing' }
PharoMcpChangeSet >> changes [

	^ changes first: self size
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

	| first last |
	first := Dictionary new.
	last := Dictionary new.
	self changes do: [ :each |
		first at: each subject ifAbsentPut: [ each before ].
		last at: each subject put: each after ].
	^ first keys anySatisfy: [ :each | (first at: each) ~= (last at: each) ]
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
PharoMcpChangeSet >> isRedoneByUndo [

	^ undone isNotNil and: [ undone isRedoneByUndo not ]
]

{ #category : 'testing' }
PharoMcpChangeSet >> isUndo [

	^ undone isNotNil
]

{ #category : 'accessing' }
PharoMcpChangeSet >> keepFirst: size [

	changes := changes first: size.
	count := size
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

{ #category : 'private' }
PharoMcpChangeSet >> moveFromJournal: aName [

	journalName = aName ifTrue: [ journalName := self currentJournalName ]
]

{ #category : 'initialization' }
PharoMcpChangeSet >> setId: anInteger key: anObject label: aString [

	id := anInteger.
	key := anObject.
	label := aString.
	changes := #(  )
]

{ #category : 'accessing' }
PharoMcpChangeSet >> size [
	"A set that an earlier bridge made has no count."

	^ count ifNil: [ changes size ]
]

{ #category : 'accessing' }
PharoMcpChangeSet >> undoneBy [

	^ undoneBy
]

{ #category : 'accessing' }
PharoMcpChangeSet >> variableValues [
	"Answer what carried the values of the variables that I renamed or moved, or nil."

	^ variableValues
]

{ #category : 'accessing' }
PharoMcpChangeSet >> variableValues: someVariableValues [

	variableValues := someVariableValues
]
