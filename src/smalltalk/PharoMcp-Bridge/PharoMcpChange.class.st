"
I am one change to code: what a method, a class, a comment or a package was before, what it is after, and who changed it. Each state is a Dictionary that JSON can hold, or nil where the thing does not exist.

	(PharoMcpChange kind: #package before: nil after: { 'name' -> 'Sketches' } asDictionary) inverse
"
Class {
	#name : 'PharoMcpChange',
	#superclass : 'Object',
	#instVars : [
		'kind',
		'before',
		'after',
		'who',
		'time',
		'changeSet'
	],
	#category : 'PharoMcp-Bridge-Changes',
	#package : 'PharoMcp-Bridge',
	#tag : 'Changes'
}

{ #category : 'instance creation' }
PharoMcpChange class >> fromJson: aDictionary [

	^ self kind: (aDictionary at: 'kind') asSymbol before: (aDictionary at: 'before') after: (aDictionary at: 'after')
]

{ #category : 'instance creation' }
PharoMcpChange class >> kind: aSymbol before: oldState after: newState [

	^ self new setKind: aSymbol before: oldState after: newState
]

{ #category : 'accessing' }
PharoMcpChange >> after [

	^ after
]

{ #category : 'applying' }
PharoMcpChange >> apply [

	self codeState change: before to: after
]

{ #category : 'converting' }
PharoMcpChange >> asJson [

	^ { 'kind' -> kind. 'before' -> before. 'after' -> after. 'who' -> who. 'time' -> time. 'set' -> changeSet } asDictionary
]

{ #category : 'accessing' }
PharoMcpChange >> before [

	^ before
]

{ #category : 'accessing' }
PharoMcpChange >> changeSet: anId [

	changeSet := anId
]

{ #category : 'private' }
PharoMcpChange >> codeState [

	^ PharoMcpCodeState forKind: kind
]

{ #category : 'accessing' }
PharoMcpChange >> inverse [

	^ self class kind: kind before: after after: before
]

{ #category : 'testing' }
PharoMcpChange >> isCurrent [
	"Answer whether the image still is as I left it."

	^ (self codeState currentFor: (after ifNil: [ before ])) = after
]

{ #category : 'testing' }
PharoMcpChange >> isRename [

	^ before isNotNil and: [ (self codeState subjectOf: before) ~= self subject ]
]

{ #category : 'accessing' }
PharoMcpChange >> kind [

	^ kind
]

{ #category : 'accessing' }
PharoMcpChange >> madeBy: aString [

	who := aString.
	time := DateAndTime now asUnixTime
]

{ #category : 'initialization' }
PharoMcpChange >> setKind: aSymbol before: oldState after: newState [

	kind := aSymbol.
	before := oldState.
	after := newState
]

{ #category : 'accessing' }
PharoMcpChange >> subject [

	^ self codeState subjectOf: (after ifNil: [ before ])
]

{ #category : 'accessing' }
PharoMcpChange >> time [

	^ time
]

{ #category : 'accessing' }
PharoMcpChange >> who [

	^ who
]
