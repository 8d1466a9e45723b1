"
I connect this image to Pharo MCP. The line that you paste into a Playground loads and starts me. If the image is saved while I run, I start again when it opens, provided my home folder is there.

	PharoMcpBridge stop.
	PharoMcpBridge start
"
Class {
	#name : 'PharoMcpBridge',
	#superclass : 'Object',
	#instVars : [
		'home',
		'listener',
		'watchdog',
		'launchId',
		'savingUntil',
		'isHeadless',
		'journal'
	],
	#classVars : [
		'Default'
	],
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'accessing' }
PharoMcpBridge class >> default [

	^ Default ifNil: [ Default := self new ]
]

{ #category : 'accessing' }
PharoMcpBridge class >> protocolVersion [

	^ 1
]

{ #category : 'system startup' }
PharoMcpBridge class >> shutDown: isQuitting [

	self default aboutToSave: isQuitting
]

{ #category : 'starting and stopping' }
PharoMcpBridge class >> start [

	self default start
]

{ #category : 'system startup' }
PharoMcpBridge class >> startUp: isImageStarting [

	self default resumeAfterSave: isImageStarting
]

{ #category : 'starting and stopping' }
PharoMcpBridge class >> stop [

	self default stop
]

{ #category : 'saving' }
PharoMcpBridge >> aboutToSave: isQuitting [

	savingUntil := Float infinity.
	PharoMcpTranscript uninstall.
	(isQuitting and: [ self isRunning ]) ifTrue: [ listener withdraw ]
]

{ #category : 'private' }
PharoMcpBridge >> announceSave [

	PharoMcpTranscript install.
	listener ifNil: [ ^ self ].
	listener describeAs: self description.
	self broadcast: 'imageChanged' with: self info
]

{ #category : 'private' }
PharoMcpBridge >> beginJournal [

	journal := PharoMcpJournal in: self home / 'journals'
]

{ #category : 'serving' }
PharoMcpBridge >> broadcast: aString with: parameters [

	listener ifNotNil: [ listener clients do: [ :each | each notify: aString with: parameters ] ]
]

{ #category : 'serving' }
PharoMcpBridge >> codeChanged: aChange [

	journal ifNotNil: [ journal add: aChange ].
	listener ifNotNil: [ listener clients do: [ :each | each codeChanged: aChange ] ]
]

{ #category : 'accessing' }
PharoMcpBridge >> description [

	^ {
		  'imagePath' -> Smalltalk imagePath.
		  'pharoVersion' -> SystemVersion current dottedMajorMinorPatch.
		  'headless' -> self isHeadless.
		  'journal' -> journal name } asDictionary
]

{ #category : 'private' }
PharoMcpBridge >> forgetLastSession [
	"Answer the workers that were saved in mid-request. The descriptor is left alone: that image may still run."

	| workers |
	workers := watchdog guarded reject: [ :each | each survivesSave ].
	workers do: [ :each | each discard ].
	listener ifNotNil: [ listener close ].
	journal ifNotNil: [ journal delete ].
	listener := launchId := isHeadless := journal := nil.
	^ workers
]

{ #category : 'accessing' }
PharoMcpBridge >> home [

	^ home asFileReference
]

{ #category : 'accessing' }
PharoMcpBridge >> home: aDirectory [

	home := aDirectory fullName
]

{ #category : 'accessing' }
PharoMcpBridge >> info [

	^ self description , { 'warnings' -> PharoMcpInstaller warnings. 'save' -> journal saveId } asDictionary
]

{ #category : 'initialization' }
PharoMcpBridge >> initialize [

	super initialize.
	watchdog := PharoMcpWatchdog new.
	savingUntil := 0
]

{ #category : 'testing' }
PharoMcpBridge >> isHeadless [

	^ isHeadless ifNil: [ isHeadless := PharoMcpPlatform isHeadless ]
]

{ #category : 'testing' }
PharoMcpBridge >> isRunning [

	^ listener isNotNil
]

{ #category : 'testing' }
PharoMcpBridge >> isSaving [

	^ PharoMcpPlatform milliseconds < savingUntil
]

{ #category : 'accessing' }
PharoMcpBridge >> journal [

	^ journal
]

{ #category : 'accessing' }
PharoMcpBridge >> launchId: aStringOrNil [

	launchId := aStringOrNil
]

{ #category : 'starting and stopping' }
PharoMcpBridge >> noteAbandoned [
	"No client has been here for a while. A headless VM must not outlive the client that launched it."

	(launchId isNotNil and: [ self isHeadless ]) ifTrue: [
		listener withdraw.
		Smalltalk exit: 0 ]
]

{ #category : 'private' }
PharoMcpBridge >> reopenEnding: workers [
	"A client that launches this image starts me itself, after any upgrade."

	| saver |
	(PharoMcpInstaller launchId isNil and: [ (self home / 'seed') exists ]) ifTrue: [
		[ self start ] on: Error do: [ :error | Transcript crShow: 'Pharo MCP did not start: ' , error description ] ].
	saver := workers detect: [ :each | each process == Processor activeProcess ] ifNone: [ nil ].
	(workers copyWithout: saver) do: [ :each | each end ].
	saver ifNotNil: [ Processor terminateActive ]
]

{ #category : 'saving' }
PharoMcpBridge >> reportFailedSave [
	"Pharo signals no error to the code that saved."

	PharoMcpJob current ifNotNil: [ :job |
		job fail: (PharoMcpFailure
				 kind: #exception
				 message: 'Pharo could not save ' , Smalltalk imagePath
					 , '. That file may now be damaged, so check the disk and save again before this image ends.') ]
]

{ #category : 'saving' }
PharoMcpBridge >> resumeAfterSave: isImageStarting [
	"The process that saved runs the deferred actions. If it fails before mine, the guards come back anyway."

	| workers |
	savingUntil := PharoMcpPlatform milliseconds + 5000.
	(isImageStarting not and: [ journal isNotNil ]) ifTrue: [
		(PharoMcpPlatform hasSavedSince: journal saveId)
			ifTrue: [ journal delete. self beginJournal ]
			ifFalse: [ self reportFailedSave ] ].
	workers := isImageStarting ifTrue: [ self forgetLastSession ] ifFalse: [ #( ) ].
	SessionManager default addDeferredStartupAction: [
		SessionManager default currentSession executeDeferredStartupActions: isImageStarting.
		savingUntil := 0.
		isImageStarting ifTrue: [ self reopenEnding: workers ] ifFalse: [ self announceSave ] ]
]

{ #category : 'starting and stopping' }
PharoMcpBridge >> start [

	| description |
	self isRunning ifTrue: [ ^ self ].
	journal ifNil: [ self beginJournal ].
	PharoMcpChangeRecorder default start; whenChangedSend: #codeChanged: to: self.
	description := self description.
	launchId ifNotNil: [ description at: 'launchId' put: launchId ].
	SessionManager default unregisterClassNamed: self class name; registerUserClassNamed: self class name.
	PharoMcpToolShelf default start.
	listener := PharoMcpListener home: self home.
	[ listener startDescribedBy: description ] ifCurtailed: [ self stop ]
]

{ #category : 'starting and stopping' }
PharoMcpBridge >> stop [

	listener ifNotNil: [ listener withdraw; close ].
	listener := nil.
	SessionManager default unregisterClassNamed: self class name.
	PharoMcpChangeRecorder default stop.
	PharoMcpToolShelf default stop.
	PharoMcpDebugSessions default endAllBecause: 'the bridge was stopped'.
	PharoMcpTranscript uninstall.
	watchdog stop
]

{ #category : 'serving' }
PharoMcpBridge >> watch: aGuardedProcess [

	PharoMcpTranscript install.
	watchdog watch: aGuardedProcess
]

{ #category : 'accessing' }
PharoMcpBridge >> watchdog [

	^ watchdog
]
