"
I am the process in which a job does its work. Unlike a fork, I have a time limit.
"
Class {
	#name : 'PharoMcpWorker',
	#superclass : 'PharoMcpGuardedProcess',
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'accessing' }
PharoMcpWorker >> busyPriority [

	^ PharoMcpJob priority
]

{ #category : 'checking' }
PharoMcpWorker >> check [

	job isRunning ifFalse: [ ^ self ].
	super check.
	job isOverdue ifTrue: [ self stopBecause: 'it passed its time limit of ' , job limits seconds printString , ' s' , self growthRemark ]
]

{ #category : 'private' }
PharoMcpWorker >> growthRemark [

	| megabytes |
	megabytes := PharoMcpPlatform usedMemory - memoryFloor // (1024 * 1024).
	^ megabytes < 100 ifTrue: [ '' ] ifFalse: [ ', while memory grew by ' , megabytes printString , ' MB' ]
]

{ #category : 'testing' }
PharoMcpWorker >> isOver [

	^ job isFinished
]

{ #category : 'stopping' }
PharoMcpWorker >> stopBecause: reason [

	job stopBecause: reason
]
