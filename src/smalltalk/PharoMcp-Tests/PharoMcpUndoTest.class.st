"
I test reverting changes, and when that is refused.
"
Class {
	#name : 'PharoMcpUndoTest',
	#superclass : 'PharoMcpCodeTestCase',
	#category : 'PharoMcp-Tests-History',
	#package : 'PharoMcp-Tests',
	#tag : 'History'
}

{ #category : 'tests' }
PharoMcpUndoTest >> testBringsBackARemovedClassWhole [

	(self defineJar: #( lid )) comment: 'For jam'; compile: 'lid ^ lid ifNil: [ 7 ]'.
	self undo: (self changesDuring: [ self jar removeFromSystem ]).
	self assert: (self jar new perform: #lid) equals: 7.
	self assert: self jar comment equals: 'For jam'
]

{ #category : 'tests' }
PharoMcpUndoTest >> testRefusesToDropASlotThatALaterMethodUses [

	| first later |
	self defineJar: #(  ).
	first := self changesDuring: [ self defineJar: #( lid ) ].
	later := PharoMcpChangeSet id: 9 key: nil label: 'later'.
	(self changesDuring: [ self jar compile: 'lid ^ lid' ]) do: [ :each | later add: each ].
	self should: [ (PharoMcpUndo of: first) revertUnlessBuiltOnBy: { later } ] refuseWith: 'of change set 9 needs it'
]

{ #category : 'tests' }
PharoMcpUndoTest >> testRefusesWhatWasChangedSince [

	| first |
	self defineJar: #(  ).
	first := self changesDuring: [ self jar compile: 'lid ^ 1' ].
	self jar compile: 'lid ^ 2'.
	self should: [ self undo: first ] refuseWith: 'SampleJar>>lid was changed since'.
	self assert: (self jar new perform: #lid) equals: 2
]

{ #category : 'tests' }
PharoMcpUndoTest >> testRemovesANewClassAndItsPackage [

	self undo: (self changesDuring: [ self defineJar: #(  ) ]).
	self deny: (Smalltalk globals includesKey: #SampleJar).
	self assert: (PharoMcpPackageState named: self packageName) current isNil
]

{ #category : 'tests' }
PharoMcpUndoTest >> testRevertsARename [

	| jar |
	jar := self defineJar: #(  ).
	self undo: (self changesDuring: [ jar rename: #SamplePot ]).
	self assert: self jar identicalTo: jar
]

{ #category : 'helpers' }
PharoMcpUndoTest >> undo: someChanges [

	(PharoMcpUndo of: someChanges) revertUnlessBuiltOnBy: #(  )
]
