"
I offer this image's tools to every connected MCP client.

	McpServer default addTool: (McpTool
		name: 'today'
		description: 'Answer the date'
		handler: [ :args | McpToolResult successText: Date today yyyymmdd ]).
	McpServer default removeTool: 'today'

Tools are saved with the image. To keep one in your own package, answer it from a class-side method with the pragma `<mcpTool>`.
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

{ #category : 'tools' }
McpServer >> addTool: aTool [
	"Offer aTool in place of any tool with its name, even a built-in one."

	self shelf add: aTool.
	^ aTool
]

{ #category : 'tools' }
McpServer >> removeTool: aName [
	"Offer no tool with this name, not even a built-in one."

	self shelf remove: (McpTool checkName: aName)
]

{ #category : 'progress' }
McpServer >> reportProgress: done of: total message: aString [
	"Tell the client whose call is running how far it has come."

	PharoMcpJob current ifNotNil: [ :job |
		job request ifNotNil: [ :request |
			request reportProgress: { #done -> done asFloat. #total -> total asFloat. #message -> aString asString } asDictionary ] ]
]

{ #category : 'tools' }
McpServer >> restoreTool: aName [
	"Undo #addTool: and #removeTool: for this name, which brings back a built-in tool or one that a pragma declares."

	self shelf restore: (McpTool checkName: aName)
]

{ #category : 'private' }
McpServer >> shelf [

	^ PharoMcpToolShelf default
]

{ #category : 'accessing' }
McpServer >> toolNamed: aString [

	^ (self shelf entryNamed: aString) tool copy
]

{ #category : 'accessing' }
McpServer >> toolNames [

	^ self shelf entries keys sorted
]

{ #category : 'accessing' }
McpServer >> tools [
	"Answer the tools defined in this image. The built-in ones live in the client."

	^ self toolNames collect: [ :each | self toolNamed: each ]
]
