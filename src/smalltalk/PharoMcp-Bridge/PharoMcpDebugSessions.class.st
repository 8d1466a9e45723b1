"
I hold the debug sessions, which all clients share, and remember for a while why each one ended.
"
Class {
	#name : 'PharoMcpDebugSessions',
	#superclass : 'Object',
	#instVars : [
		'sessions',
		'endings',
		'lastId',
		'lock'
	],
	#category : 'PharoMcp-Bridge-Debugging',
	#package : 'PharoMcp-Bridge',
	#tag : 'Debugging'
}

{ #category : 'accessing' }
PharoMcpDebugSessions class >> maxSessions [

	^ 4
]

{ #category : 'accessing' }
PharoMcpDebugSessions >> add: aSession [

	lock critical: [
		self forgetEnded.
		sessions size >= self class maxSessions ifTrue: [ self makeRoom ].
		aSession openAs: (lastId := lastId + 1).
		sessions := sessions copyWith: aSession ].
	^ aSession
]

{ #category : 'accessing' }
PharoMcpDebugSessions >> at: anIdOrNil [
	"Without an id, answer the newest session."

	| id |
	lock critical: [ self forgetEnded ].
	id := anIdOrNil ifNil: [ lastId ].
	^ (sessions detect: [ :each | each id = id ] ifNone: [ self refuse: id ]) touch
]

{ #category : 'accessing' }
PharoMcpDebugSessions >> endAllBecause: reason [

	sessions do: [ :each | each endBecause: reason ]
]

{ #category : 'private' }
PharoMcpDebugSessions >> forgetEnded [

	| ended |
	ended := sessions select: [ :each | each isEnded ].
	sessions := sessions copyWithoutAll: ended.
	endings := endings , (ended collect: [ :each | each id -> each ending ]).
	endings := endings last: (endings size min: 100)
]

{ #category : 'initialization' }
PharoMcpDebugSessions >> initialize [

	super initialize.
	sessions := #( ).
	endings := #( ).
	lastId := 0.
	lock := Mutex new
]

{ #category : 'private' }
PharoMcpDebugSessions >> makeRoom [

	| oldest limit |
	limit := 'at most ' , self class maxSessions printString , ' sessions are kept'.
	oldest := (sessions reject: [ :each | each isRunning ]) detectMax: [ :each | each idleMilliseconds ].
	oldest ifNil: [ PharoMcpRefusal signal: 'Every debug session is running, and ' , limit , '. Terminate one.' ].
	oldest endBecause: 'a newer one took its place: ' , limit.
	PharoMcpJob current note: 'Debug session ' , oldest id printString , ' was ended, because ' , limit , '.'
]

{ #category : 'private' }
PharoMcpDebugSessions >> refuse: id [

	| why |
	why := endings
		       detect: [ :each | each key = id ]
		       ifFound: [ :each | 'Debug session ' , id printString , ' has ended, because ' , each value , '.' ]
		       ifNone: [ 'There is no debug session' , (id = 0 ifTrue: [ '' ] ifFalse: [ ' ' , id printString ]) , ' in this run of the image.' ].
	PharoMcpRefusal signal: why , (sessions ifEmpty: [ ' Start a new one.' ] ifNotEmpty: [
			 ' Still open: ' , (', ' join: (sessions collect: [ :each | each id printString ])) , '.' ])
]
