"
I test that a job always finishes with an outcome.
"
Class {
	#name : 'PharoMcpJobTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests-Guard',
	#package : 'PharoMcp-Tests',
	#tag : 'Guard'
}

{ #category : 'helpers' }
PharoMcpJobTest >> messageOf: anOutcome [

	^ (anOutcome at: #failure) at: #message
]

{ #category : 'helpers' }
PharoMcpJobTest >> outcomeOf: aBlock [

	^ self outcomeOf: aBlock limits: PharoMcpLimits new
]

{ #category : 'helpers' }
PharoMcpJobTest >> outcomeOf: aBlock limits: limits [

	DefaultExecutionEnvironment beActiveDuring: [ ^ (PharoMcpJob doing: aBlock) limits: limits; outcome ]
]

{ #category : 'tests' }
PharoMcpJobTest >> testAStoppedJobFreesItsMutex [

	| mutex outcome |
	mutex := Mutex new.
	outcome := self outcomeOf: [ mutex critical: [ Semaphore new wait ] ] limits: (PharoMcpLimits new seconds: 0.1).
	self assert: ((self messageOf: outcome) includesSubstring: 'time limit').
	self assert: (mutex critical: [ 7 ]) equals: 7
]

{ #category : 'tests' }
PharoMcpJobTest >> testAWarningIsNotedAndResumed [

	| outcome |
	outcome := self outcomeOf: [ Warning signal: 'careful'. 1 ].
	self assert: (outcome at: #value) equals: 1.
	self assert: (outcome at: #notices) asArray equals: #( 'Warning: careful' )
]

{ #category : 'tests' }
PharoMcpJobTest >> testAnErrorUnwinds [

	| unwound outcome |
	unwound := false.
	outcome := self outcomeOf: [ [ 1 / 0 ] ensure: [ unwound := true ] ].
	self assert: (self messageOf: outcome) equals: 'ZeroDivide'.
	self assert: unwound
]

{ #category : 'tests' }
PharoMcpJobTest >> testAnswersTheValueAndTheTranscript [

	| outcome |
	outcome := self outcomeOf: [ Transcript show: 'a'; cr; print: 1. 42 ].
	self assert: (outcome at: #value) equals: 42.
	self assert: (outcome at: #transcript) equals: 'a' , String lf , '1'
]

{ #category : 'tests' }
PharoMcpJobTest >> testRecursionIsFolded [

	| block stack |
	block := [ block value ].
	stack := ((self outcomeOf: block) at: #failure) at: #stack.
	self assert: stack size equals: 2.
	self assert: ('... that frame * times' match: stack last)
]

{ #category : 'tests' }
PharoMcpJobTest >> testTheFirstErrorIsTheOneReported [

	self assert: (self messageOf: (self outcomeOf: [ [ 1 / 0 ] ensure: [ nil foo ] ])) equals: 'ZeroDivide'
]
