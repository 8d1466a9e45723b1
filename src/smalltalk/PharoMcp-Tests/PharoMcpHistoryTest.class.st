"
I test how changes are gathered into change sets, and rolled back.
"
Class {
	#name : 'PharoMcpHistoryTest',
	#superclass : 'PharoMcpCodeTestCase',
	#instVars : [
		'history'
	],
	#category : 'PharoMcp-Tests-History',
	#package : 'PharoMcp-Tests',
	#tag : 'History'
}

{ #category : 'helpers' }
PharoMcpHistoryTest >> request: aBlock [
	"Run aBlock as a request does, and answer the outcome."

	| request outcome |
	request := PharoMcpRequest id: 1 name: 'sample' parameters: { 'who' -> 'Ada' } asDictionary from: nil.
	DefaultExecutionEnvironment beActiveDuring: [
		outcome := (PharoMcpJob doing: aBlock) request: request; outcome.
		history finish: request outcome: outcome ].
	^ outcome
]

{ #category : 'running' }
PharoMcpHistoryTest >> setUp [

	super setUp.
	self defineJar: #(  ).
	history := PharoMcpHistory new.
	recorder whenChangedSend: #add: to: history
]

{ #category : 'tests' }
PharoMcpHistoryTest >> testAFailedAtomicRequestIsRolledBack [

	| outcome |
	outcome := self request: [ history atomically: [ self jar compile: 'a ^ 1'. 1 / 0 ] ].
	self assert: ((outcome at: #failure) at: #message) equals: 'ZeroDivide'.
	self deny: (self jar includesSelector: #a).
	self assertEmpty: history sets
]

{ #category : 'tests' }
PharoMcpHistoryTest >> testASetWithoutEffectIsNotTheLastUndoable [

	self request: [ self jar compile: 'a ^ 1' ].
	self request: [ self jar compile: 'b ^ 2'; removeSelector: #b ].
	self assert: history lastUndoable id equals: 1
]

{ #category : 'tests' }
PharoMcpHistoryTest >> testEachRequestMakesOneSet [

	| outcome |
	self request: [ self jar compile: 'a ^ 1'; compile: 'b ^ 2' ].
	outcome := self request: [ self jar compile: 'c ^ 3' ].
	self assert: (history sets collect: [ :each | each id -> each size ]) equals: { 1 -> 2. 2 -> 1 }.
	self assert: (outcome at: #changeSet at: #id) equals: 2.
	self assert: history sets first changes first who equals: 'Ada'
]

{ #category : 'tests' }
PharoMcpHistoryTest >> testRefusesASetThatIsNotThere [

	self should: [ history setWithId: 4 ] refuseWith: 'no change set 4'.
	self should: [ history lastUndoable ] refuseWith: 'no change set to undo'
]

{ #category : 'tests' }
PharoMcpHistoryTest >> testUndoingAnUndoPutsTheOriginalBackInForce [

	1 to: 3 do: [ :each | self request: [ self jar compile: 'a ^ ' , each printString ] ].
	history sets second markAsUndoing: history sets first.
	self deny: history sets first isInForce.
	history sets third markAsUndoing: history sets second.
	self assert: history sets first isInForce
]
