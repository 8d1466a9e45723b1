"
I am what a tool's handler answers: some content, and whether it tells of an error.

	McpToolResult successText: 'Saved'.
	McpToolResult error: { McpContentItem text: 'Not saved'. McpContentItem text: 'The disk is full' }
"
Class {
	#name : 'McpToolResult',
	#superclass : 'Object',
	#instVars : [
		'content',
		'isError'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'instance creation' }
McpToolResult class >> error: items [

	^ self new setContent: items isError: true
]

{ #category : 'instance creation' }
McpToolResult class >> errorText: aString [

	^ self error: { McpContentItem text: aString }
]

{ #category : 'instance creation' }
McpToolResult class >> from: anAnswer [
	"A handler may answer a plain string for short."

	(anAnswer isKindOf: self) ifTrue: [ ^ anAnswer ].
	anAnswer isString ifTrue: [ ^ self successText: anAnswer ].
	^ McpDefinitionError signal: 'The handler must answer an McpToolResult, not an instance of ' , anAnswer class name , '.'
]

{ #category : 'instance creation' }
McpToolResult class >> success: items [

	^ self new setContent: items isError: false
]

{ #category : 'instance creation' }
McpToolResult class >> successText: aString [

	^ self success: { McpContentItem text: aString }
]

{ #category : 'converting' }
McpToolResult >> asJson [

	^ { #content -> (content collect: [ :each | each asJson ]). #isError -> isError } asDictionary
]

{ #category : 'accessing' }
McpToolResult >> content [

	^ content
]

{ #category : 'testing' }
McpToolResult >> isError [

	^ isError
]

{ #category : 'printing' }
McpToolResult >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; nextPutAll: (isError ifTrue: [ 'error' ] ifFalse: [ 'success' ]).
	content do: [ :each | aStream space; print: each ].
	aStream nextPut: $)
]

{ #category : 'initialization' }
McpToolResult >> setContent: items isError: aBoolean [

	content := (McpDefinitionError checkList: items as: 'The content of a result') asArray.
	isError := aBoolean.
	content do: [ :each |
		(each isKindOf: McpContentItem) ifFalse: [
			McpDefinitionError signal: 'The content of a result must be McpContentItems, not an instance of ' , each class name , '.' ] ]
]
