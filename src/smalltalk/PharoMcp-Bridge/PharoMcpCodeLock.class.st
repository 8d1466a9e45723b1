"
I let one job at a time change code, since Pharo's compiler and class installer are not safe to interleave. A job takes me before it runs code that looks like a change, before it compiles a method, or else at its first change.
Its turn lasts until its changes are kept or rolled back, however it ends. The job that rolls them back has the same request, and shares the turn.
"
Class {
	#name : 'PharoMcpCodeLock',
	#superclass : 'Object',
	#instVars : [
		'owner'
	],
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'testing' }
PharoMcpCodeLock >> isFree [

	^ owner isNil or: [ owner isConcluded ]
]

{ #category : 'testing' }
PharoMcpCodeLock >> isHeldBy: aJob [

	| seen |
	seen := owner.
	(seen isNil or: [ seen isConcluded ]) ifTrue: [ ^ false ].
	^ seen == aJob or: [ aJob request isNotNil and: [ seen request == aJob request ] ]
]

{ #category : 'locking' }
PharoMcpCodeLock >> releaseFor: aRequest [

	(owner isNotNil and: [ owner request == aRequest ]) ifTrue: [ owner := nil ]
]

{ #category : 'locking' }
PharoMcpCodeLock >> takeFor: aJob [

	[ aJob isFinished or: [ self tryFor: aJob ] ] whileFalse: [ (Delay forMilliseconds: 1) wait ]
]

{ #category : 'locking' }
PharoMcpCodeLock >> tryFor: aJob [
	"This needs no mutex: the VM cannot switch processes between an == and an assignment."

	| seen |
	seen := owner.
	(seen isNil or: [ seen isConcluded ]) ifFalse: [ ^ self isHeldBy: aJob ].
	owner == seen ifTrue: [ owner := aJob ].
	^ owner == aJob
]
