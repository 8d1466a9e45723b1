"
I describe the comment of a class.
"
Class {
	#name : 'PharoMcpCommentState',
	#superclass : 'PharoMcpCodeState',
	#category : 'PharoMcp-Bridge-Changes',
	#package : 'PharoMcp-Bridge',
	#tag : 'Changes'
}

{ #category : 'applying' }
PharoMcpCommentState class >> change: before to: after [

	(PharoMcpNames classNamed: (after at: 'className')) comment: (after at: 'text')
]

{ #category : 'describing' }
PharoMcpCommentState class >> currentFor: aState [

	| name |
	name := aState at: 'className'.
	^ self of: (PharoMcpNames classNamed: name ifAbsent: [ ^ self of: '' in: name ]) comment in: name
]

{ #category : 'accessing' }
PharoMcpCommentState class >> kind [

	^ #comment
]

{ #category : 'describing' }
PharoMcpCommentState class >> of: aComment in: aClassName [

	^ { 'className' -> aClassName. 'text' -> (aComment ifNil: [ '' ]) asString } asDictionary
]

{ #category : 'describing' }
PharoMcpCommentState class >> subjectOf: aState [

	^ 'the comment of ' , (aState at: 'className')
]
