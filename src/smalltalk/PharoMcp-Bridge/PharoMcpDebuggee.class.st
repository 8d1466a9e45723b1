"
I am the process of a debug session. Where my code fails, halts or finishes, I note a stop and suspend myself. The watchdog guards me as it does a fork, and ends my session when that has been idle for too long.
"
Class {
	#name : 'PharoMcpDebuggee',
	#superclass : 'PharoMcpFork',
	#instVars : [
		'session',
		'work',
		'stop',
		'mayRun',
		'trap',
		'gate'
	],
	#category : 'PharoMcp-Bridge-Debugging',
	#package : 'PharoMcp-Bridge',
	#tag : 'Debugging'
}

{ #category : 'instance creation' }
PharoMcpDebuggee class >> doing: aBlock in: aSession [

	^ self new setWork: aBlock session: aSession
]

{ #category : 'private' }
PharoMcpDebuggee >> body [
	"Answer a block. If this work were a method of the bridge, the stepper would run all of it at full speed and miss every breakpoint."

	^ [
	  | result |
	  result := work on: job signalsOfInterest do: [ :signal | self handle: signal ].
	  self parkWith: (PharoMcpDebugStop finishedWith: result) ]
]

{ #category : 'testing' }
PharoMcpDebuggee >> cannotGoOn [

	^ stop isDeadEnd
]

{ #category : 'checking' }
PharoMcpDebuggee >> check [

	session endIfDriverWasStopped.
	session isRunning ifTrue: [ super check ] ifFalse: [ session expireIfIdle ]
]

{ #category : 'checking' }
PharoMcpDebuggee >> checkDepth [

	self isTooDeep ifTrue: [ self stopBecause: self depthRemark ]
]

{ #category : 'accessing' }
PharoMcpDebuggee >> context [

	^ process suspendedContext
]

{ #category : 'stopping' }
PharoMcpDebuggee >> discard [

	super discard.
	process == Processor activeProcess ifFalse: [ process suspend ]
]

{ #category : 'stopping' }
PharoMcpDebuggee >> end [

	session endBecause: 'the image was closed'
]

{ #category : 'stopping' }
PharoMcpDebuggee >> endFor: aRequest [

	session endBecause: aRequest who , ' ended its process'
]

{ #category : 'stopping' }
PharoMcpDebuggee >> forget [
	"I do not count towards a job's limit on forks, so there is nothing to do."
]

{ #category : 'accessing' }
PharoMcpDebuggee >> frames [

	^ PharoMcpFrame allFrom: (stop signalerContext ifNil: [ self context ]) top: self context above: work
]

{ #category : 'private' }
PharoMcpDebuggee >> handle: signal [

	job handle: signal ifFailure: [ :failure |
		| exception |
		exception := (signal isKindOf: UnhandledError) ifTrue: [ signal exception ] ifFalse: [ signal ].
		session isEnded
			ifFalse: [ self parkWith: (PharoMcpDebugStop exception: exception failure: failure) ]
			ifTrue: [ job note: 'While unwinding: ' , failure summary ].
		(session isEnded and: [ (exception isKindOf: Halt) not ]) ifTrue: [ signal return ].
		signal resumeUnchecked: nil ]
]

{ #category : 'private' }
PharoMcpDebuggee >> hold [
	"Pause my process. Suspending one that waits on a semaphore would end its wait early. So leave it waiting,
	and push a context, the gate, that suspends it as soon as the wait is over."

	[
	| waitedOn |
	mayRun := false.
	trap := nil.
	(self isSuspended or: [ PharoMcpPlatform isRunnable: process ])
		ifTrue: [ self context == gate ifFalse: [ process suspend ] ]
		ifFalse: [
			self context == gate ifFalse: [
				waitedOn := self context pop.
				gate := [ mayRun ifFalse: [ process suspend ]. waitedOn ] asContextWithSender: self context.
				process suspendedContext: gate ] ] ] valueUnpreemptively
]

{ #category : 'checking' }
PharoMcpDebuggee >> isAlarmedAt: usedBytes [

	^ session isRunning and: [ super isAlarmedAt: usedBytes ]
]

{ #category : 'testing' }
PharoMcpDebuggee >> isOver [

	^ session isEnded
]

{ #category : 'testing' }
PharoMcpDebuggee >> isSuspended [

	^ process suspendingList isNil
]

{ #category : 'private' }
PharoMcpDebuggee >> parkWith: aStop [

	session isEnded ifTrue: [ ^ self ].
	mayRun := false.
	stop := aStop.
	process suspend
]

{ #category : 'running' }
PharoMcpDebuggee >> runOutOf: aContextOrNil while: aBlock [
	"Run at full speed until I stop, aContext returns or is unwound, or aBlock answers false."

	| token |
	trap := token := Object new.
	aContextOrNil ifNotNil: [ aContextOrNil insertSender: (Context contextEnsure: [ self suspendIfTrapIs: token ]) ].
	mayRun := true.
	self isSuspended ifTrue: [ process resume ].
	Processor yield.
	[ mayRun and: [ stop isNil and: [ process isTerminated not and: aBlock ] ] ] whileTrue: [ (Delay forMilliseconds: 1) wait ].
	session isEnded ifTrue: [ ^ self ].
	process isTerminated ifTrue: [ ^ session endBecause: 'its process was terminated' ].
	[ mayRun or: [ self isSuspended ] ] whileFalse: [ (Delay forMilliseconds: 1) wait ].
	self hold
]

{ #category : 'initialization' }
PharoMcpDebuggee >> setWork: aBlock session: aSession [

	work := aBlock.
	session := aSession.
	mayRun := false.
	stop := PharoMcpDebugStop reason: #ready.
	self setProcess: (PharoMcpCurrentJob value: nil during: [ self body newProcess ]) job: PharoMcpJob current.
	process name: 'Pharo MCP debug session'; priority: PharoMcpJob priority
]

{ #category : 'accessing' }
PharoMcpDebuggee >> stop [

	^ stop
]

{ #category : 'accessing' }
PharoMcpDebuggee >> stop: aStopOrNil [

	stop := aStopOrNil
]

{ #category : 'stopping' }
PharoMcpDebuggee >> stopBecause: reason [

	self stopWith: (PharoMcpDebugStop limit: reason)
]

{ #category : 'stopping' }
PharoMcpDebuggee >> stopForMemory: reason [

	session endBecause: reason
]

{ #category : 'accessing' }
PharoMcpDebuggee >> stopWith: aStop [

	stop ifNil: [ stop := aStop ]
]

{ #category : 'testing' }
PharoMcpDebuggee >> survivesSave [

	^ false
]

{ #category : 'private' }
PharoMcpDebuggee >> suspendIfTrapIs: token [

	trap == token ifFalse: [ ^ self ].
	mayRun := false.
	process suspend
]

{ #category : 'stopping' }
PharoMcpDebuggee >> unwindThen: aBlock [

	trap := nil.
	mayRun := true.
	self endThen: [ :unwound |
		unwound ifFalse: [ job note: 'An ensure: block did not finish and was abandoned.' ].
		aBlock value ]
]

{ #category : 'accessing' }
PharoMcpDebuggee >> workFor: aJob [

	job := aJob.
	self measureMemoryFrom: PharoMcpPlatform usedMemory.
	PharoMcpCurrentJob assign: aJob to: process
]
