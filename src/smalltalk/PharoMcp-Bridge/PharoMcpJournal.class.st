"
I append every change since the image was saved to a file outside the image, so that a crash loses no code. My file is for one run of one save of one image, and only I write to it.

It holds a line of JSON for its header, then one for each record. The changes of a request stand between a `begin` and an `end`, which is written before the request is answered. If the disk is full I keep the records and try again.
"
Class {
	#name : 'PharoMcpJournal',
	#superclass : 'Object',
	#instVars : [
		'file',
		'header',
		'unwritten',
		'unwrittenChanges',
		'lock',
		'problem',
		'session',
		'fileSize',
		'openSets',
		'initializers',
		'deferringProcess'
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
	"The rest of an all-or-none request can wait for its end, since it counts only then."

	| request isFirst |
	request := PharoMcpJob current ifNotNil: [ :job | job isFinished ifFalse: [ job request ] ].
	isFirst := request isNotNil and: [ self begin: aChange changeSet for: request ].
	self enqueue: aChange asJson.
	unwrittenChanges := unwrittenChanges + 1.
	initializers noteChange: aChange.
	(isFirst or: [ request isNil or: [ request isAllOrNone not ] ]) ifTrue: [ self flush ]
]

{ #category : 'writing' }
PharoMcpJournal >> addRecord: aDictionary [

	self enqueue: aDictionary; flush
]

{ #category : 'private' }
PharoMcpJournal >> append: bytes [
	"The VM does not report a failed flush, so measure the file, and leave no part of a line in it."

	| stream start all |
	stream := (File named: file fullName) openForWrite.
	[
	start := stream size.
	all := start = 0 ifTrue: [ (PharoMcpJsonWriter toBytes: header) , #[ 10 ] , bytes ] ifFalse: [ bytes ].
	[ stream position: start; nextPutAll: all; flush ] on: Error do: [ :error | error return ].
	file size = (start + all size) ifFalse: [
		file size > start ifTrue: [ stream truncate: start ].
		Error signal: 'the disk is full' ].
	fileSize := start + all size ] ensure: [ stream close ]
]

{ #category : 'private' }
PharoMcpJournal >> begin: anId for: aRequest [
	"Answer whether this is the request's first change."

	lock critical: [
		(openSets includesKey: aRequest) ifTrue: [ ^ false ].
		openSets at: aRequest put: anId ].
	self enqueue: { #kind -> #begin. #set -> anId. #label -> aRequest label. #isAllOrNone -> aRequest isAllOrNone } asDictionary.
	^ true
]

{ #category : 'writing' }
PharoMcpJournal >> continueFrom: aFile after: aSaveId [
	"aFile holds the records that led from that save to a checkpoint."

	header at: 'save' put: aSaveId.
	self append: (aFile binaryReadStreamDo: [ :stream | stream upToEnd ])
]

{ #category : 'writing' }
PharoMcpJournal >> deferFlushDuring: aBlock [

	deferringProcess := Processor activeProcess.
	^ aBlock ensure: [ deferringProcess := nil ]
]

{ #category : 'writing' }
PharoMcpJournal >> delete [
	"The image was saved, with every change in it."

	[ file ensureDelete ] on: Error do: [ :error | error return ]
]

{ #category : 'writing' }
PharoMcpJournal >> deleteIfSaved [
	"I was saved inside the image. My file is still needed if this is a copy of that image, or if my run went on writing."

	[ (self isOfThisFile and: [ file exists and: [ file size = fileSize ] ]) ifTrue: [ self delete ] ]
		on: Error
		do: [ :error | error return ]
]

{ #category : 'private' }
PharoMcpJournal >> enqueue: aDictionary [
	"A chain of arrays, newest first, still works if the change at hand has broken Pharo's collections."

	| line |
	line := PharoMcpJsonWriter toBytes: aDictionary.
	lock critical: [ unwritten := { line. unwritten } ]
]

{ #category : 'accessing' }
PharoMcpJournal >> fileSize [

	^ fileSize ifNil: [ 0 ]
]

{ #category : 'writing' }
PharoMcpJournal >> finish: aRequest outcome: aDictionary [
	"Send this once the history has closed the request's change set, or rolled it back."

	| isRolledBack |
	isRolledBack := aRequest isAllOrNone and: [ (aDictionary includesKey: #failure) and: [ (aDictionary includesKey: #changeSet) not ] ].
	(lock critical: [ openSets removeKey: aRequest ifAbsent: [ nil ] ]) ifNotNil: [ :id |
		self enqueue: { #kind -> #end. #set -> id. #isRolledBack -> isRolledBack. #label -> (aRequest isAllOrNone ifTrue: [ self labelOfSet: id ]) } asDictionary ].
	(initializers runBy: aRequest failed: (aDictionary includesKey: #failure)) do: [ :each |
		isRolledBack ifFalse: [ self enqueue: { #kind -> #initializer. #className -> each name } asDictionary ] ].
	self flush
]

{ #category : 'writing' }
PharoMcpJournal >> flush [

	(unwritten isNil or: [ deferringProcess == Processor activeProcess ]) ifTrue: [ ^ self ].
	lock critical: [
		[ self writeAll. problem := nil ] on: Error do: [ :error | problem := PharoMcpFailure describe: error ] ]
]

{ #category : 'accessing' }
PharoMcpJournal >> initializers [

	^ initializers
]

{ #category : 'testing' }
PharoMcpJournal >> isOfThisFile [

	^ (header at: 'imagePath') = Smalltalk imagePath
]

{ #category : 'testing' }
PharoMcpJournal >> isOfThisRun [

	^ session == Smalltalk session
]

{ #category : 'testing' }
PharoMcpJournal >> isOfVersionOne [

	^ (header at: 'format') = 1
]

{ #category : 'private' }
PharoMcpJournal >> labelOfSet: anId [
	"An undo gets its label only at its end."

	^ [ ((PharoMcpBridge default history setWithId: anId) asJsonWithUpTo: 0) at: #label ] on: Error do: [ :error | error return: nil ]
]

{ #category : 'accessing' }
PharoMcpJournal >> name [

	^ file basenameWithoutExtension
]

{ #category : 'accessing' }
PharoMcpJournal >> problem [
	"Answer why some changes are not on disk, or nil."

	^ problem ifNotNil: [
		  unwrittenChanges printString , (unwrittenChanges = 1 ifTrue: [ ' code change' ] ifFalse: [ ' code changes' ]) , ' could not be written to the journal (' , problem
		  , '), so a crash would lose them. Free some disk space, or save the image.' ]
]

{ #category : 'accessing' }
PharoMcpJournal >> saveId [

	^ header at: 'save'
]

{ #category : 'initialization' }
PharoMcpJournal >> setDirectory: aDirectory save: aSaveId [

	file := aDirectory / (UUID new asString , '.jsonl').
	header := { 'format' -> 2. 'imagePath' -> Smalltalk imagePath. 'save' -> aSaveId. 'isHeadless' -> PharoMcpPlatform isHeadless } asDictionary.
	unwrittenChanges := 0.
	lock := Mutex new.
	session := Smalltalk session.
	openSets := IdentityDictionary new.
	initializers := PharoMcpInitializerWatch new
]

{ #category : 'initialization' }
PharoMcpJournal >> takeOver: aJournal [
	"A bridge of version 0.1 that is upgraded as it runs leaves a journal of this very save, whose changes are in the image. Its lines become mine. Answer whether they did."

	^ [
	  (aJournal isOfVersionOne and: [ aJournal isOfThisFile and: [ aJournal saveId = self saveId ] ]) and: [
		  self append: aJournal wholeLines.
		  aJournal delete.
		  true ] ]
		  on: Error
		  do: [ :error | error return: false ]
]

{ #category : 'private' }
PharoMcpJournal >> wholeLines [
	"Answer the bytes of my file's records, without its header."

	| bytes |
	bytes := file binaryReadStreamDo: [ :stream | stream upToEnd ].
	^ bytes copyFrom: (bytes indexOf: 10) + 1 to: (bytes lastIndexOf: 10)
]

{ #category : 'private' }
PharoMcpJournal >> writeAll [

	| size bytes link |
	size := 0.
	link := unwritten ifNil: [ ^ self ].
	[ link isNil ] whileFalse: [
		size := size + link first size + 1.
		link := link second ].
	bytes := ByteArray new: size withAll: 10.
	link := unwritten.
	[ link isNil ] whileFalse: [
		bytes replaceFrom: size - link first size to: size - 1 with: link first startingAt: 1.
		size := size - link first size - 1.
		link := link second ].
	self append: bytes.
	unwritten := nil.
	unwrittenChanges := 0
]
