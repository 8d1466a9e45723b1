"
I describe a method, a class, a comment or a package at one moment, by value: I hold names and source, and no live code. A `PharoMcpChange` has one of me for before and one for after.
The names of my subclasses' instance variables are the keys in JSON, and so part of the wire protocol and of the journal's format.
"
Class {
	#name : 'PharoMcpCodeState',
	#superclass : 'Object',
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'accessing' }
PharoMcpCodeState class >> forKind: aSymbol [

	^ self subclasses detect: [ :each | each kind = aSymbol ] ifNone: [ PharoMcpRefusal signal: 'Unknown kind of change: ' , aSymbol ]
]

{ #category : 'instance creation' }
PharoMcpCodeState class >> fromJson: aDictionary [

	^ self new setJson: aDictionary
]

{ #category : 'accessing' }
PharoMcpCodeState class >> kind [

	^ self subclassResponsibility
]

{ #category : 'comparing' }
PharoMcpCodeState >> = anObject [

	^ self class == anObject class and: [ (1 to: self class instSize) allSatisfy: [ :index | (self instVarAt: index) = (anObject instVarAt: index) ] ]
]

{ #category : 'converting' }
PharoMcpCodeState >> asJson [

	| json |
	json := Dictionary new: self class instSize.
	self class instVarNames withIndexDo: [ :key :index | json at: key put: (self instVarAt: index) ].
	^ json
]

{ #category : 'accessing' }
PharoMcpCodeState >> current [
	"Answer the state that my subject has in the image now, or nil if it does not exist."

	^ self subclassResponsibility
]

{ #category : 'comparing' }
PharoMcpCodeState >> hash [

	^ self subject hash
]

{ #category : 'applying' }
PharoMcpCodeState >> install [
	"Make the image match me."

	self subclassResponsibility
]

{ #category : 'applying' }
PharoMcpCodeState >> installOver: anEarlierState [

	self install
]

{ #category : 'accessing' }
PharoMcpCodeState >> kind [

	^ self class kind
]

{ #category : 'printing' }
PharoMcpCodeState >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; nextPutAll: self subject; nextPut: $)
]

{ #category : 'applying' }
PharoMcpCodeState >> remove [
	"Remove my subject from the image."

	self subclassResponsibility
]

{ #category : 'initialization' }
PharoMcpCodeState >> setJson: aDictionary [

	self class instVarNames withIndexDo: [ :key :index | self instVarAt: index put: (aDictionary at: key ifAbsent: [ nil ]) ]
]

{ #category : 'accessing' }
PharoMcpCodeState >> subject [
	"Answer a few words that name what I describe, such as Point>>x."

	^ self subclassResponsibility
]
