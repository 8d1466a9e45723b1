"
I carry a linked clone's uncommitted edits across Iceberg's commit, checkout and merge, as git would. Iceberg writes over them, and the link would then take that for the user's wish.

Iceberg announces none of the three. So the working copy of a linked clone, and no other, becomes an instance of an anonymous subclass that calls me.
"
Class {
	#name : 'PharoMcpIcebergGuard',
	#superclass : 'Object',
	#instVars : [
		'clone',
		'edits'
	],
	#category : 'PharoMcp-Bridge-Iceberg',
	#package : 'PharoMcp-Bridge',
	#tag : 'Iceberg'
}

{ #category : 'installing' }
PharoMcpIcebergGuard class >> installOn: aWorkingCopy [

	| class |
	aWorkingCopy class isAnonymous ifTrue: [ ^ self ].
	class := aWorkingCopy class newAnonymousSubclass.
	{
		('commitChanges: diff withMessage: text force: flag' -> 'commitIn: self').
		('checkout: strategy' -> 'checkout: strategy in: self').
		('mergeCommit: commit' -> 'merge: commit in: self') } do: [ :each |
		| method |
		method := class compiler compile: ('{1} ^ (Smalltalk globals at: #{2} ifAbsent: [ ^ super {1} ]) new {3} during: [ super {1} ]' format: {
					           each key.
					           self name.
					           each value }).
		class methodDict at: method selector put: method.
		method methodClass: class ].
	class adoptInstance: aWorkingCopy
]

{ #category : 'installing' }
PharoMcpIcebergGuard class >> uninstallFrom: aWorkingCopy [

	aWorkingCopy class isAnonymous ifTrue: [ aWorkingCopy class superclass adoptInstance: aWorkingCopy ]
]

{ #category : 'guarding' }
PharoMcpIcebergGuard >> checkout: aStrategy in: aWorkingCopy during: aBlock [

	| repository |
	repository := aWorkingCopy repository.
	^ self move: repository from: repository headCommit to: (aStrategy instVarNamed: 'committish') commit during: aBlock
]

{ #category : 'guarding' }
PharoMcpIcebergGuard >> commitIn: aWorkingCopy during: aBlock [
	"A merge commits, and is guarded already."

	(thisContext sender findContextSuchThat: [ :each | each receiver class == self class ]) ifNotNil: [ ^ aBlock value ].
	self readEditsOf: aWorkingCopy repository replacedBy: nil.
	^ self holdLinkDuring: [ aBlock ensure: [ edits do: [ :each | each restoreAfterCommit: true ] ] ]
]

{ #category : 'private' }
PharoMcpIcebergGuard >> editedDefinitionsInImage [
	"What the image has now of each definition that the edits change."

	| indexes found |
	indexes := Dictionary new.
	found := OrderedCollection new.
	edits do: [ :edit |
		(PharoMcpPlatform packages anySatisfy: [ :each | each name = edit packageName ]) ifTrue: [
			edit changes do: [ :each |
				(indexes at: edit packageName ifAbsentPut: [ MCDefinitionIndex definitions: (MCPackage named: edit packageName) snapshot definitions ])
					definitionLike: each definition
					ifPresent: [ :definition | found add: definition ]
					ifAbsent: [  ] ] ] ].
	^ MCSnapshot fromDefinitions: found asArray
]

{ #category : 'private' }
PharoMcpIcebergGuard >> file: aPath in: aRoot [

	^ (aPath findTokens: '/') inject: aRoot into: [ :parent :name | parent / name ]
]

{ #category : 'private' }
PharoMcpIcebergGuard >> filesOf: aCommit [

	^ (aCommit isNil or: [ aCommit isNoCommit ]) ifTrue: [ FileSystem memory root ] ifFalse: [ aCommit fileSystem ]
]

{ #category : 'private' }
PharoMcpIcebergGuard >> holdLinkDuring: aBlock [
	"Clients wait while this file is there, so none sees the files before the edits are back."

	| folder marker |
	folder := clone fileAt: '.git'.
	folder isFile ifTrue: [ folder := folder parent resolve: (folder contents withoutPrefix: 'gitdir:') trimBoth ].
	marker := folder / 'pharo-mcp-iceberg'.
	marker ensureDelete; ensureCreateFile.
	^ aBlock ensure: [ marker ensureDelete ]
]

{ #category : 'private' }
PharoMcpIcebergGuard >> load: aSnapshot over: another [

	| patch loader |
	patch := aSnapshot patchRelativeToBase: another.
	patch isEmpty ifTrue: [ ^ self ].
	loader := MCPackageLoader new.
	patch applyTo: loader.
	loader load
]

{ #category : 'guarding' }
PharoMcpIcebergGuard >> merge: aCommit in: aWorkingCopy during: aBlock [

	| repository |
	repository := aWorkingCopy repository.
	^ self move: repository from: (repository headCommit commonAncestorWith: aCommit) to: aCommit during: aBlock
]

{ #category : 'private' }
PharoMcpIcebergGuard >> move: aRepository from: oldCommit to: newCommit during: aBlock [

	| old new clashes before |
	old := self filesOf: oldCommit.
	new := self filesOf: newCommit.
	self readEditsOf: aRepository replacedBy: new.
	clashes := edits keys select: [ :path | (edits at: path) clashesWithChangeFrom: (self file: path in: old) to: (self file: path in: new) ].
	clashes ifNotEmpty: [
		(Smalltalk globals at: #IceError) signal: 'This would overwrite uncommitted changes in ' , (', ' join: clashes sorted) , '. Commit or stash them first.' ].
	before := self editedDefinitionsInImage.
	^ self holdLinkDuring: [
		  aBlock ensure: [
			  edits do: [ :each | each restoreAfterCommit: false ].
			  self load: before over: self editedDefinitionsInImage.
			  clone recheckPaths: edits keys ] ]
]

{ #category : 'private' }
PharoMcpIcebergGuard >> readEditsOf: aRepository replacedBy: newFiles [
	"Iceberg leaves an untracked file alone, unless it is in a package or the new commit has one of that name."

	| head |
	clone := PharoMcpClone new setRepository: aRepository.
	head := self filesOf: aRepository headCommit.
	edits := OrderedDictionary new.
	clone uncommittedPaths do: [ :path |
		| file committed |
		file := clone fileAt: path.
		committed := self file: path in: head.
		(file isDirectory not and: [ file isSymlink not and: [
			 committed isFile or: [ file extension = 'st' or: [ (file parent / 'package.st') exists or: [ newFiles isNotNil and: [ (self file: path in: newFiles) isFile ] ] ] ] ] ])
			ifTrue: [ edits at: path put: (PharoMcpFileEdit of: file since: committed) ] ]
]
