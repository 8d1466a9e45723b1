"
I append every change since the image was saved to a file outside the image, as it happens, so that a crash loses no code. My file is for one run of one save of one image, and only I write to it.

It holds a line of JSON for its header, then one for each `PharoMcpChange`. If the disk is full I keep the changes and try again.
"
Class {
	#name : 'PharoMcpJournal',
	#superclass : 'Object',
	#instVars : [
		'file',
		'header',
		'unwritten',
		'lock',
		'problem'
	],
	#category : 'PharoMcp-Bridge-Recovery',
	#package : 'PharoMcp-Bridge',
	#tag : 'Recovery'
}

{ #category : 'instance creation' }
PharoMcpJournal class >> in: aDirectory after: aSaveId [

	^ self new setDirectory: aDirectory save: aSaveId
]

{ #category : 'writing' }
PharoMcpJournal >> add: aChange [

	| line |
	line := PharoMcpJsonWriter toBytes: aChange asJson.
	lock critical: [ unwritten add: line ].
	self flush
]

{ #category : 'private' }
PharoMcpJournal >> append: bytes [
	"The VM does not report a failed flush, so measure the file, and leave no part of a line in it."

	| stream start |
	stream := (File named: file fullName) openForWrite.
	[
	start := stream size.
	[ stream position: start; nextPutAll: bytes , #[ 10 ]; flush ] on: Error do: [ :error | error return ].
	file size = (start + bytes size + 1) ifFalse: [
		stream truncate: start.
		Error signal: 'the disk is full' ] ] ensure: [ stream close ]
]

{ #category : 'writing' }
PharoMcpJournal >> delete [
	"The image was saved, with every change in it."

	[ file ensureDelete ] on: Error do: [ :error | error return ]
]

{ #category : 'writing' }
PharoMcpJournal >> flush [

	unwritten ifEmpty: [ ^ self ].
	lock critical: [
		[ self writeAll. problem := nil ] on: Error do: [ :error | problem := PharoMcpFailure describe: error ] ]
]

{ #category : 'accessing' }
PharoMcpJournal >> name [

	^ file basenameWithoutExtension
]

{ #category : 'accessing' }
PharoMcpJournal >> problem [
	"Answer why some changes are not on disk, or nil."

	^ problem ifNotNil: [
		  unwritten size printString , ' code changes could not be written to the journal (' , problem
		  , '), so a crash would lose them. Free some disk space, or save the image.' ]
]

{ #category : 'accessing' }
PharoMcpJournal >> saveId [

	^ header at: 'save'
]

{ #category : 'initialization' }
PharoMcpJournal >> setDirectory: aDirectory save: aSaveId [

	file := aDirectory / (UUID new asString , '.jsonl').
	header := { 'format' -> 1. 'imagePath' -> Smalltalk imagePath. 'save' -> aSaveId } asDictionary.
	unwritten := OrderedCollection new.
	lock := Mutex new
]

{ #category : 'private' }
PharoMcpJournal >> writeAll [

	(file exists and: [ file size > 0 ]) ifFalse: [ self append: (PharoMcpJsonWriter toBytes: header) ].
	[ unwritten notEmpty ] whileTrue: [
		self append: unwritten first.
		unwritten removeFirst ]
]
