"
I test how a copy drops the processes of its original.
"
Class {
	#name : 'PharoMcpWakeUpTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests-Images',
	#package : 'PharoMcp-Tests',
	#tag : 'Images'
}

{ #category : 'tests' }
PharoMcpWakeUpTest >> testAbandonedProcessesFreeTheirLocksAndRunNoMore [

	{ Mutex new. Monitor new. Semaphore forMutualExclusion } do: [ :lock |
		| ran processes |
		ran := OrderedCollection new.
		processes := (1 to: 2) collect: [ :each |
			             [ [ lock critical: [ Semaphore new wait ] ] ensure: [ ran add: each ] ] forkAt: Processor activePriority + 1 ].
		PharoMcpWakeUp new abandon: processes.
		self assert: (lock critical: [ #free ]) equals: #free.
		self assertEmpty: ran.
		self assert: (processes allSatisfy: [ :each | each isTerminated ]).
		lock class == Semaphore ifTrue: [ self assert: (lock instVarNamed: #excessSignals) equals: 1 ] ]
]
