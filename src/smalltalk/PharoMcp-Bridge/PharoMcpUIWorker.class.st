"
I am the UI process while it does a job's work. If the job is stopped I am terminated, and a new UI process takes over, as when Pharo's debugger opens.
"
Class {
	#name : 'PharoMcpUIWorker',
	#superclass : 'PharoMcpGuardedProcess',
	#instVars : [
		'isReturned'
	],
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'accessing' }
PharoMcpUIWorker >> busyPriority [

	^ PharoMcpJob priority
]

{ #category : 'stopping' }
PharoMcpUIWorker >> giveBack [

	isReturned := true.
	self noteResting
]

{ #category : 'testing' }
PharoMcpUIWorker >> isOver [

	^ isReturned == true
]

{ #category : 'stopping' }
PharoMcpUIWorker >> replace [

	self isOver ifTrue: [ ^ self ].
	isReturned := true.
	PharoMcpCurrentJob value: nil during: [ UIManager default spawnNewProcess ]
]

{ #category : 'stopping' }
PharoMcpUIWorker >> stopBecause: reason [

	job stopBecause: reason
]
