"
I connect this image to Pharo MCP. The line that you paste into a Playground loads and starts me. If the image is saved while I run, I start again when it opens, provided my home folder is there.
I own what all clients share: the history, the workspace, the registry of custom tools and so on. Those are saved with the image.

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
		'warnings',
		'history',
		'recorder',
		'codeLock',
		'registry',
		'debugSessions',
		'workspace',
		'features',
		'handles',
		'agreements'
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
	self stopSharing.
	(isQuitting and: [ self isRunning ]) ifTrue: [ listener withdraw ]
]

{ #category : 'accessing' }
PharoMcpBridge >> agreements [

	^ agreements
]

{ #category : 'private' }
PharoMcpBridge >> announceSave [

	self captureTranscript.
	self shareSafely.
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
PharoMcpBridge >> checkFeatures [

	self try: [ features check ] orWarn: 'This image could not be checked for what the bridge needs.'
]

{ #category : 'serving' }
PharoMcpBridge >> codeChanged: aChange [
	"The history goes first, because it gives aChange the number of its change set."

	history add: aChange.
	journal ifNotNil: [ journal add: aChange ].
	listener ifNotNil: [ listener clients do: [ :each | each codeChanged: aChange ] ]
]

{ #category : 'accessing' }
PharoMcpBridge >> codeLock [

	^ codeLock
]

{ #category : 'accessing' }
PharoMcpBridge >> debugSessions [

	^ debugSessions
]

{ #category : 'accessing' }
PharoMcpBridge >> description [

	^ {
		  'imagePath' -> Smalltalk imagePath.
		  'pharoVersion' -> SystemVersion current dottedMajorMinorPatch.
		  'headless' -> self isHeadless.
		  'journal' -> journal name } asDictionary
]

{ #category : 'accessing' }
PharoMcpBridge >> features [

	^ features
]

{ #category : 'private' }
PharoMcpBridge >> finishSave: isElsewhere [
	"A save under another name moves the image there. A backup is no save of this image."

	PharoMcpPlatform isBackingUp ifTrue: [ ^ self captureTranscript ].
	isElsewhere ifTrue: [ self replaceJournal ].
	self announceSave
]

{ #category : 'starting and stopping' }
PharoMcpBridge >> followCode [

	self
		try: [ features require: recorder class. [ recorder start; whenChangedSend: #codeChanged: to: self ] ifCurtailed: [ recorder stop ] ]
		orWarn: 'Code changes cannot be followed in this image, so they are not journaled or undone, and searches miss them.'.
	self isDefault ifTrue: [ recorder patrol. PharoMcpCompiler activate ].
	self try: [ registry start ] orWarn: 'Edits to tools that are declared by a pragma are not noticed.'
]

{ #category : 'private' }
PharoMcpBridge >> forgetLastSession [
	"Answer the workers that were saved in mid-request. Keep the descriptor file, since the run that saved this image may still use it."

	| workers |
	workers := watchdog guarded reject: [ :each | each survivesSave ].
	"The others must not go on until they are ended. One that waited to change code would find the lock free."
	workers do: [ :each | (each job == PharoMcpJob current or: [ each process == Processor activeProcess ]) ifFalse: [ each process suspend ] ].
	workers do: [ :each | each discard ].
	listener ifNotNil: [ listener close ].
	journal ifNotNil: [ journal deleteIfSaved ].
	listener := launchId := isHeadless := journal := nil.
	^ workers
]

{ #category : 'saving' }
PharoMcpBridge >> forgetOriginal [
	"This image was opened from a snapshot. The journal, the descriptor, the clients and their work are the original's."

	PharoMcpTranscript uninstall.
	self stopSharing.
	listener clients do: [ :each | PharoMcpTranscriptFeed closeFor: each ].
	journal := nil.
	self forgetLastSession.
	codeLock := PharoMcpCodeLock new.
	debugSessions := PharoMcpDebugSessions new
]

{ #category : 'accessing' }
PharoMcpBridge >> handles [
	"Handles do not outlast the run of the image in which they were given."

	(handles isNil or: [ handles isOfAnotherSession ]) ifTrue: [ handles := PharoMcpHandles new ].
	^ handles
]

{ #category : 'accessing' }
PharoMcpBridge >> history [

	^ history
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
	history := PharoMcpHistory new.
	recorder := PharoMcpChangeRecorder new.
	codeLock := PharoMcpCodeLock new.
	registry := PharoMcpRegistry new.
	debugSessions := PharoMcpDebugSessions new.
	workspace := PharoMcpWorkspace new.
	features := PharoMcpFeatures new.
	agreements := Dictionary new.
	savingUntil := 0
]

{ #category : 'testing' }
PharoMcpBridge >> isDefault [
	"Only the default bridge is told of saves, and replaces the Transcript."

	^ self == Default
]

{ #category : 'testing' }
PharoMcpBridge >> isHeadless [

	^ isHeadless ifNil: [ isHeadless := PharoMcpPlatform isHeadless ]
]

{ #category : 'testing' }
PharoMcpBridge >> isIdle [

	^ self isSaving not and: [ codeLock isFree and: [ watchdog guarded allSatisfy: [ :each | each isFork ] ] ]
]

{ #category : 'testing' }
PharoMcpBridge >> isRunning [

	^ listener isNotNil
]

{ #category : 'testing' }
PharoMcpBridge >> isSaving [

	^ PharoMcpClock milliseconds < savingUntil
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

{ #category : 'accessing' }
PharoMcpBridge >> recorder [

	^ recorder
]

{ #category : 'accessing' }
PharoMcpBridge >> registry [

	^ registry
]

{ #category : 'private' }
PharoMcpBridge >> renewJournal [
	"While I am stopped I hear of no save, nor that a saved image has opened."

	| old |
	old := journal.
	journal ifNotNil: [
		(journal isOfThisRun and: [ journal saveId = self saveId ]) ifTrue: [ ^ self ].
		journal isOfThisRun ifFalse: [ isHeadless := nil ].
		journal deleteIfSaved ].
	self beginJournal.
	(old isNotNil and: [ journal takeOver: old ]) ifTrue: [ history sets do: [ :each | each moveFromJournal: old name ] ]
]

{ #category : 'private' }
PharoMcpBridge >> reopenEnding: workers [
	"Start again, unless a client launched this image: that client upgrades and starts me itself. Then end the requests that were saved."

	| saver |
	(PharoMcpInstaller launchId isNil and: [ (self home / 'seed') exists ]) ifTrue: [
		[ self start ] on: Error do: [ :error | Transcript crShow: 'Pharo MCP did not start: ' , error description ] ].
	saver := workers detect: [ :each | each process == Processor activeProcess ] ifNone: [ nil ].
	(workers copyWithout: saver) do: [ :each | each end ].
	saver ifNotNil: [ Processor terminateActive ]
]

{ #category : 'private' }
PharoMcpBridge >> replaceJournal [

	journal delete.
	self beginJournal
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
	"The guards are off during a save, and my deferred action turns them on again. In case an earlier action fails, they also return after 5 s."

	| workers isElsewhere |
	savingUntil := PharoMcpClock milliseconds + 5000.
	isElsewhere := false.
	(isImageStarting not and: [ journal isNotNil ]) ifTrue: [
		(PharoMcpPlatform hasSavedSince: journal saveId)
			ifTrue: [ journal isOfThisFile ifTrue: [ self replaceJournal ] ifFalse: [ isElsewhere := true ] ]
			ifFalse: [ self reportFailedSave ] ].
	workers := isImageStarting ifTrue: [ self forgetLastSession ] ifFalse: [ #( ) ].
	SessionManager default addDeferredStartupAction: [
		SessionManager default currentSession executeDeferredStartupActions: isImageStarting.
		savingUntil := 0.
		isImageStarting
			ifTrue: [ self reopenEnding: workers ]
			ifFalse: [ self finishSave: isElsewhere ] ]
]

{ #category : 'saving' }
PharoMcpBridge >> saveId [
	"If the save cannot be identified, answer a random id, so that the journal is never replayed on the wrong save."

	^ (self try: [ PharoMcpPlatform saveId ] orWarn: 'Saves of this image cannot be told apart, so its journal is not replayed after a crash.')
		  ifNil: [ UUID new asString ]
]

{ #category : 'private' }
PharoMcpBridge >> shareSafely [
	"Requests run side by side, which two things that they all use are not made for."

	PharoMcpSourceFiles install.
	PharoMcpNewSymbols install
]

{ #category : 'starting and stopping' }
PharoMcpBridge >> start [

	self isRunning ifFalse: [ PharoMcpDeprecations ignoreDuring: [ self startServing ] ]
]

{ #category : 'private' }
PharoMcpBridge >> startServing [

	| description |
	warnings := nil.
	self checkFeatures.
	self renewJournal.
	self followCode.
	self try: [ PharoMcpSignalStack install ] orWarn: 'A VM before 10.3.2 may end when many calls come at once.'.
	description := self description.
	launchId ifNotNil: [ description at: 'launchId' put: launchId ].
	self isDefault ifTrue: [
		PharoMcpPlatform unregisterFromSessions: self class.
		SessionManager default registerUserClassNamed: self class name ].
	listener := PharoMcpListener for: self.
	[ listener startDescribedBy: description ] ifCurtailed: [ self stop ]
]

{ #category : 'starting and stopping' }
PharoMcpBridge >> stop [

	listener ifNotNil: [ listener withdraw; close ].
	listener := nil.
	recorder stop.
	self isDefault ifTrue: [ PharoMcpCompiler deactivate ].
	registry stop.
	debugSessions endAllBecause: 'the bridge was stopped'.
	self isDefault ifTrue: [
		PharoMcpPlatform unregisterFromSessions: self class.
		PharoMcpTranscript uninstall.
		self stopSharing ].
	watchdog stop
]

{ #category : 'private' }
PharoMcpBridge >> stopSharing [

	PharoMcpSourceFiles uninstall.
	PharoMcpNewSymbols uninstall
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

	^ PharoMcpInstaller warnings , features warnings , (warnings ifNil: [ #( ) ])
]

{ #category : 'serving' }
PharoMcpBridge >> watch: aGuardedProcess [

	self captureTranscript.
	self shareSafely.
	watchdog watch: aGuardedProcess
]

{ #category : 'accessing' }
PharoMcpBridge >> watchdog [

	^ watchdog
]

{ #category : 'accessing' }
PharoMcpBridge >> workspace [

	^ workspace
]
