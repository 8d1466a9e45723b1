"
My subclasses each know one kind of `PharoMcpChange`: how to describe such a thing, and how to bring the image from one description to another.
"
Class {
	#name : 'PharoMcpCodeState',
	#superclass : 'Object',
	#category : 'PharoMcp-Bridge-Changes',
	#package : 'PharoMcp-Bridge',
	#tag : 'Changes'
}

{ #category : 'applying' }
PharoMcpCodeState class >> change: before to: after [

	self subclassResponsibility
]

{ #category : 'describing' }
PharoMcpCodeState class >> currentFor: aState [
	"Answer how the thing that aState describes is now, or nil if there is no such thing."

	^ self subclassResponsibility
]

{ #category : 'accessing' }
PharoMcpCodeState class >> forKind: aSymbol [

	^ self subclasses detect: [ :each | each kind = aSymbol ] ifNone: [ PharoMcpRefusal signal: 'Unknown kind of change: ' , aSymbol ]
]

{ #category : 'accessing' }
PharoMcpCodeState class >> kind [

	^ self subclassResponsibility
]

{ #category : 'describing' }
PharoMcpCodeState class >> subjectOf: aState [

	^ self kind asString , ' ' , (aState at: 'name')
]
