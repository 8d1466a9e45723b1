"
I load a Metacello baseline for a request. I answer the questions that Metacello and Monticello would ask, and pass on what they say as progress.

Iceberg is kept out of it: it asks for credentials in a dialog, and its clones cannot be interrupted. Metacello then downloads an archive instead.
"
Class {
	#name : 'PharoMcpProjectLoad',
	#superclass : 'Object',
	#instVars : [
		'request',
		'steps'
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
PharoMcpProjectLoad >> isForced [

	^ request at: 'force'
]

{ #category : 'loading' }
PharoMcpProjectLoad >> load [
	"Answer the names of the packages that were loaded."

	| before remote |
	before := self versions.
	remote := self withoutIceberg: [ self remoteRepositoryMetDuring: [ self runMetacello ] ].
	remote ifNotNil: [ PharoMcpRefusal signal: 'The project needs ' , remote , ', and PHARO_MCP_OFFLINE=1 turns downloads off.' ].
	^ (self versions associations reject: [ :each | each value = (before at: each key ifAbsent: [ #( ) ]) ] thenCollect: [ :each | each key ]) sorted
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

	self isForced ifTrue: [ ^ aWarning load ].
	PharoMcpRefusal signal: 'Loading would overwrite changes made in the image to '
		, (', ' join: (aWarning versions collect: [ :each | each package name ])) , '. Pass force to do so.'
]

{ #category : 'private' }
PharoMcpProjectLoad >> remoteRepositoryMetDuring: aBlock [

	(request at: 'offline')
		ifTrue: [ PharoMcpOfflineMetacello during: aBlock ifRemote: [ :description | ^ description ] ]
		ifFalse: aBlock.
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

{ #category : 'private' }
PharoMcpProjectLoad >> runMetacello [

	[
	[ self metacello get; load: (request at: 'groups') asArray ]
		on: MCMergeOrLoadWarning
		do: [ :warning | self overwrite: warning ] ]
		on: SystemNotification
		do: [ :notification | self report: notification messageText. notification resume ]
]

{ #category : 'initialization' }
PharoMcpProjectLoad >> setRequest: aRequest [

	request := aRequest.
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
