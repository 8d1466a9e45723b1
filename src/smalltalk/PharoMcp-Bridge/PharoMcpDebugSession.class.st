"
I am one piece of code that is being debugged. Between requests its process is suspended and I belong to no job, so I hold no lock. While a request steps or resumes it, that request's job is my `driver`, and the code runs under that job's limits.
"
Class {
	#name : 'PharoMcpDebugSession',
	#superclass : 'Object',
	#instVars : [
		'id',
		'debuggee',
		'entry',
		'breakpoints',
		'driver',
		'frames',
		'ending',
		'usedAt',
		'idleSeconds'
	],
	#category : 'PharoMcp-Bridge-Debugging',
	#package : 'PharoMcp-Bridge',
	#tag : 'Debugging'
}

{ #category : 'instance creation' }
PharoMcpDebugSession class >> doing: aBlock entry: aMethod [

	^ self new setWork: aBlock entry: aMethod
]

{ #category : 'converting' }
PharoMcpDebugSession >> asJson [

	| json |
	(self isRunning and: [ self isEnded not ]) ifTrue: [ ^ { #session -> id. #status -> #running } asDictionary ].
	json := debuggee stop asJson.
	json at: #session put: id.
	self isEnded ifTrue: [ ^ json at: #status put: #ended; at: #message ifAbsentPut: [ ending ]; yourself ].
	json at: #status put: #paused; at: #depth put: self frames size.
	frames ifNotEmpty: [ json at: #frame put: ((self frameAt: nil) asJson at: #index put: self focus; yourself) ].
	^ json
]

{ #category : 'accessing' }
PharoMcpDebugSession >> breakpoints [

	^ breakpoints
]

{ #category : 'accessing' }
PharoMcpDebugSession >> breakpoints: anArray [

	breakpoints := anArray
]

{ #category : 'private' }
PharoMcpDebugSession >> checkIsPaused [

	self isRunning ifTrue: [ PharoMcpRefusal signal: 'Debug session ' , id printString , ' is running. Pause it first.' ]
]

{ #category : 'private' }
PharoMcpDebugSession >> drive: aBlock [
	"Let the current job move the debugged code. If that job is stopped, an instruction may be half done, so the session must end."

	| job |
	job := PharoMcpJob current.
	driver == nil ifTrue: [ driver := job ].
	driver == job ifFalse: [ self checkIsPaused ].
	[
	frames := nil.
	debuggee workFor: job; stop: nil.
	aBlock ifCurtailed: [
		self endBecause: 'the call that ran it was stopped'.
		job note: 'Debug session ' , id printString , ' has ended.' ] ] ensure: [
		self touch.
		driver := nil ]
]

{ #category : 'private' }
PharoMcpDebugSession >> endAndWaitBecause: reason [

	| done |
	done := Semaphore new.
	self endBecause: reason then: [ done signal ].
	done wait
]

{ #category : 'ending' }
PharoMcpDebugSession >> endBecause: reason [

	self endBecause: reason then: [  ]
]

{ #category : 'private' }
PharoMcpDebugSession >> endBecause: reason then: aBlock [

	self isEnded ifTrue: [ ^ aBlock value ].
	ending := reason.
	frames := nil.
	debuggee stopWith: (PharoMcpDebugStop reason: #terminated).
	debuggee unwindThen: aBlock
]

{ #category : 'ending' }
PharoMcpDebugSession >> endIfDriverWasStopped [
	"A job that unwinds my stack runs the debugged code's ensure: blocks. If it is stopped in one of them, the clean-up in drive: never runs, so the watchdog does it here."

	(self isRunning and: [ driver isFinished ]) ifFalse: [ ^ self ].
	self endBecause: 'the call that ran it was stopped'.
	driver := nil
]

{ #category : 'accessing' }
PharoMcpDebugSession >> ending [

	^ ending
]

{ #category : 'accessing' }
PharoMcpDebugSession >> entry [

	^ entry
]

{ #category : 'ending' }
PharoMcpDebugSession >> expireIfIdle [

	(self isRunning not and: [ self idleMilliseconds > (idleSeconds * 1000) ]) ifTrue: [
		self endBecause: 'it was not used for ' , idleSeconds printString , ' s' ]
]

{ #category : 'private' }
PharoMcpDebugSession >> focus [
	"Where the code was stopped from outside or failed, the user's own frame says more than Pharo's."

	debuggee stop isDeliberate ifTrue: [ ^ 0 ].
	^ (self visibleFrames findFirst: [ :each | each isSystem not ]) - 1 max: 0
]

{ #category : 'accessing' }
PharoMcpDebugSession >> frameAt: anIndexOrNil [

	| index |
	index := anIndexOrNil ifNil: [ self checkIsPaused; focus ].
	^ self frames at: index + 1 ifAbsent: [
		  PharoMcpRefusal signal: 'There is no frame ' , index printString , ': the stack has ' , frames size printString , ', numbered from 0.' ]
]

{ #category : 'accessing' }
PharoMcpDebugSession >> frames [

	self checkIsPaused.
	^ self visibleFrames
]

{ #category : 'private' }
PharoMcpDebugSession >> giveUpFor: action [

	action == #continue ifFalse: [
		PharoMcpRefusal signal: 'The code failed here, so it has no next step. Fix or restart a frame, return from one, or continue to let it unwind.' ].
	debuggee workFor: PharoMcpJob current.
	self endAndWaitBecause: 'its code failed'
]

{ #category : 'accessing' }
PharoMcpDebugSession >> id [

	^ id
]

{ #category : 'accessing' }
PharoMcpDebugSession >> idleMilliseconds [

	^ PharoMcpClock milliseconds - usedAt
]

{ #category : 'accessing' }
PharoMcpDebugSession >> idleSeconds: aNumber [

	idleSeconds := aNumber
]

{ #category : 'testing' }
PharoMcpDebugSession >> isEnded [

	^ ending isNotNil
]

{ #category : 'testing' }
PharoMcpDebugSession >> isRunning [

	^ driver isNotNil
]

{ #category : 'initialization' }
PharoMcpDebugSession >> openAs: anInteger [

	id := anInteger.
	PharoMcpBridge default watch: debuggee
]

{ #category : 'running' }
PharoMcpDebugSession >> pause [

	self isRunning ifTrue: [ debuggee stopWith: (PharoMcpDebugStop reason: #pause) ].
	[ self isRunning ] whileTrue: [ (Delay forMilliseconds: 2) wait ]
]

{ #category : 'running' }
PharoMcpDebugSession >> restart: anIndexOrNil [
	"If the frame's method was recompiled, go on in the new one."

	| frame method context |
	frame := self frameAt: anIndexOrNil.
	method := frame newerMethod.
	context := method ifNil: [ frame context ] ifNotNil: [ frame homeOnStack ].
	self unwindTo: context as: #restart with: [ :model |
		method ifNotNil: [ model rewindContextToMethod: method fromContext: context ] ifNil: [
			context isBlockContext ifTrue: [ model unwindAndRestartToContext: context ] ifFalse: [ model restart: context ] ] ]
]

{ #category : 'running' }
PharoMcpDebugSession >> return: anObject from: anIndexOrNil [

	| context |
	context := (self frameAt: anIndexOrNil) context.
	self unwindTo: context sender as: #step with: [ :model | model returnValue: anObject from: context ].
	debuggee stop isFinal ifTrue: [ self endAndWaitBecause: 'its code finished' ]
]

{ #category : 'running' }
PharoMcpDebugSession >> run: action in: anIndexOrNil [

	| context |
	self checkIsPaused.
	debuggee cannotGoOn ifTrue: [ ^ self giveUpFor: action ].
	context := (action == #continue or: [ self frames isEmpty ]) ifFalse: [ (self frameAt: anIndexOrNil) context ].
	self drive: [ (PharoMcpStepper on: debuggee in: self) run: action from: context ].
	debuggee stop isFinal ifTrue: [ self endAndWaitBecause: 'its code finished' ]
]

{ #category : 'initialization' }
PharoMcpDebugSession >> setWork: aBlock entry: aMethod [

	debuggee := PharoMcpDebuggee doing: aBlock in: self.
	entry := aMethod.
	breakpoints := #( ).
	self touch
]

{ #category : 'ending' }
PharoMcpDebugSession >> terminate [

	self isRunning ifFalse: [ debuggee workFor: PharoMcpJob current ].
	debuggee stop: (PharoMcpDebugStop reason: #terminated).
	self endAndWaitBecause: 'it was terminated'
]

{ #category : 'accessing' }
PharoMcpDebugSession >> touch [

	usedAt := PharoMcpClock milliseconds
]

{ #category : 'private' }
PharoMcpDebugSession >> unwindTo: aContext as: reason with: aBlock [

	self drive: [
		debuggee process suspend.
		aBlock value: (DebugSession named: 'Pharo MCP' on: debuggee process startedAt: aContext).
		debuggee context == aContext ifFalse: [ PharoMcpRefusal signal: 'An ensure: block failed while the stack was unwound.' ].
		(PharoMcpStepper on: debuggee in: self) settleAs: reason ]
]

{ #category : 'private' }
PharoMcpDebugSession >> visibleFrames [

	^ frames ifNil: [ frames := debuggee frames ]
]
