"
I load a project for a request: a Metacello baseline, or all the packages of a folder. I answer the questions that Metacello and Monticello would ask, and pass on what they say as progress.

Iceberg is kept out of the loading: it asks for credentials in a dialog, its cloning cannot be interrupted, and it loads HEAD and not the files. A `PharoMcpRepositoryFinder` says where each repository comes from instead.
"
Class {
	#name : 'PharoMcpProjectLoad',
	#superclass : 'Object',
	#instVars : [
		'request',
		'steps',
		'finder'
	],
	#category : 'PharoMcp-Bridge-Project',
	#package : 'PharoMcp-Bridge',
	#tag : 'Project'
}

{ #category : 'accessing' }
PharoMcpProjectLoad class >> featureName [

	^ 'Loading projects'
]

{ #category : 'instance creation' }
PharoMcpProjectLoad class >> for: aRequest [

	^ self new setRequest: aRequest
]

{ #category : 'private' }
PharoMcpProjectLoad >> answerQuestionsDuring: aBlock [

	[ aBlock on: MCMergeOrLoadWarning do: [ :warning | self overwrite: warning ] ]
		on: SystemNotification
		do: [ :notification | self report: notification messageText. notification resume ]
]

{ #category : 'private' }
PharoMcpProjectLoad >> basicLoad [

	(request at: 'baseline')
		ifNil: [ self loadAllPackages ]
		ifNotNil: [ self metacello get; load: (request at: 'groups') asArray ]
]

{ #category : 'private' }
PharoMcpProjectLoad >> differsFromImage: aVersion [

	^ (aVersion snapshot patchRelativeToBase: aVersion package snapshot) operations anySatisfy: [ :each |
		  each definition isOrganizationDefinition not ]
]

{ #category : 'private' }
PharoMcpProjectLoad >> isForced [

	^ request at: 'force'
]

{ #category : 'loading' }
PharoMcpProjectLoad >> load [
	"Answer the names of the packages that were loaded, and the user's clones that they came from."

	| before remote |
	before := self versions.
	remote := self withoutIceberg: [ self remoteRepositoryMetDuring: [ self answerQuestionsDuring: [ self basicLoad ] ] ].
	remote ifNotNil: [
		PharoMcpRefusal signal: 'The project needs ' , remote , ', and PHARO_MCP_OFFLINE=1 turns downloads off. Name a clone of it in clones.' ].
	finder unusedClones do: [ :each | PharoMcpJob current note: 'The clone of ' , each , ' was not used: the load asked for no such dependency.' ].
	^ {
		  (#packages -> (self versions associations reject: [ :each | each value = (before at: each key ifAbsent: [ #( ) ]) ] thenCollect: [ :each | each key ]) sorted).
		  (#clones -> (finder folders collect: [ :each | each fullName ] as: Array)) } asDictionary
]

{ #category : 'private' }
PharoMcpProjectLoad >> loadAllPackages [
	"One loader orders the definitions of all the packages by what they need."

	| repository loader |
	repository := MCFileTreeRepository new.
	repository directory: ((request at: 'repository') withoutPrefix: 'filetree://') asFileReference.
	loader := MCVersionLoader new.
	repository allFileNames do: [ :each | loader addVersion: (repository loadVersionFromFileNamed: each) ].
	loader load
]

{ #category : 'private' }
PharoMcpProjectLoad >> metacello [

	^ Metacello new
		  baseline: (request at: 'baseline');
		  repository: (request at: 'repository');
		  onConflict: [ :conflict | self resolve: conflict ];
		  yourself
]

{ #category : 'private' }
PharoMcpProjectLoad >> overwrite: aWarning [
	"Monticello counts a package as changed after an import, though it may be just what is loaded now."

	| changed |
	self isForced ifTrue: [ ^ aWarning load ].
	changed := aWarning versions select: [ :each | self differsFromImage: each ].
	changed ifEmpty: [ ^ aWarning load ].
	PharoMcpRefusal signal: 'Loading would overwrite changes made in the image to '
		, (', ' join: (changed collect: [ :each | each package name ])) , '. Pass force to do so.'
]

{ #category : 'private' }
PharoMcpProjectLoad >> remoteRepositoryMetDuring: aBlock [

	PharoMcpMetacelloPlatform
		during: aBlock
		createRepositoriesWith: [ :spec :platform | finder repositoryFor: spec on: platform ifOffline: [ :description | ^ description ] ].
	^ nil
]

{ #category : 'private' }
PharoMcpProjectLoad >> report: aString [

	steps := steps + 1.
	request reportProgress: { #done -> steps. #message -> (aString asString trimBoth truncateWithElipsisTo: 120) } asDictionary
]

{ #category : 'private' }
PharoMcpProjectLoad >> resolve: aConflict [

	self isForced ifTrue: [ ^ aConflict useIncoming ].
	PharoMcpJob current note: 'Kept the loaded ' , aConflict existingProjectRegistration projectName , ', though another version was asked for. Pass force to replace it.'.
	^ aConflict useLoaded
]

{ #category : 'initialization' }
PharoMcpProjectLoad >> setRequest: aRequest [

	request := aRequest.
	finder := PharoMcpRepositoryFinder for: aRequest.
	steps := 0
]

{ #category : 'private' }
PharoMcpProjectLoad >> versions [

	^ (MCWorkingCopy allWorkingCopies collect: [ :each | each packageName -> each ancestors asArray ] as: Array) asDictionary
]

{ #category : 'private' }
PharoMcpProjectLoad >> withoutIceberg: aBlock [

	| iceberg wasEnabled |
	iceberg := Smalltalk globals at: #Iceberg ifAbsent: [ nil ].
	(iceberg respondsTo: #enableMetacelloIntegration:) ifFalse: [ ^ aBlock value ].
	wasEnabled := iceberg perform: #enableMetacelloIntegration.
	iceberg perform: #enableMetacelloIntegration: with: false.
	^ aBlock ensure: [ iceberg perform: #enableMetacelloIntegration: with: wasEnabled ]
]
