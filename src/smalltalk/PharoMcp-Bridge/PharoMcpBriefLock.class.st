"
I let one process at a time do a short piece of work. Unlike a mutex, I do not wait for an owner that is paused in the debugger, nor for long for one that others starve.

	PharoMcpBriefLock new critical: [ 3 + 4 ]
"
Class {
	#name : 'PharoMcpBriefLock',
	#superclass : 'Object',
	#instVars : [
		'owner'
	],
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'locking' }
PharoMcpBriefLock >> critical: aBlock [

	| process |
	process := Processor activeProcess.
	owner == process ifTrue: [ ^ aBlock value ].
	^ [
	  self takeFor: process.
	  aBlock value ] ensure: [ owner == process ifTrue: [ owner := nil ] ]
]

{ #category : 'private' }
PharoMcpBriefLock >> takeFor: aProcess [

	500 timesRepeat: [
		(self tryFor: aProcess) ifTrue: [ ^ self ].
		(Delay forMilliseconds: 1) wait ].
	owner := aProcess
]

{ #category : 'private' }
PharoMcpBriefLock >> tryFor: aProcess [
	"No process switch can fall between the comparison and the assignment."

	| seen |
	seen := owner.
	(seen isNotNil and: [ PharoMcpPlatform isRunnable: seen ]) ifTrue: [ ^ false ].
	owner == seen ifTrue: [ owner := aProcess ].
	^ owner == aProcess
]
