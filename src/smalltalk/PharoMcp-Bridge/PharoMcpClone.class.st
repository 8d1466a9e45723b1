"
I keep Iceberg's view of one git clone true. Iceberg may be absent from an image, so its classes are looked up by name.
"
Class {
	#name : 'PharoMcpClone',
	#superclass : 'Object',
	#instVars : [
		'repository'
	],
	#category : 'PharoMcp-Bridge-Iceberg',
	#package : 'PharoMcp-Bridge',
	#tag : 'Iceberg'
}

{ #category : 'instance creation' }
PharoMcpClone class >> at: aFolder [
	"Answer nil if Iceberg does not know the clone. It may know it by a path that goes through a link."

	^ self repositories
		  detect: [ :each | self is: each location asFileReference sameFolderAs: aFolder ]
		  ifFound: [ :each | self new setRepository: each ]
		  ifNone: [ nil ]
]

{ #category : 'private' }
PharoMcpClone class >> is: aFolder sameFolderAs: another [

	aFolder asAbsolute canonicalize = another ifTrue: [ ^ true ].
	^ Smalltalk os isWindows
		  ifTrue: [ aFolder fullName sameAs: another fullName ]
		  ifFalse: [ (aFolder / '.git') exists and: [
			  (aFolder / '.git') entry inode = (another / '.git') entry inode and: [ (aFolder / '.git') entry deviceId = (another / '.git') entry deviceId ] ] ]
]

{ #category : 'accessing' }
PharoMcpClone class >> locations [
	"The name and folder of each clone that Iceberg knows. This needs no libgit2."

	^ self repositories collect: [ :each | { #name -> each name. #folder -> each location asFileReference fullName } asDictionary ]
]

{ #category : 'instance creation' }
PharoMcpClone class >> register: aFolder source: aPath isLoaded: aBoolean [
	"If aBoolean, the image has just loaded the files, so only a package with uncommitted files can differ from HEAD.
	That spares the comparison of every package that Iceberg's own way of adding a clone makes."

	| repository clone |
	repository := (Smalltalk globals at: #IceLibgitRepository) new.
	repository location: aFolder.
	repository workingCopy referenceCommit: repository headCommit.
	clone := self new setRepository: repository.
	repository project isUnborn ifTrue: [ clone describeProjectIn: aPath ].
	clone recheckPaths: (aBoolean ifTrue: [ clone uncommittedPaths ] ifFalse: [ repository workingCopy packageNames ]).
	repository register.
	^ clone
]

{ #category : 'accessing' }
PharoMcpClone class >> repositories [

	^ (Smalltalk globals at: #IceRepository ifAbsent: [ ^ #( ) ]) registry asArray select: [ :each |
		  (each respondsTo: #location) and: [ each location isNotNil and: [ each location exists ] ] ]
]

{ #category : 'testing' }
PharoMcpClone class >> whyUnavailable [

	(Smalltalk globals includesKey: #IceRepository) ifFalse: [ ^ 'This image has no Iceberg.' ].
	(Smalltalk globals at: #LGitLibrary ifPresent: [ :class | class uniqueInstance isAvailable ] ifAbsent: [ false ])
		ifFalse: [ ^ 'Iceberg cannot find libgit2.' ].
	^ nil
]

{ #category : 'private' }
PharoMcpClone >> addPackagesOnDisk [
	"Iceberg knows only the packages of HEAD. A loaded one that is not committed yet is the clone's too."

	| copy |
	copy := repository workingCopy.
	self sourceFolder isDirectory ifFalse: [ ^ self ].
	self sourceFolder directories do: [ :each |
		((copy packageNames includes: each basename) not and: [ (each / 'package.st') isFile and: [ copy isLoadedPackageNamed: each basename ] ])
			ifTrue: [ copy addPackageNamed: each basename ] ]
]

{ #category : 'following' }
PharoMcpClone >> beGuarded: aBoolean [

	aBoolean
		ifTrue: [ PharoMcpIcebergGuard installOn: repository workingCopy ]
		ifFalse: [ PharoMcpIcebergGuard uninstallFrom: repository workingCopy ]
]

{ #category : 'private' }
PharoMcpClone >> describeProjectIn: aPath [
	"HEAD has no .project file. Iceberg's next commit adds one."

	| copy |
	copy := repository workingCopy.
	copy project: ((Smalltalk globals at: #IceBasicProject) onRepository: repository withSourceDirectory: aPath).
	repository headCommit isNoCommit ifFalse: [ copy refreshRepositoryProperties ].
	copy properties properties at: #format ifAbsent: [
		copy properties fileFormat: (Smalltalk globals at:
				 ((self sourceFolder directories anySatisfy: [ :each | each basename endsWith: '.package' ])
					  ifTrue: [ #IceLibgitFiletreeWriter ]
					  ifFalse: [ #IceLibgitTonelWriter ])) ].
	copy refreshPackages
]

{ #category : 'accessing' }
PharoMcpClone >> fileAt: aPath [

	^ (aPath findTokens: '/') inject: repository location asFileReference into: [ :parent :name | parent / name ]
]

{ #category : 'following' }
PharoMcpClone >> followHead: isLinked [
	"Move Iceberg to HEAD. An image that is not linked and lacks what HEAD changed stays detached: at HEAD, its next commit would revert that."

	| copy old head changed project |
	copy := repository workingCopy.
	old := copy referenceCommit.
	head := repository headCommit.
	(old isCollection or: [ head isNoCommit ]) ifTrue: [ ^ self ].
	changed := #( ).
	(old isNoCommit or: [ old id ~= head id ]) ifTrue: [
		| isKnown paths |
		isKnown := (old isNoCommit or: [ old isUnknownCommit ]) not.
		paths := isKnown ifTrue: [ repository changedFilesBetween: old and: head ].
		(isLinked or: [ old isNoCommit or: [ isKnown and: [ (self packagesOf: paths) noneSatisfy: [ :each | self is: each behind: head since: old ] ] ] ])
			ifFalse: [ ^ self ].
		project := copy project.
		copy referenceCommit: head.
		(copy project isUnborn and: [ project isUnborn not ]) ifTrue: [ self describeProjectIn: project sourceDirectory ].
		changed := isKnown ifTrue: [ self packagesOf: paths ] ifFalse: [ copy loadedPackages ] ].
	self addPackagesOnDisk.
	self recheck: changed.
	(Smalltalk globals at: #Iceberg) announcer announce: ((Smalltalk globals at: #IceRepositoryModified) for: repository)
]

{ #category : 'private' }
PharoMcpClone >> is: aPackage behind: head since: old [

	| image |
	image := MCDefinitionIndex definitions: (MCPackage named: aPackage name) snapshot definitions.
	^ ((head snapshotFor: aPackage) patchRelativeToBase: (old snapshotFor: aPackage)) operations anySatisfy: [ :each |
		  each definition isOrganizationDefinition not and: [
			  (image definitionLike: each definition ifPresent: [ :present | present ] ifAbsent: [ nil ]) = each baseDefinition ] ]
]

{ #category : 'private' }
PharoMcpClone >> packagesOf: paths [

	| names |
	names := (paths flatCollect: [ :path | (path findTokens: '/') collect: [ :each | each withoutSuffix: '.package' ] ] as: Set).
	^ repository workingCopy loadedPackages select: [ :each | names includes: each name asString ]
]

{ #category : 'private' }
PharoMcpClone >> recheck: packages [
	"Iceberg's own refreshDirtyPackages fails if all that differs is a .project file that is not committed yet."

	| commit committed |
	packages do: [ :each | each beDirty ].
	commit := repository workingCopy referenceCommit.
	(commit isCollection or: [ commit isNoCommit or: [ commit isUnknownCommit ] ]) ifTrue: [ ^ self ].
	committed := commit project packageNames.
	repository workingCopy modifiedPackages do: [ :each |
		(committed includes: each name asString) ifTrue: [ each beDirty: (commit diffToWorkingCopyForPackage: each) isEmpty not ] ]
]

{ #category : 'following' }
PharoMcpClone >> recheckPaths: paths [

	self addPackagesOnDisk.
	self recheck: (self packagesOf: paths)
]

{ #category : 'initialization' }
PharoMcpClone >> setRepository: aRepository [

	repository := aRepository
]

{ #category : 'private' }
PharoMcpClone >> sourceFolder [

	^ self fileAt: repository subdirectory
]

{ #category : 'accessing' }
PharoMcpClone >> standing [

	| copy head |
	copy := repository workingCopy.
	head := repository head.
	^ {
		  (#kind -> 'registered').
		  (#name -> repository name).
		  (#head -> head description).
		  (#isMerging -> copy isInMerge).
		  (#isDetached -> (copy isInMerge not and: [ copy isDetached ])).
		  (#dirty -> (copy modifiedPackages collect: [ :each | each name asString ]) sorted) } asDictionary
]

{ #category : 'accessing' }
PharoMcpClone >> uncommittedPaths [
	"The files that differ from HEAD, or that git neither tracks nor ignores."

	| paths ignored |
	paths := OrderedCollection new.
	ignored := 1 << 14.
	repository handleLibgitError: [
		| index |
		index := repository repositoryHandle index.
		[ index allFilesStatusDo: [ :path :status :payload | (status anyMask: ignored) ifFalse: [ paths add: path ]. 0 ] ] ensure: [ index free ] ].
	^ paths
]
