"
I let one job at a time change code, since Pharo's compiler and class installer are not safe to interleave. A job takes me before it runs code that looks like a change, or else at its first change, and keeps me until it finishes, however it does.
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

{ #category : 'locking' }
PharoMcpCodeLock >> takeFor: aJob [

	[ aJob isFinished or: [ self tryFor: aJob ] ] whileFalse: [ (Delay forMilliseconds: 1) wait ]
]

{ #category : 'private' }
PharoMcpCodeLock >> tryFor: aJob [
	"This needs no mutex: the VM cannot switch processes between an == and an assignment."

	| seen |
	seen := owner.
	(seen isNil or: [ seen == aJob or: [ seen isFinished ] ]) ifFalse: [ ^ false ].
	owner == seen ifTrue: [ owner := aJob ].
	^ owner == aJob
]
