"
I am one uncommitted file of a clone: its bytes at HEAD, and on the disk before Iceberg wrote there. Nil stands for no file. A Tonel file is merged by definition.
"
Class {
	#name : 'PharoMcpFileEdit',
	#superclass : 'Object',
	#instVars : [
		'file',
		'base',
		'mine'
	],
	#category : 'PharoMcp-Bridge-Iceberg',
	#package : 'PharoMcp-Bridge',
	#tag : 'Iceberg'
}

{ #category : 'reading' }
PharoMcpFileEdit class >> bytesOf: aFile [

	^ aFile isFile ifTrue: [ aFile binaryReadStreamDo: [ :stream | stream upToEnd asByteArray ] ]
]

{ #category : 'instance creation' }
PharoMcpFileEdit class >> of: aFile since: aCommittedFile [

	^ self new setFile: aFile base: (self bytesOf: aCommittedFile)
]

{ #category : 'private' }
PharoMcpFileEdit >> bytesFor: definitions [

	| text version folder organization |
	text := mine utf8Decoded.
	version := (text includesSubstring: '#package :')
		           ifTrue: [ '3.0' ]
		           ifFalse: [ (text includesSubstring: '#name : #') ifTrue: [ '1.0' ] ifFalse: [ '2.0' ] ].
	folder := FileSystem memory root.
	organization := MCOrganizationDefinition packageName: self packageName.
	((TonelWriter forVersion: version) on: folder) writeSnapshot: (MCSnapshot fromDefinitions: { organization } , definitions).
	^ (self class bytesOf: folder / self packageName / file basename) ifNil: [ mine ]
]

{ #category : 'accessing' }
PharoMcpFileEdit >> changes [

	^ (self changesFrom: base to: mine) ifNil: [ #( ) ]
]

{ #category : 'private' }
PharoMcpFileEdit >> changesFrom: oldBytes to: newBytes [

	| old new |
	old := (self definitionsIn: oldBytes) ifNil: [ ^ nil ].
	new := (self definitionsIn: newBytes) ifNil: [ ^ nil ].
	^ ((MCSnapshot fromDefinitions: new) patchRelativeToBase: (MCSnapshot fromDefinitions: old)) operations
]

{ #category : 'testing' }
PharoMcpFileEdit >> clashesWithChangeFrom: oldFile to: newFile [

	| old new ours theirs |
	old := self class bytesOf: oldFile.
	new := self class bytesOf: newFile.
	(new = old or: [ new = mine ]) ifTrue: [ ^ false ].
	(new isNil or: [ mine isNil ]) ifTrue: [ ^ true ].
	ours := (self changesFrom: base to: mine) ifNil: [ ^ true ].
	theirs := (self changesFrom: old to: new) ifNil: [ ^ true ].
	^ ours anySatisfy: [ :our |
		  theirs anySatisfy: [ :their | (our definition isRevisionOf: their definition) and: [ our targetDefinition ~= their targetDefinition ] ] ]
]

{ #category : 'private' }
PharoMcpFileEdit >> definitionsIn: bytes [
	"Answer nil unless this is a Tonel file that Pharo can read."

	file extension = 'st' ifFalse: [ ^ nil ].
	(bytes isNil or: [ file basename = 'package.st' ]) ifTrue: [ ^ #( ) ].
	^ [ (TonelParser parseString: (bytes utf8Decoded copyWithout: (Character value: 16rFEFF))) asArray reject: [ :each | each isOrganizationDefinition ] ]
		  on: Error
		  do: [ nil ]
]

{ #category : 'accessing' }
PharoMcpFileEdit >> packageName [

	^ file parent basename
]

{ #category : 'restoring' }
PharoMcpFileEdit >> restoreAfterCommit: isCommit [
	"A file that Iceberg committed whole keeps Iceberg's spelling, so that git finds it clean."

	| theirs definitions changes merged |
	theirs := self class bytesOf: file.
	theirs = mine ifTrue: [ ^ self ].
	definitions := (self definitionsIn: theirs) ifNil: [ ^ self write: mine ].
	changes := (self changesFrom: base to: mine) ifNil: [ ^ self write: mine ].
	(theirs isNil or: [ mine isNil ]) ifTrue: [ ^ self write: mine ].
	merged := (definitions reject: [ :old | changes anySatisfy: [ :each | each definition isRevisionOf: old ] ])
	          , ((changes collect: [ :each | each targetDefinition ] as: Array) copyWithout: nil).
	(isCommit and: [ merged asSet = definitions asSet ]) ifTrue: [ ^ self ].
	self write: (merged asSet = (self definitionsIn: mine) asSet
			 ifTrue: [ mine ]
			 ifFalse: [ [ self bytesFor: merged ] ifCurtailed: [ self write: mine ] ])
]

{ #category : 'initialization' }
PharoMcpFileEdit >> setFile: aFile base: bytes [

	file := aFile.
	base := bytes.
	mine := self class bytesOf: aFile
]

{ #category : 'private' }
PharoMcpFileEdit >> write: bytes [

	bytes ifNil: [ ^ file ensureDelete ].
	file ensureCreateFile; binaryWriteStreamDo: [ :stream | stream truncate; nextPutAll: bytes ]
]
