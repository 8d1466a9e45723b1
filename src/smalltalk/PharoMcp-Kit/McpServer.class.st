"
I offer this image's tools, resources and prompts to every connected MCP client. What the default server has is offered at once.

	McpServer default addTool: (McpTool
		name: 'today'
		description: 'Answer the date'
		handler: [ :args | McpToolResult successText: Date today yyyymmdd ]).
	McpServer default removeTool: 'today'

A server made with `name:version:` has its own, which are offered from `start` until `stop`.

They are saved with the image. To keep one in your own package, answer it from a class-side method with the pragma `<mcpTool>`, `<mcpResource>` or `<mcpPrompt>`.
"
Class {
	#name : 'McpServer',
	#superclass : 'Object',
	#instVars : [
		'name',
		'version',
		'capabilities',
		'transport',
		'ownRegistry'
	],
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

{ #category : 'instance creation' }
McpServer class >> name: aName version: aVersion [

	^ self new useOwnRegistry; name: aName; version: aVersion; yourself
]

{ #category : 'prompts' }
McpServer >> addPrompt: aPrompt [
	"Offer aPrompt in place of any prompt with its name, even a built-in one."

	self registry add: aPrompt as: #prompt.
	^ aPrompt
]

{ #category : 'resources' }
McpServer >> addResource: aResource [
	"Offer aResource in place of any resource with its URI, even a built-in one."

	self registry add: aResource as: #resource.
	^ aResource
]

{ #category : 'resources' }
McpServer >> addResourceTemplate: aTemplate [

	^ self addResource: aTemplate
]

{ #category : 'tools' }
McpServer >> addTool: aTool [
	"Offer aTool in place of any tool with its name, even a built-in one."

	self registry add: aTool as: #tool.
	^ aTool
]

{ #category : 'private' }
McpServer >> all: aKind [

	^ (self registry namesOf: aKind) collect: [ :each | each -> (self find: aKind named: each) ]
]

{ #category : 'accessing' }
McpServer >> capabilities [

	^ capabilities ifNil: [ capabilities := McpServerCapabilities new ]
]

{ #category : 'accessing' }
McpServer >> capabilities: someCapabilities [

	capabilities := someCapabilities
]

{ #category : 'private' }
McpServer >> find: aKind named: aString [

	^ (self registry entriesOf: aKind) at: aString ifPresent: [ :entry | entry definition ]
]

{ #category : 'testing' }
McpServer >> isInitialized [
	"Pharo MCP greets each client itself, so I am ready as soon as it offers me."

	^ self isRunning and: [ PharoMcpBridge default isRunning ]
]

{ #category : 'testing' }
McpServer >> isRunning [

	^ self registry isOffered
]

{ #category : 'accessing' }
McpServer >> name [

	^ name ifNil: [ McpConstants mcpServerName ]
]

{ #category : 'accessing' }
McpServer >> name: aString [

	name := aString
]

{ #category : 'prompts' }
McpServer >> promptNamed: aString [

	^ self find: #prompt named: aString
]

{ #category : 'prompts' }
McpServer >> promptNames [

	^ self registry namesOf: #prompt
]

{ #category : 'prompts' }
McpServer >> prompts [

	^ OrderedDictionary newFrom: (self all: #prompt)
]

{ #category : 'prompts' }
McpServer >> removePrompt: aName [

	self registry remove: #prompt named: (McpPrompt checkName: aName)
]

{ #category : 'resources' }
McpServer >> removeResource: aUri [

	self registry remove: #resource named: (McpResource checkUri: aUri)
]

{ #category : 'tools' }
McpServer >> removeTool: aName [
	"The default server then offers no tool with this name, not even a built-in one. A named server drops only its own."

	self registry remove: #tool named: (McpTool checkName: aName)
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

	^ (self registry entryOf: #resource named: aUri) definition
]

{ #category : 'resources' }
McpServer >> resourceAtUri: aUri [

	^ self find: #resource named: aUri
]

{ #category : 'resources' }
McpServer >> resources [

	^ OrderedDictionary newFrom: ((self all: #resource) reject: [ :each | each key includes: ${ ])
]

{ #category : 'resources' }
McpServer >> resourceTemplates [

	^ OrderedDictionary newFrom: ((self all: #resource) select: [ :each | each key includes: ${ ])
]

{ #category : 'resources' }
McpServer >> resourceUris [

	^ self registry namesOf: #resource
]

{ #category : 'prompts' }
McpServer >> restorePrompt: aName [

	self registry restore: #prompt named: (McpPrompt checkName: aName)
]

{ #category : 'resources' }
McpServer >> restoreResource: aUri [

	self registry restore: #resource named: (McpResource checkUri: aUri)
]

{ #category : 'tools' }
McpServer >> restoreTool: aName [
	"Undo #addTool: and #removeTool: for this name, which brings back a built-in tool or one that a pragma declares."

	self registry restore: #tool named: (McpTool checkName: aName)
]

{ #category : 'private' }
McpServer >> registry [

	^ ownRegistry ifNil: [ PharoMcpBridge default registry ]
]

{ #category : 'running' }
McpServer >> start [
	"Offer what I have, in place of any started server with my name: a script that is run again replaces its server."

	ownRegistry ifNotNil: [ PharoMcpBridge default registry include: ownRegistry named: self name kinds: self capabilities kinds ]
]

{ #category : 'running' }
McpServer >> stop [

	ownRegistry
		ifNil: [ self tell: 'The default server is always on. One that is made with McpServer name:version: can be stopped.' ]
		ifNotNil: [ PharoMcpBridge default registry exclude: ownRegistry ]
]

{ #category : 'private' }
McpServer >> tell: aString [

	PharoMcpJob current ifNil: [ Transcript crShow: aString ] ifNotNil: [ :job | job note: aString ]
]

{ #category : 'tools' }
McpServer >> toolNamed: aString [

	^ self find: #tool named: aString
]

{ #category : 'tools' }
McpServer >> toolNames [

	^ self registry namesOf: #tool
]

{ #category : 'tools' }
McpServer >> tools [
	"Answer a dictionary by name. The built-in tools are not in it, as they live in the client."

	^ (ownRegistry ifNil: [ McpToolDictionary ] ifNotNil: [ OrderedDictionary ]) newFrom: (self all: #tool)
]

{ #category : 'accessing' }
McpServer >> transport [

	^ transport
]

{ #category : 'accessing' }
McpServer >> transport: aTransport [

	transport := aTransport.
	aTransport ifNotNil: [ self tell: McpTransport advice , ' This one is not used.' ]
]

{ #category : 'initialization' }
McpServer >> useOwnRegistry [

	ownRegistry := PharoMcpRegistry new
]

{ #category : 'accessing' }
McpServer >> version [

	^ version ifNil: [ McpConstants mcpServerVersion ]
]

{ #category : 'accessing' }
McpServer >> version: aString [

	version := aString
]
