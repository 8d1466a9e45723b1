"
I test what a simulation runs, and what it gives up.
"
Class {
	#name : 'PharoMcpSimulationTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests-Browsing',
	#package : 'PharoMcp-Tests',
	#tag : 'Browsing'
}

{ #category : 'private' }
PharoMcpSimulationTest >> simulate: aBlock [

	^ PharoMcpSimulation new run: aBlock ifGivenUp: [ #givenUp ]
]

{ #category : 'tests' }
PharoMcpSimulationTest >> testComputes [

	self assert: (self simulate: [ (30 factorial / 29 factorial) printString asSymbol ]) equals: #'30'.
	self assert: (self simulate: [ [ 1 / 0 ] on: ZeroDivide do: [ 7 ] ]) equals: 7.
	self assert: (self simulate: [ 1 / 0 ]) isNil
]

{ #category : 'tests' }
PharoMcpSimulationTest >> testGivesUpOutsideEffects [

	| waiting process |
	waiting := Semaphore new.
	process := [ waiting wait ] forkAt: Processor activePriority + 1.
	[ { [ Smalltalk imageFile exists ]. [ [ ] fork ]. [ waiting signal ]. [ Semaphore new wait ]. [ Object new becomeForward: Object new ].
	    [ Smalltalk perform: #garbageCollectMost ]. [ Array new: 100000000 ] }
		do: [ :each | self assert: (self simulate: each) equals: #givenUp ].
	  self deny: waiting isEmpty ] ensure: [ process terminate ]
]

{ #category : 'tests' }
PharoMcpSimulationTest >> testLetsGoOfALockWhenGivenUp [

	| lock |
	lock := Semaphore forMutualExclusion.
	self assert: (self simulate: [ lock critical: [ [ true ] whileTrue ] ]) equals: #givenUp.
	self assert: lock isSignaled
]
