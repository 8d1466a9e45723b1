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
		'journal',
		'warnings'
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

	self captureTranscript.
	listener ifNil: [ ^ self ].
	listener describeAs: self description.
	self broadcast: 'imageChanged' with: self info
]

{ #category : 'private' }
PharoMcpBridge >> beginJournal [

	journal := PharoMcpJournal in: self home / 'journals' after: self saveId
]

{ #category : 'serving' }
PharoMcpBridge >> broadcast: aString with: parameters [

	listener ifNotNil: [ listener clients do: [ :each | each notify: aString with: parameters ] ]
]

{ #category : 'private' }
PharoMcpBridge >> captureTranscript [

	self try: [ PharoMcpTranscript install ] orWarn: 'What code writes to the Transcript is not in its answer.'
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

{ #category : 'starting and stopping' }
PharoMcpBridge >> followCode [

	| recorder |
	recorder := PharoMcpChangeRecorder default.
	self
		try: [ [ recorder start; whenChangedSend: #codeChanged: to: self ] ifCurtailed: [ recorder stop ] ]
		orWarn: 'Code changes cannot be followed in this image, so they are not journaled or undone, and searches miss them.'.
	self try: [ PharoMcpToolShelf default start ] orWarn: 'Edits to tools that are declared by a pragma are not noticed.'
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

	^ self description , { 'warnings' -> self warnings. 'save' -> journal saveId } asDictionary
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

{ #category : 'saving' }
PharoMcpBridge >> saveId [
	"An id that matches no other keeps a journal from being replayed on the wrong save."

	^ (self try: [ PharoMcpPlatform saveId ] orWarn: 'Saves of this image cannot be told apart, so its journal is not replayed after a crash.')
		  ifNil: [ UUID new asString ]
]

{ #category : 'starting and stopping' }
PharoMcpBridge >> start [

	self isRunning ifFalse: [ PharoMcpPlatform withoutDeprecations: [ self startServing ] ]
]

{ #category : 'private' }
PharoMcpBridge >> startServing [

	| description |
	warnings := nil.
	journal ifNil: [ self beginJournal ].
	self followCode.
	description := self description.
	launchId ifNotNil: [ description at: 'launchId' put: launchId ].
	PharoMcpPlatform unregisterFromSessions: self class.
	SessionManager default registerUserClassNamed: self class name.
	listener := PharoMcpListener home: self home.
	[ listener startDescribedBy: description ] ifCurtailed: [ self stop ]
]

{ #category : 'starting and stopping' }
PharoMcpBridge >> stop [

	listener ifNotNil: [ listener withdraw; close ].
	listener := nil.
	PharoMcpPlatform unregisterFromSessions: self class.
	PharoMcpChangeRecorder default stop.
	PharoMcpToolShelf default stop.
	PharoMcpDebugSessions default endAllBecause: 'the bridge was stopped'.
	PharoMcpTranscript uninstall.
	watchdog stop
]

{ #category : 'starting and stopping' }
PharoMcpBridge >> try: aBlock orWarn: aString [
	"I can serve without what aBlock starts. If it fails, answer nil, and tell clients what they lose and why."

	^ aBlock on: Error do: [ :error |
		  | warning |
		  warning := aString , ' The cause: ' , (PharoMcpFailure describe: error).
		  warnings := ((warnings ifNil: [ #( ) ]) copyWithout: warning) copyWith: warning.
		  error return: nil ]
]

{ #category : 'accessing' }
PharoMcpBridge >> warnings [

	^ PharoMcpInstaller warnings , (warnings ifNil: [ #( ) ])
]

{ #category : 'serving' }
PharoMcpBridge >> watch: aGuardedProcess [

	self captureTranscript.
	watchdog watch: aGuardedProcess
]

{ #category : 'accessing' }
PharoMcpBridge >> watchdog [

	^ watchdog
]
