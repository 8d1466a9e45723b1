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
	#superclass : 'McpOffering',
	#instVars : [
		'inputSchema',
		'isReadOnly'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'instance creation' }
McpTool class >> name: aName description: aString handler: aBlock [

	^ self name: aName description: aString inputSchema: (McpSchema object: #(  )) handler: aBlock
]

{ #category : 'instance creation' }
McpTool class >> name: aName description: aString inputSchema: aSchema handler: aBlock [

	^ self new setName: aName description: aString inputSchema: aSchema handler: aBlock
]

{ #category : 'accessing' }
McpTool class >> offeringKind [

	^ #tool
]

{ #category : 'running' }
McpTool >> answerTo: aDictionary [

	^ (self runWith: aDictionary) asJson
]

{ #category : 'accessing' }
McpTool >> beReadOnly [
	"Ask to run without confirmation. That counts once the person approves it in the sidebar."

	isReadOnly := true
]

{ #category : 'running' }
McpTool >> executeWith: aDictionary [
	"Answer my McpToolResult, which tells of any error in my handler. The arguments are not checked against my schema."

	^ [ self runWith: aDictionary ] on: Error do: [ :error | McpToolResult errorText: (self textOf: error) ]
]

{ #category : 'accessing' }
McpTool >> inputSchema [

	^ inputSchema
]

{ #category : 'accessing' }
McpTool >> inputSchema: aSchema [

	inputSchema := aSchema
]

{ #category : 'testing' }
McpTool >> isReadOnly [

	^ isReadOnly == true
]

{ #category : 'private' }
McpTool >> ownFields [

	^ { 'inputSchema' -> self schemaOrNone asDictionary }
]

{ #category : 'running' }
McpTool >> runWith: aDictionary [

	^ McpToolResult from: (self handle: aDictionary)
]

{ #category : 'private' }
McpTool >> schemaOrNone [

	^ inputSchema ifNil: [ McpSchema object: #(  ) ]
]

{ #category : 'initialization' }
McpTool >> setName: aName description: aString inputSchema: aSchema handler: aBlock [

	self setName: aName description: aString handler: aBlock.
	inputSchema := aSchema.
	isReadOnly := false
]

{ #category : 'accessing' }
McpTool >> specification [

	^ super specification
		  at: #inputSchema put: (self schemaAsJson: self schemaOrNone named: 'inputSchema');
		  at: #wantsReadOnly put: self isReadOnly;
		  yourself
]
