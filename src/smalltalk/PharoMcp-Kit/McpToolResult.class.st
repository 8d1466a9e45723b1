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

	^ (self success: items) isError: true
]

{ #category : 'instance creation' }
McpToolResult class >> errorText: aString [

	^ self error: { McpContentItem text: aString }
]

{ #category : 'instance creation' }
McpToolResult class >> from: anAnswer [
	"For short, a handler may answer a string, a content item or some content items."

	(anAnswer isKindOf: self) ifTrue: [ ^ anAnswer ].
	anAnswer isString ifTrue: [ ^ self successText: anAnswer ].
	(anAnswer isKindOf: McpContentItem) ifTrue: [ ^ self success: { anAnswer } ].
	(anAnswer isCollection and: [ anAnswer notEmpty and: [ anAnswer allSatisfy: [ :each | each isKindOf: McpContentItem ] ] ]) ifTrue: [
		^ self success: anAnswer ].
	^ McpDefinitionError signal: 'The handler must answer an McpToolResult, not an instance of ' , anAnswer class name , '.'
]

{ #category : 'instance creation' }
McpToolResult class >> success: items [

	^ self new content: items
]

{ #category : 'instance creation' }
McpToolResult class >> successText: aString [

	^ self success: { McpContentItem text: aString }
]

{ #category : 'converting' }
McpToolResult >> asDictionary [

	^ McpOffering dictionaryOf: {
			  'content' -> (content collect: [ :each | each asDictionary ]).
			  'isError' -> (isError == true ifTrue: [ true ]) }
]

{ #category : 'converting' }
McpToolResult >> asJson [

	^ PharoMcpHandlerResult ofTool: self
]

{ #category : 'accessing' }
McpToolResult >> content [

	^ content
]

{ #category : 'accessing' }
McpToolResult >> content: items [

	(McpDefinitionError checkList: items as: 'The content of a result') do: [ :each |
		(each isKindOf: McpContentItem) ifFalse: [
			McpDefinitionError signal: 'The content of a result must be McpContentItems, not an instance of ' , each class name , '.' ] ].
	content := items asArray
]

{ #category : 'initialization' }
McpToolResult >> initialize [

	super initialize.
	content := #(  ).
	isError := false
]

{ #category : 'accessing' }
McpToolResult >> isError [

	^ isError
]

{ #category : 'accessing' }
McpToolResult >> isError: aBoolean [

	isError := aBoolean
]

{ #category : 'printing' }
McpToolResult >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; nextPutAll: (isError ifTrue: [ 'error' ] ifFalse: [ 'success' ]).
	content do: [ :each | aStream space; print: each ].
	aStream nextPut: $)
]
