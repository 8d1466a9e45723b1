"
I run a block in a process of its own and finish exactly once, with an outcome, whatever the block does. I turn what would open a debugger or a dialog into a failure, and the watchdog stops me at my limits.

	(PharoMcpJob doing: [ Transcript show: 'Hello'. 1 / 0 ]) outcome
"
Class {
	#name : 'PharoMcpJob',
	#superclass : 'Object',
	#instVars : [
		'work',
		'request',
		'limits',
		'finishBlock',
		'output',
		'worker',
		'deadline',
		'state',
		'value',
		'failure',
		'doIt',
		'activity',
		'forkCount',
		'uiWorker',
		'isConcluding',
		'analysis'
	],
	#classVars : [
		'SignalsOfInterest'
	],
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'accessing' }
PharoMcpJob class >> current [

	^ PharoMcpCurrentJob value
]

{ #category : 'instance creation' }
PharoMcpJob class >> doing: aBlock [

	^ self new setWork: aBlock
]

{ #category : 'accessing' }
PharoMcpJob class >> priority [

	^ Processor userBackgroundPriority
]

{ #category : 'forks' }
PharoMcpJob >> adopt: aProcess [

	| fork |
	forkCount >= 2000 ifTrue: [ Error signal: 'A request may have at most 2000 forked processes at a time.' ].
	forkCount := forkCount + 1.
	fork := PharoMcpFork on: aProcess for: self.
	aProcess on: self signalsOfInterest do: [ :signal |
		self handle: signal ifFailure: [ :problem |
			self note: 'A forked process failed: ' , problem summary.
			Processor terminateActive ] ].
	PharoMcpBridge default watch: fork
]

{ #category : 'private' }
PharoMcpJob >> borrowUIProcessFor: aBlock [

	| borrowed |
	uiWorker := borrowed := PharoMcpUIWorker on: Processor activeProcess for: self.
	PharoMcpBridge default watch: borrowed.
	[ self guard: aBlock ] ifCurtailed: [
		self isRunning ifTrue: [ self fail: (PharoMcpFailure stoppedBecause: 'its process was terminated' at: nil) ].
		borrowed replace ].
	uiWorker := nil.
	borrowed giveBack
]

{ #category : 'private' }
PharoMcpJob >> catchUp [
	"Record what I changed and Pharo did not announce. If another job has the lock, that job will."

	| bridge |
	bridge := PharoMcpBridge default.
	((bridge codeLock isHeldBy: self) or: [ bridge codeLock isFree and: [ self seesUnrecordedChange and: [ bridge codeLock tryFor: self ] ] ])
		ifTrue: [ PharoMcpCurrentJob value: self during: [ bridge recorder forgetEarly; catchUp ] ]
]

{ #category : 'stopping' }
PharoMcpJob >> discard [
	"I was running when the image was saved, and this is a later opening of that image."

	state := #finished.
	isConcluding := false
]

{ #category : 'accessing' }
PharoMcpJob >> doIt: aCompiledMethod [
	"A failure gives its position in this method."

	doIt := aCompiledMethod
]

{ #category : 'running' }
PharoMcpJob >> explainFailureAs: aString during: aBlock [
	"A failure inside aBlock starts with aString."

	| result |
	activity := aString.
	result := aBlock value.
	activity := nil.
	^ result
]

{ #category : 'accessing' }
PharoMcpJob >> extendDeadlineTo: milliseconds [

	deadline := deadline max: milliseconds
]

{ #category : 'private' }
PharoMcpJob >> fail: aFailure [

	failure ifNotNil: [ ^ self ].
	activity ifNotNil: [ aFailure prefix: activity ].
	failure := aFailure
]

{ #category : 'private' }
PharoMcpJob >> finish [

	| outcome |
	state == #finished ifTrue: [ ^ self ].
	state := #stopping.
	[ self catchUp ] on: Error do: [ :error | self fail: (PharoMcpFailure from: error) ].
	isConcluding := true.
	state := #finished.
	[
	outcome := output asJson.
	failure
		ifNil: [ outcome at: #value put: value ]
		ifNotNil: [ outcome at: #failure put: (failure asJsonIn: doIt) ].
	work := value := failure := doIt := analysis := nil.
	[ finishBlock value: outcome ] on: Error do: [ :error |
		finishBlock value: { #failure -> (PharoMcpFailure from: error) asJson } asDictionary ] ] ensure: [ isConcluding := false ]
]

{ #category : 'forks' }
PharoMcpJob >> forkEnded [

	forkCount := forkCount - 1
]

{ #category : 'private' }
PharoMcpJob >> guard: aBlock [

	PharoMcpCurrentJob value: self during: [ self handleSignalsOf: aBlock ]
]

{ #category : 'private' }
PharoMcpJob >> handle: signal ifFailure: aBlock [

	| exception |
	exception := (signal isKindOf: UnhandledError) ifTrue: [ signal exception ] ifFalse: [ signal ].
	(exception isKindOf: PharoMcpPlatform deprecation) ifTrue: [
		(PharoMcpDeprecations isOurs: exception) ifFalse: [ self note: (PharoMcpDeprecations describe: exception) ].
		^ signal resume: nil ].
	((exception isKindOf: Warning) and: [ (PharoMcpPlatform isQuestion: exception) not ]) ifTrue: [
		self note: (PharoMcpFailure describe: exception).
		^ signal resume: nil ].
	(PharoMcpPlatform isInformation: exception) ifTrue: [
		self note: exception messageText asString.
		^ signal resume: true ].
	PharoMcpWorkarounds finishFailedSave.
	aBlock value: (PharoMcpFailure from: exception)
]

{ #category : 'private' }
PharoMcpJob >> handleSignalsOf: aBlock [

	aBlock on: self signalsOfInterest do: [ :signal |
		self handle: signal ifFailure: [ :problem |
			self isRunning ifTrue: [ self fail: problem ].
			signal return ] ]
]

{ #category : 'testing' }
PharoMcpJob >> hasFailed [

	^ failure isNotNil
]

{ #category : 'testing' }
PharoMcpJob >> isConcluded [
	"Answer whether I have finished, and whatever had to be rolled back is rolled back."

	^ self isFinished and: [ isConcluding ~~ true ]
]

{ #category : 'testing' }
PharoMcpJob >> isFinished [

	^ state == #finished
]

{ #category : 'testing' }
PharoMcpJob >> isOverdue [

	^ PharoMcpClock milliseconds > deadline
]

{ #category : 'testing' }
PharoMcpJob >> isQuiet [
	"Answer whether I have nothing to tell so far, and keep nobody waiting."

	^ self isRunning and: [ failure isNil and: [ output isEmpty and: [ (PharoMcpBridge default codeLock isHeldBy: self) not ] ] ]
]

{ #category : 'testing' }
PharoMcpJob >> isRunning [

	^ state == #running
]

{ #category : 'accessing' }
PharoMcpJob >> limits [

	^ limits
]

{ #category : 'accessing' }
PharoMcpJob >> limits: someLimits [

	limits := someLimits
]

{ #category : 'running' }
PharoMcpJob >> note: aString [

	(self isFinished and: [ request isNotNil ])
		ifTrue: [ request connection addLateNotice: 'From an earlier request: ' , aString ]
		ifFalse: [ output note: aString ]
]

{ #category : 'running' }
PharoMcpJob >> outcome [
	"Run me, wait, and answer my outcome."

	| done outcome |
	done := Semaphore new.
	self whenFinished: [ :result | outcome := result. done signal ].
	self start.
	done wait.
	^ outcome
]

{ #category : 'accessing' }
PharoMcpJob >> output [

	^ output
]

{ #category : 'running' }
PharoMcpJob >> releaseUnusedCodeLock [
	"Code that only looked like a change need keep nobody waiting while I go on."

	| bridge |
	bridge := PharoMcpBridge default.
	(bridge codeLock isHeldBy: self) ifFalse: [ ^ self ].
	self catchUp.
	(bridge history setOf: request) ifNil: [ bridge codeLock releaseFor: request ]
]

{ #category : 'accessing' }
PharoMcpJob >> request [

	^ request
]

{ #category : 'accessing' }
PharoMcpJob >> request: aRequest [

	request := aRequest
]

{ #category : 'private' }
PharoMcpJob >> run [

	| completed |
	completed := false.
	[
	self guard: [ value := work value ].
	completed := true ] ensure: [ self workerEnded: completed ]
]

{ #category : 'running' }
PharoMcpJob >> run: aBlock executing: aCompiledCode [
	"Evaluate aBlock, which runs aCompiledCode: alone if that changes code, in the UI process if it uses Morphic."

	^ self run: aBlock executing: aCompiledCode inUI: nil
]

{ #category : 'running' }
PharoMcpJob >> run: aBlock executing: aCompiledCode inUI: aBooleanOrNil [
	"A Boolean overrides the guess at whether aCompiledCode uses Morphic. Without a window, there is no UI process to keep in step with."

	analysis := PharoMcpCodeAnalysis of: aCompiledCode.
	(aBooleanOrNil == true and: [ PharoMcpBridge default isHeadless not ]) ifTrue: [
		PharoMcpPlatform hasUIProcess ifFalse: [ PharoMcpRefusal signal: 'This image has a window but no running UI process, so nothing was run.' ].
		analysis saves ifTrue: [ PharoMcpRefusal signal: 'The image cannot be saved from the UI process, so nothing was run. Leave out inUI.' ] ].
	analysis changesCode ifTrue: [ self takeCodeLock ].
	^ (PharoMcpPlatform hasUIProcess and: [ aBooleanOrNil ifNil: [ analysis usesMorphic ] ])
		  ifTrue: [ self runInUIProcess: aBlock ]
		  ifFalse: [ aBlock value ]
]

{ #category : 'running' }
PharoMcpJob >> runInUIProcess: aBlock [

	| done result |
	done := Semaphore new.
	UIManager default defer: [
		self isRunning ifTrue: [ [ self borrowUIProcessFor: [ result := aBlock value ] ] ensure: [ done signal ] ] ].
	done wait.
	^ result
]

{ #category : 'private' }
PharoMcpJob >> seesUnrecordedChange [
	"After code that was brief and looked harmless, look only at the classes that it names and those that were edited lately."

	| recorder |
	analysis ifNil: [ ^ false ].
	recorder := PharoMcpBridge default recorder.
	^ (worker age > 20 or: [ analysis reflects ])
		  ifTrue: [ recorder isBehind ]
		  ifFalse: [ recorder isBehindOnRecentOr: analysis globalNames ]
]

{ #category : 'initialization' }
PharoMcpJob >> setWork: aBlock [

	work := aBlock.
	limits := PharoMcpLimits new.
	output := PharoMcpOutput new.
	state := #running.
	forkCount := 0
]

{ #category : 'private' }
PharoMcpJob >> signalsOfInterest [
	"It is made once, since making it needs collections that a job may break."

	^ SignalsOfInterest ifNil: [
		  SignalsOfInterest := PharoMcpPlatform dialogSignals , (PharoMcpPlatform classesAmong: #( #Exit ))
			  inject: UnhandledError , Halt , PharoMcpPlatform deprecation
			  into: [ :set :each | set , each ] ]
]

{ #category : 'running' }
PharoMcpJob >> start [

	| process |
	deadline := PharoMcpClock milliseconds + (limits seconds * 1000).
	process := PharoMcpCurrentJob value: nil during: [ [ PharoMcpDeprecations ignoreDuring: [ self run ] ] newProcess ].
	process name: 'Pharo MCP job'; priority: self class priority.
	worker := PharoMcpWorker on: process for: self.
	PharoMcpBridge default watch: worker.
	process resume
]

{ #category : 'stopping' }
PharoMcpJob >> stopBecause: reason [

	| victim stack |
	state == #running ifFalse: [ ^ self ].
	state := #stopping.
	victim := uiWorker ifNil: [ worker ].
	stack := victim stack.
	victim endThen: [ :unwound |
		victim == worker ifFalse: [ victim replace. worker end ].
		unwound ifFalse: [ self note: 'An ensure: block did not finish and was abandoned.' ].
		failure
			ifNil: [ self fail: (PharoMcpFailure stoppedBecause: reason at: stack) ]
			ifNotNil: [ self note: 'Then it was stopped, because ' , reason , '.' ].
		self finish ]
]

{ #category : 'running' }
PharoMcpJob >> takeCodeLock [

	| bridge |
	bridge := PharoMcpBridge default.
	(self isFinished or: [ bridge codeLock isHeldBy: self ]) ifTrue: [ ^ self ].
	self explainFailureAs: 'Nothing was run, as another call was changing code.' during: [ bridge codeLock takeFor: self ].
	PharoMcpCurrentJob value: nil during: [ bridge recorder catchUp ]
]

{ #category : 'accessing' }
PharoMcpJob >> whenFinished: aBlock [

	finishBlock := aBlock
]

{ #category : 'accessing' }
PharoMcpJob >> who [

	^ request ifNil: [ 'Pharo MCP' ] ifNotNil: [ request who ]
]

{ #category : 'private' }
PharoMcpJob >> workerEnded: completed [

	state == #running ifFalse: [ ^ self ].
	completed ifFalse: [ self fail: (PharoMcpFailure stoppedBecause: 'its process was terminated' at: nil) ].
	self finish
]
