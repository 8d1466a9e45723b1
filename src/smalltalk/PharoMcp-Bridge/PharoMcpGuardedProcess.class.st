"
I am a process that descends from a job, as the watchdog sees it. At each tick I check its stack and its use of memory, and I lower its priority for as long as it is busy, so that it starves nobody.
"
Class {
	#name : 'PharoMcpGuardedProcess',
	#superclass : 'Object',
	#instVars : [
		'process',
		'job',
		'busyTicks',
		'usualPriority',
		'memoryFloor',
		'memoryAlarm',
		'isEnding',
		'id',
		'startedAt'
	],
	#classVars : [
		'LastId'
	],
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'instance creation' }
PharoMcpGuardedProcess class >> on: aProcess for: aJob [

	^ self new setProcess: aProcess job: aJob
]

{ #category : 'accessing' }
PharoMcpGuardedProcess >> age [
	"In milliseconds."

	^ PharoMcpClock milliseconds - startedAt
]

{ #category : 'converting' }
PharoMcpGuardedProcess >> asJson [

	^ {
		  #id -> id.
		  #name -> process name asString.
		  #isFork -> self isFork.
		  #who -> job who.
		  #isBusy -> (PharoMcpPlatform isRunnable: process).
		  #priority -> (usualPriority ifNil: [ process priority ]).
		  #seconds -> (PharoMcpClock milliseconds - startedAt // 1000).
		  #stack -> self stack frames } asDictionary
]

{ #category : 'accessing' }
PharoMcpGuardedProcess >> busyPriority [

	^ self subclassResponsibility
]

{ #category : 'checking' }
PharoMcpGuardedProcess >> check [

	(PharoMcpPlatform isRunnable: process) ifFalse: [ ^ self noteResting ].
	(busyTicks := busyTicks + 1) >= 3 ifTrue: [ self demote ].
	self isTooDeep ifTrue: [ self stopBecause: self depthRemark ]
]

{ #category : 'checking' }
PharoMcpGuardedProcess >> checkMemory: usedBytes [
	"The garbage was just collected. Near the limit, leave some room before the next collection."

	memoryAlarm := memoryAlarm max: usedBytes + (job limits memoryBytes // 4).
	usedBytes - memoryFloor > job limits memoryBytes ifTrue: [
		self stopForMemory: 'memory grew by more than ' , job limits memoryMegabytes printString , ' MB' ]
]

{ #category : 'private' }
PharoMcpGuardedProcess >> demote [

	process priority > self busyPriority ifFalse: [ ^ self ].
	usualPriority := process priority.
	process priority: self busyPriority
]

{ #category : 'private' }
PharoMcpGuardedProcess >> depthRemark [

	^ 'its stack grew past ' , job limits stackDepth printString , ' frames (endless recursion?)'
]

{ #category : 'stopping' }
PharoMcpGuardedProcess >> discard [
	"I was saved with the image, and this is a later opening of it."

	job discard.
	PharoMcpCurrentJob release: process
]

{ #category : 'stopping' }
PharoMcpGuardedProcess >> end [

	self endThen: [ :unwound |  ]
]

{ #category : 'stopping' }
PharoMcpGuardedProcess >> endFor: aRequest [

	self stopBecause: aRequest who , ' ended it'
]

{ #category : 'stopping' }
PharoMcpGuardedProcess >> endThen: aBlock [
	"Terminating runs the ensure: blocks, at the priority of whoever terminates, and they may never return.
	So one helper process terminates mine, and a second waits at most 300 ms for that. Tell aBlock whether they all returned."

	isEnding := true.
	PharoMcpCurrentJob spawn: 'stopper' at: Processor highIOPriority do: [
		| ended unwound |
		(PharoMcpBridge default codeLock isHeldBy: job) ifTrue: [ PharoMcpSafePoint awaitIn: process ].
		ended := Semaphore new.
		PharoMcpCurrentJob spawn: 'terminator' at: PharoMcpJob priority + 1 do: [
			[ process terminate ] on: Error do: [ :error | error return ].
			ended signal ].
		unwound := (PharoMcpPlatform wait: ended milliseconds: 300) not.
		unwound ifFalse: [ process suspend; suspendedContext: nil ].
		aBlock value: unwound ]
]

{ #category : 'stopping' }
PharoMcpGuardedProcess >> forget [
	"The watchdog sends this when it stops checking me."
]

{ #category : 'accessing' }
PharoMcpGuardedProcess >> id [

	^ id
]

{ #category : 'checking' }
PharoMcpGuardedProcess >> isAlarmedAt: usedBytes [
	"Memory in use at my start may have been garbage, so measure from the lowest level seen."

	usedBytes < memoryFloor ifTrue: [ self measureMemoryFrom: usedBytes ].
	^ isEnding not and: [ usedBytes > memoryAlarm ]
]

{ #category : 'testing' }
PharoMcpGuardedProcess >> isBusy [

	^ busyTicks > 0
]

{ #category : 'testing' }
PharoMcpGuardedProcess >> isFork [

	^ false
]

{ #category : 'testing' }
PharoMcpGuardedProcess >> isOver [

	^ self subclassResponsibility
]

{ #category : 'private' }
PharoMcpGuardedProcess >> isTooDeep [

	| context |
	context := process suspendedContext.
	1 to: job limits stackDepth do: [ :depth |
		context ifNil: [ ^ false ].
		context := context sender ].
	^ true
]

{ #category : 'accessing' }
PharoMcpGuardedProcess >> job [

	^ job
]

{ #category : 'checking' }
PharoMcpGuardedProcess >> measureMemoryFrom: usedBytes [

	memoryFloor := usedBytes.
	memoryAlarm := usedBytes + job limits memoryBytes
]

{ #category : 'private' }
PharoMcpGuardedProcess >> noteResting [

	busyTicks := 0.
	usualPriority ifNil: [ ^ self ].
	process priority: usualPriority.
	usualPriority := nil
]

{ #category : 'accessing' }
PharoMcpGuardedProcess >> process [

	^ process
]

{ #category : 'initialization' }
PharoMcpGuardedProcess >> setProcess: aProcess job: aJob [

	process := aProcess.
	job := aJob.
	id := LastId := (LastId ifNil: [ 0 ]) + 1.
	startedAt := PharoMcpClock milliseconds.
	busyTicks := 0.
	isEnding := false.
	self measureMemoryFrom: PharoMcpPlatform usedMemory
]

{ #category : 'accessing' }
PharoMcpGuardedProcess >> stack [

	^ PharoMcpStack from: process suspendedContext
]

{ #category : 'stopping' }
PharoMcpGuardedProcess >> stopBecause: reason [

	self subclassResponsibility
]

{ #category : 'stopping' }
PharoMcpGuardedProcess >> stopForMemory: reason [

	self stopBecause: reason
]

{ #category : 'testing' }
PharoMcpGuardedProcess >> survivesSave [
	"Answer whether I go on when an image that was saved with me opens."

	^ self isFork
]
