"
I check every guarded process 50 times a second, and sleep when there is none. I run just under the timer and never take a lock, so nothing that a job holds can hold me up.
"
Class {
	#name : 'PharoMcpWatchdog',
	#superclass : 'Object',
	#instVars : [
		'arrivals',
		'guarded',
		'wakeUp',
		'process'
	],
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'private' }
PharoMcpWatchdog >> admitArrivals [

	guarded := guarded , arrivals takeAll
]

{ #category : 'private' }
PharoMcpWatchdog >> checkMemory [
	"Pharo cannot tell which process uses the memory. Suspect the busy ones, and a waiting worker only if none is busy."

	| used alarmed suspects |
	used := PharoMcpPlatform usedMemory.
	alarmed := guarded select: [ :each | each isAlarmedAt: used ].
	alarmed ifEmpty: [ ^ self ].
	suspects := alarmed select: [ :each | each isBusy and: [ each isFork not ] ].
	suspects ifEmpty: [ suspects := alarmed select: [ :each | each isBusy ] ].
	suspects ifEmpty: [ suspects := alarmed reject: [ :each | each isFork ] ].
	suspects ifEmpty: [ ^ self ].
	Smalltalk garbageCollect.
	used := PharoMcpPlatform usedMemory.
	suspects do: [ :each | each checkMemory: used ].
	(alarmed copyWithoutAll: suspects) do: [ :each | each measureMemoryFrom: used ]
]

{ #category : 'private' }
PharoMcpWatchdog >> forgetEnded [

	guarded := guarded reject: [ :each |
		           each isOver
			           ifTrue: [ each forget. true ]
			           ifFalse: [ false ] ]
]

{ #category : 'accessing' }
PharoMcpWatchdog >> guarded [

	^ guarded , arrivals contents reject: [ :each | each isOver ]
]

{ #category : 'initialization' }
PharoMcpWatchdog >> initialize [

	super initialize.
	arrivals := PharoMcpQueue new.
	guarded := #( ).
	wakeUp := Semaphore new
]

{ #category : 'watching' }
PharoMcpWatchdog >> start [

	process := PharoMcpCurrentJob spawn: 'watchdog' at: Processor timingPriority - 1 do: [ [ self tick ] repeat ]
]

{ #category : 'watching' }
PharoMcpWatchdog >> stop [

	process ifNotNil: [ process terminate ].
	process := nil
]

{ #category : 'private' }
PharoMcpWatchdog >> tick [

	self admitArrivals.
	guarded ifEmpty: [ ^ wakeUp wait ].
	(Delay forMilliseconds: 20) wait.
	self admitArrivals; forgetEnded.
	PharoMcpBridge default isSaving ifTrue: [ ^ self ].
	guarded do: [ :each | [ each check ] on: Error do: [ :error | error return ] ].
	self checkMemory
]

{ #category : 'watching' }
PharoMcpWatchdog >> watch: aGuardedProcess [

	arrivals add: aGuardedProcess.
	(process isNil or: [ process isTerminated ])
		ifTrue: [ self start ]
		ifFalse: [ guarded ifEmpty: [ wakeUp signal ] ]
]
