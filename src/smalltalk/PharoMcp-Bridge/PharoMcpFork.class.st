"
I am a process that a job forked. I may outlive the job, as a server does, so I have no time limit. While I am busy I run below every job.
"
Class {
	#name : 'PharoMcpFork',
	#superclass : 'PharoMcpGuardedProcess',
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'accessing' }
PharoMcpFork >> busyPriority [

	^ PharoMcpJob priority - 10
]

{ #category : 'stopping' }
PharoMcpFork >> endFor: aRequest [

	isEnding ifFalse: [ self end ]
]

{ #category : 'stopping' }
PharoMcpFork >> forget [

	job forkEnded
]

{ #category : 'testing' }
PharoMcpFork >> isFork [

	^ true
]

{ #category : 'testing' }
PharoMcpFork >> isOver [

	^ process isTerminated
]

{ #category : 'stopping' }
PharoMcpFork >> stopBecause: reason [

	isEnding ifTrue: [ ^ self ].
	job note: 'A forked process was stopped, because ' , reason , '.'.
	self end
]
