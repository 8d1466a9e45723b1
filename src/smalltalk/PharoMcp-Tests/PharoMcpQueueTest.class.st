"
I test the lock-free queue.
"
Class {
	#name : 'PharoMcpQueueTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests-Core',
	#package : 'PharoMcp-Tests',
	#tag : 'Core'
}

{ #category : 'tests' }
PharoMcpQueueTest >> testHandsOverEverythingOnceInOrder [

	| queue |
	queue := PharoMcpQueue new.
	queue add: 1; add: nil; add: 3.
	self assert: queue takeAll equals: #( 1 nil 3 ).
	self assertEmpty: queue takeAll
]
