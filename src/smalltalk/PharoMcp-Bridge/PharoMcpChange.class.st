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
		'time'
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

	(PharoMcpCodeState forKind: kind) change: before to: after
]

{ #category : 'converting' }
PharoMcpChange >> asJson [

	^ { 'kind' -> kind. 'before' -> before. 'after' -> after. 'who' -> who. 'time' -> time } asDictionary
]

{ #category : 'accessing' }
PharoMcpChange >> before [

	^ before
]

{ #category : 'accessing' }
PharoMcpChange >> inverse [

	^ self class kind: kind before: after after: before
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
PharoMcpChange >> who [

	^ who
]
