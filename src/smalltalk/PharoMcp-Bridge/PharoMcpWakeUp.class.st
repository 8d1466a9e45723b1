"
I start an image that `PharoMcpSnapshot` wrote, in place of Pharo's own start-up.
In a copy, the original still runs. So no process of the original goes on, and no server starts. With the argument `--as=<percent-encoded path>` the image takes the place of an original that has ended: it goes by that path, and only the bridge's processes and requests are dropped.
"
Class {
	#name : 'PharoMcpWakeUp',
	#superclass : 'Object',
	#instVars : [
		'restoredPath'
	],
	#category : 'PharoMcp-Bridge-Images',
	#package : 'PharoMcp-Bridge',
	#tag : 'Images'
}

{ #category : 'processes' }
PharoMcpWakeUp >> abandon: processes [
	"Their ensure: blocks do not run, since those may clean up files that the original still uses."

	| semaphores |
	semaphores := processes flatCollect: [ :each | self takeLocksFrom: each ] as: OrderedCollection.
	processes do: [ :each | each suspend; suspendedContext: nil ].
	semaphores do: [ :each | each signal ]
]

{ #category : 'private' }
PharoMcpWakeUp >> boot [

	| file |
	file := (OSEnvironment current at: 'PHARO_MCP_BOOT') urlDecoded asFileReference.
	(Smalltalk compiler evaluate: file contents) value: file
]

{ #category : 'processes' }
PharoMcpWakeUp >> bridgeProcesses [

	| workers |
	workers := PharoMcpBridge default watchdog guarded reject: [ :each | each survivesSave ] thenCollect: [ :each | each process ].
	^ self otherProcesses select: [ :each | (workers includes: each) or: [ each name asString beginsWith: 'Pharo MCP ' ] ]
]

{ #category : 'private' }
PharoMcpWakeUp >> exitOnErrorIn: aBlock [

	aBlock on: Error do: [ :error |
		[ Stdio stderr nextPutAll: (PharoMcpFailure from: error) summary utf8Encoded; flush ] ensure: [ Smalltalk exit: 1 ] ]
]

{ #category : 'private' }
PharoMcpWakeUp >> forgetHandles [
	"They point into the original's VM. This one tells them from its own by a number that can be the same."

	ExternalAddress startUp: true.
	AbstractBinaryFileStream allSubInstancesDo: [ :each | each instVarNamed: #handle put: nil ].
	Socket allInstancesDo: [ :each | each instVarNamed: #socketHandle put: nil ]
]

{ #category : 'testing' }
PharoMcpWakeUp >> isCopy [

	^ restoredPath isNil
]

{ #category : 'processes' }
PharoMcpWakeUp >> otherProcesses [
	"Answer all but this one, the timer and the idle process."

	^ Process allInstances reject: [ :each |
		  each == Processor activeProcess or: [
			  each == Processor backgroundProcess or: [ each priority = Processor timingPriority or: [ each isTerminated ] ] ] ]
]

{ #category : 'running' }
PharoMcpWakeUp >> run [

	self exitOnErrorIn: [
		restoredPath := Smalltalk arguments
			                detect: [ :each | each beginsWith: '--as=' ]
			                ifFound: [ :argument | (argument withoutPrefix: '--as=') urlDecoded ]
			                ifNone: [ nil ].
		self abandon: (self isCopy ifTrue: [ self otherProcesses ] ifFalse: [ self bridgeProcesses ]).
		self forgetHandles.
		PharoMcpBridge default forgetOriginal.
		self isCopy ifTrue: [ self stopEpicea ] ifFalse: [ Smalltalk imagePath: restoredPath ].
		self startSession ].
	[ self exitOnErrorIn: [ self boot ] ] forkAt: Processor userSchedulingPriority named: 'Boot'
]

{ #category : 'session' }
PharoMcpWakeUp >> start: handlers [
	"The command line is the bridge's own, and `boot` does what it says. Pharo 14 calls its handler #commandLineHandler."

	| skipped |
	skipped := #( #PharoMcpBridge #BasicCommandLineHandler #commandLineHandler ) , (self isCopy ifTrue: [ #( #ZnServer ) ] ifFalse: [ #(  ) ]).
	handlers do: [ :each |
		(skipped includes: (PharoMcpPlatform idOfSessionHandler: each)) ifFalse: [ [ each startup: true ] on: Error do: [ :error | error return ] ] ]
]

{ #category : 'session' }
PharoMcpWakeUp >> startLibraries: handlers [

	self start: handlers.
	[ SessionManager default currentSession executeDeferredStartupActions: true ] on: Error do: [ :error | error return ]
]

{ #category : 'session' }
PharoMcpWakeUp >> startSession [

	| manager system libraries |
	manager := SessionManager default.
	manager installNewSession.
	Smalltalk vm setGCParameters.
	Smalltalk clearExternalObjects.
	system := manager systemCategory prioritizedList.
	libraries := manager startupList copyWithoutAll: system.
	self start: system.
	self isCopy ifTrue: [ self withoutServersDo: [ self startLibraries: libraries ] ] ifFalse: [ self startLibraries: libraries ]
]

{ #category : 'session' }
PharoMcpWakeUp >> stopEpicea [

	Smalltalk globals at: #EpMonitor ifPresent: [ :monitor | monitor hasCurrent ifTrue: [ monitor current disable ] ]
]

{ #category : 'processes' }
PharoMcpWakeUp >> takeLocksFrom: aProcess [
	"Free the mutexes and monitors that it holds, and answer the semaphores to signal once it cannot run."

	| semaphores context |
	semaphores := OrderedCollection new.
	context := aProcess suspendedContext.
	[ context isNil ] whileFalse: [
		(context closure isNil and: [ context method selector == #critical: ]) ifTrue: [
			| lock |
			lock := context receiver.
			(lock class == Semaphore and: [ aProcess suspendingList ~~ lock ]) ifTrue: [ semaphores add: lock ].
			(lock class == Mutex and: [ (lock instVarNamed: #owner) == aProcess ]) ifTrue: [ lock instVarNamed: #owner put: nil ].
			(lock class == Monitor and: [ (lock instVarNamed: #ownerProcess) == aProcess ]) ifTrue: [
				lock instVarNamed: #ownerProcess put: nil.
				semaphores add: (lock instVarNamed: #mutex) ] ].
		context := context sender ].
	^ semaphores
]

{ #category : 'session' }
PharoMcpWakeUp >> withoutServersDo: aBlock [
	"Any library may start its server from the start-up list. What it forks has my priority, and would get its turn when the timer interrupts me."

	| earlier yields |
	earlier := self otherProcesses.
	yields := Smalltalk vm processPreemptionYields.
	Smalltalk vm processPreemptionYields: false.
	aBlock value.
	self abandon: (self otherProcesses copyWithoutAll: earlier).
	Smalltalk vm processPreemptionYields: yields.
	Socket allInstancesDo: [ :each | each destroy ]
]
