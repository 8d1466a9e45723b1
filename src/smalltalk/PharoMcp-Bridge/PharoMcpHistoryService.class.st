"
I list change sets and undo them.
"
Class {
	#name : 'PharoMcpHistoryService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'requests' }
PharoMcpHistoryService >> changeSets [

	<request: 'changeSets'>
	| sets |
	sets := (request at: 'id' ifAbsent: [ nil ])
		        ifNil: [ self history sets reversed ]
		        ifNotNil: [ :id | { self history setWithId: id } ].
	^ (sets first: (sets size min: (request at: 'last'))) collect: [ :each | each asJsonWithUpTo: (request at: 'changesEach') ]
]

{ #category : 'private' }
PharoMcpHistoryService >> history [

	^ self bridge history
]

{ #category : 'private' }
PharoMcpHistoryService >> lastUndoable [

	self bridge recorder hasMissedLastChange ifTrue: [
		PharoMcpRefusal signal: 'Nothing was undone: the last change could not be recorded. To undo an earlier change set, give its id.' ].
	^ self history lastUndoable
]

{ #category : 'requests' }
PharoMcpHistoryService >> undo [

	<request: 'undo'>
	^ self history atomically: [
		  | set later revert values |
		  set := (request at: 'id' ifAbsent: [ nil ]) ifNil: [ self lastUndoable ] ifNotNil: [ :id | self history setWithId: id ].
		  set isInForce ifFalse: [
			  PharoMcpRefusal signal: 'Change set ' , set id printString , ' was already undone by ' , set undoneBy id printString , '.' ].
		  later := self history sets select: [ :each | each id > set id and: [ each isInForce and: [ each isUndo not ] ] ].
		  revert := [ (PharoMcpUndo of: set changes) isRedo: set isRedoneByUndo; revertUnlessBuiltOnBy: later ].
		  values := set variableValues ifNotNil: [ :carried | carried inverse ].
		  values ifNil: revert ifNotNil: [ values keepDuring: revert ].
		  (self history setOf: request) ifNil: [ set markUndoneBy: set ] ifNotNil: [ :undo | undo markAsUndoing: set; variableValues: values ].
		  set asJsonWithUpTo: 200 ]
]
