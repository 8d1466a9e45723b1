"
I am the UI process while it does a job's work. If the job is stopped I am terminated, and a new UI process takes over, as when Pharo's debugger opens.
"
Class {
	#name : 'PharoMcpBorrowedUI',
	#superclass : 'PharoMcpGuardedProcess',
	#instVars : [
		'isReturned'
	],
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'accessing' }
PharoMcpBorrowedUI >> busyPriority [

	^ PharoMcpJob priority
]

{ #category : 'stopping' }
PharoMcpBorrowedUI >> giveBack [

	isReturned := true.
	self noteResting
]

{ #category : 'testing' }
PharoMcpBorrowedUI >> isOver [

	^ isReturned == true
]

{ #category : 'stopping' }
PharoMcpBorrowedUI >> replace [

	self isOver ifTrue: [ ^ self ].
	isReturned := true.
	PharoMcpCurrentJob value: nil during: [ UIManager default spawnNewProcess ]
]

{ #category : 'stopping' }
PharoMcpBorrowedUI >> stopBecause: reason [

	job stopBecause: reason
]
