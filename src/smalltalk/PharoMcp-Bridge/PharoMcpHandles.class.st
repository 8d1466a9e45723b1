"
I give objects numbers by which a client can come back to them. I keep the handles that were last made or used, and let the others expire, so that their objects can be collected.

	PharoMcpBridge default handles objectAt: (PharoMcpBridge default handles handleFor: 3 @ 4)
"
Class {
	#name : 'PharoMcpHandles',
	#superclass : 'Object',
	#instVars : [
		'recent',
		'older',
		'last',
		'session',
		'lock'
	],
	#category : 'PharoMcp-Bridge-Inspecting',
	#package : 'PharoMcp-Bridge',
	#tag : 'Inspecting'
}

{ #category : 'accessing' }
PharoMcpHandles class >> capacity [
	"A handle lasts until at least this many others have been made or used."

	^ 2500
]

{ #category : 'accessing' }
PharoMcpHandles >> handleFor: anObject [

	^ lock critical: [
		  self keep: { anObject } at: (last := last + 1).
		  last ]
]

{ #category : 'initialization' }
PharoMcpHandles >> initialize [
	"Start at a number from the clock, so that a handle from before a restart is unlikely to name another object."

	super initialize.
	recent := Dictionary new.
	older := Dictionary new.
	last := PharoMcpClock milliseconds // 100 \\ 900 * 100.
	session := Smalltalk session.
	lock := Mutex new
]

{ #category : 'testing' }
PharoMcpHandles >> isOfAnotherSession [

	^ session ~~ Smalltalk session
]

{ #category : 'private' }
PharoMcpHandles >> keep: aBox at: aHandle [

	recent size >= self class capacity ifTrue: [
		older := recent.
		recent := Dictionary new ].
	recent at: aHandle put: aBox
]

{ #category : 'accessing' }
PharoMcpHandles >> objectAt: aHandle [

	^ lock critical: [
		  | box |
		  box := recent at: aHandle ifAbsent: [ older at: aHandle ifAbsent: [ self refuse: aHandle ] ].
		  self keep: box at: aHandle.
		  box first ]
]

{ #category : 'private' }
PharoMcpHandles >> refuse: aHandle [

	PharoMcpRefusal signal: 'The handle ' , aHandle printString , ' has expired, or was never given. Handles last until '
		, self class capacity printString , ' newer ones are used or the image restarts. Inspect the expression again.'
]
