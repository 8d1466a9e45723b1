"
I offer this image's tools, resources and prompts to every connected MCP client.

	McpServer default addTool: (McpTool
		name: 'today'
		description: 'Answer the date'
		handler: [ :args | McpToolResult successText: Date today yyyymmdd ]).
	McpServer default removeTool: 'today'

They are saved with the image. To keep one in your own package, answer it from a class-side method with the pragma `<mcpTool>`, `<mcpResource>` or `<mcpPrompt>`.
"
Class {
	#name : 'McpServer',
	#superclass : 'Object',
	#classVars : [
		'Default'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'accessing' }
McpServer class >> default [

	^ Default ifNil: [ Default := self new ]
]

{ #category : 'prompts' }
McpServer >> addPrompt: aPrompt [
	"Offer aPrompt in place of any prompt with its name, even a built-in one."

	self shelf add: aPrompt as: #prompt.
	^ aPrompt
]

{ #category : 'resources' }
McpServer >> addResource: aResource [
	"Offer aResource in place of any resource with its URI, even a built-in one."

	self shelf add: aResource as: #resource.
	^ aResource
]

{ #category : 'tools' }
McpServer >> addTool: aTool [
	"Offer aTool in place of any tool with its name, even a built-in one."

	self shelf add: aTool as: #tool.
	^ aTool
]

{ #category : 'prompts' }
McpServer >> promptNamed: aString [

	^ (self shelf entryOf: #prompt named: aString) tool copy
]

{ #category : 'prompts' }
McpServer >> promptNames [

	^ self shelf namesOf: #prompt
]

{ #category : 'prompts' }
McpServer >> removePrompt: aName [

	self shelf remove: #prompt named: (McpPrompt checkName: aName)
]

{ #category : 'resources' }
McpServer >> removeResource: aUri [

	self shelf remove: #resource named: (McpResource checkUri: aUri)
]

{ #category : 'tools' }
McpServer >> removeTool: aName [
	"Offer no tool with this name, not even a built-in one."

	self shelf remove: #tool named: (McpTool checkName: aName)
]

{ #category : 'progress' }
McpServer >> reportProgress: done of: total message: aString [
	"Tell the client whose call is running how far it has come."

	PharoMcpJob current ifNotNil: [ :job |
		job request ifNotNil: [ :request |
			request reportProgress: { #done -> done asFloat. #total -> total asFloat. #message -> aString asString } asDictionary ] ]
]

{ #category : 'resources' }
McpServer >> resourceAt: aUri [

	^ (self shelf entryOf: #resource named: aUri) tool copy
]

{ #category : 'resources' }
McpServer >> resourceUris [

	^ self shelf namesOf: #resource
]

{ #category : 'prompts' }
McpServer >> restorePrompt: aName [

	self shelf restore: #prompt named: (McpPrompt checkName: aName)
]

{ #category : 'resources' }
McpServer >> restoreResource: aUri [

	self shelf restore: #resource named: (McpResource checkUri: aUri)
]

{ #category : 'tools' }
McpServer >> restoreTool: aName [
	"Undo #addTool: and #removeTool: for this name, which brings back a built-in tool or one that a pragma declares."

	self shelf restore: #tool named: (McpTool checkName: aName)
]

{ #category : 'private' }
McpServer >> shelf [

	^ PharoMcpToolShelf default
]

{ #category : 'tools' }
McpServer >> toolNamed: aString [

	^ (self shelf entryOf: #tool named: aString) tool copy
]

{ #category : 'tools' }
McpServer >> toolNames [

	^ self shelf namesOf: #tool
]

{ #category : 'tools' }
McpServer >> tools [
	"Answer the tools defined in this image. The built-in ones live in the client."

	^ self toolNames collect: [ :each | self toolNamed: each ]
]
