"
I am one change to code: what a method, a class, a comment or a package was before, what it is after, and who changed it. Each state is a `PharoMcpCodeState`, or nil where the thing does not exist.
(PharoMcpChange from: nil to: (PharoMcpPackageState named: 'Sketches')) inverse
"
Class {
	#name : 'PharoMcpChange',
	#superclass : 'Object',
	#instVars : [
		'before',
		'after',
		'who',
		'time',
		'changeSet',
		'replacedMethod'
	],
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'instance creation' }
PharoMcpChange class >> from: oldState to: newState [

	^ self new setBefore: oldState after: newState
]

{ #category : 'instance creation' }
PharoMcpChange class >> fromJson: aDictionary [

	| stateClass |
	stateClass := PharoMcpCodeState forKind: (aDictionary at: 'kind').
	^ self
		  from: ((aDictionary at: 'before') ifNotNil: [ :json | stateClass fromJson: json ])
		  to: ((aDictionary at: 'after') ifNotNil: [ :json | stateClass fromJson: json ])
]

{ #category : 'accessing' }
PharoMcpChange >> after [

	^ after
]

{ #category : 'applying' }
PharoMcpChange >> apply [

	after ifNil: [ ^ before remove ].
	before ifNil: [ after install ] ifNotNil: [ after installOver: before ]
]

{ #category : 'converting' }
PharoMcpChange >> asJson [

	^ self statesAsJson at: 'who' put: who; at: 'time' put: time; at: 'set' put: changeSet; yourself
]

{ #category : 'accessing' }
PharoMcpChange >> before [

	^ before
]

{ #category : 'accessing' }
PharoMcpChange >> changeSet [

	^ changeSet
]

{ #category : 'accessing' }
PharoMcpChange >> changeSet: anId [

	changeSet := anId
]

{ #category : 'testing' }
PharoMcpChange >> hasEffect [

	^ before ~= after
]

{ #category : 'accessing' }
PharoMcpChange >> inverse [

	^ self class from: after to: before
]

{ #category : 'testing' }
PharoMcpChange >> isCurrent [
	"Answer whether the image still is as I left it."

	^ self state current = after
]

{ #category : 'testing' }
PharoMcpChange >> isRename [

	^ before isNotNil and: [ before subject ~= self subject ]
]

{ #category : 'accessing' }
PharoMcpChange >> kind [

	^ self state kind
]

{ #category : 'accessing' }
PharoMcpChange >> madeBy: aString [

	who := aString.
	time := DateAndTime now asUnixTime
]

{ #category : 'accessing' }
PharoMcpChange >> replacedMethod [
	"Answer the compiled method that I replaced, or nil. It is the way back from an edit that breaks the compiler."

	^ replacedMethod
]

{ #category : 'accessing' }
PharoMcpChange >> replacedMethod: aCompiledMethod [

	replacedMethod := aCompiledMethod
]

{ #category : 'initialization' }
PharoMcpChange >> setBefore: oldState after: newState [

	before := oldState.
	after := newState
]

{ #category : 'private' }
PharoMcpChange >> state [

	^ after ifNil: [ before ]
]

{ #category : 'converting' }
PharoMcpChange >> statesAsJson [

	^ {
		  'kind' -> self kind.
		  'before' -> (before ifNotNil: [ before asJson ]).
		  'after' -> (after ifNotNil: [ after asJson ]) } asDictionary
]

{ #category : 'accessing' }
PharoMcpChange >> subject [

	^ self state subject
]

{ #category : 'accessing' }
PharoMcpChange >> time [

	^ time
]

{ #category : 'accessing' }
PharoMcpChange >> who [

	^ who
]
