"
I am an operation that a model can call. My handler gets a Dictionary of arguments, which fit my schema, and answers an `McpToolResult`, with or without `^`. An exception in it becomes an error result.

	McpTool
		name: 'shout'
		description: 'Put a text in upper case'
		inputSchema: (McpSchema object: { 'text' -> McpSchema string } required: #( 'text' ))
		handler: [ :args | McpToolResult successText: (args at: 'text') asUppercase ]
"
Class {
	#name : 'McpTool',
	#superclass : 'Object',
	#instVars : [
		'name',
		'title',
		'description',
		'inputSchema',
		'handler',
		'isReadOnly'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'checking' }
McpTool class >> checkName: aName [

	(aName isString and: [
		 (aName size between: 1 and: 46) and: [
			 aName allSatisfy: [ :each | (each codePoint < 128 and: [ each isAlphaNumeric ]) or: [ '_-' includes: each ] ] ] ])
		ifFalse: [
			McpDefinitionError signal: 'A tool name is a string of 1 to 46 letters, digits, _ or -, and ' , (aName printStringLimitedTo: 60) , ' is not.' ].
	^ String withAll: aName
]

{ #category : 'instance creation' }
McpTool class >> name: aName description: aString handler: aBlock [

	^ self name: aName description: aString inputSchema: (McpSchema object: #(  )) handler: aBlock
]

{ #category : 'instance creation' }
McpTool class >> name: aName description: aString inputSchema: aSchema handler: aBlock [

	^ self new setName: aName description: aString inputSchema: aSchema handler: aBlock
]

{ #category : 'accessing' }
McpTool >> beReadOnly [
	"Ask to run without confirmation. That counts once the person approves it in the sidebar."

	isReadOnly := true
]

{ #category : 'accessing' }
McpTool >> description [

	^ description
]

{ #category : 'accessing' }
McpTool >> handler [

	^ handler
]

{ #category : 'accessing' }
McpTool >> inputSchema [

	^ inputSchema
]

{ #category : 'testing' }
McpTool >> isReadOnly [

	^ isReadOnly
]

{ #category : 'accessing' }
McpTool >> name [

	^ name
]

{ #category : 'printing' }
McpTool >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; print: name; nextPut: $)
]

{ #category : 'running' }
McpTool >> runWith: aDictionary [
	"The method that made my handler has returned, so a ^ in it cannot. It means: this is the result."

	| result |
	result := [ handler cull: aDictionary ] on: BlockCannotReturn do: [ :error |
		          error home compiledCode == handler compiledBlock method ifTrue: [ error return: error result ] ifFalse: [ error pass ] ].
	^ McpToolResult from: result
]

{ #category : 'private' }
McpTool >> schemaAsJson [

	| json |
	json := McpSchema asJson: inputSchema at: 'inputSchema'.
	(json at: #type) = 'object' ifFalse: [ McpDefinitionError signal: 'inputSchema must be made with McpSchema object:.' ].
	^ json
]

{ #category : 'initialization' }
McpTool >> setName: aName description: aString inputSchema: aSchema handler: aBlock [

	name := aName.
	description := aString.
	inputSchema := aSchema.
	handler := aBlock.
	isReadOnly := false
]

{ #category : 'accessing' }
McpTool >> specification [
	"Answer what clients are told about me, or signal what is wrong with me."

	| json |
	json := {
		        #name -> (self class checkName: name).
		        #description -> (McpDefinitionError checkText: description as: 'The description').
		        #inputSchema -> self schemaAsJson.
		        #wantsReadOnly -> isReadOnly } asDictionary.
	title ifNotNil: [ json at: #title put: (McpDefinitionError checkText: title as: 'The title') ].
	(handler isBlock and: [ handler numArgs <= 1 ]) ifFalse: [
		McpDefinitionError signal: 'The handler must be a block with one argument.' ].
	^ json
]

{ #category : 'accessing' }
McpTool >> title [

	^ title
]

{ #category : 'accessing' }
McpTool >> title: aString [

	title := aString
]
