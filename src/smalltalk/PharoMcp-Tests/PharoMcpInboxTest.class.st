"
I test the lock-free inbox.
"
Class {
	#name : 'PharoMcpInboxTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests',
	#package : 'PharoMcp-Tests'
}

{ #category : 'tests' }
PharoMcpInboxTest >> testHandsOverEverythingOnceInOrder [

	| inbox |
	inbox := PharoMcpInbox new.
	inbox add: 1; add: nil; add: 3.
	self assert: inbox takeAll equals: #( 1 nil 3 ).
	self assertEmpty: inbox takeAll
]
