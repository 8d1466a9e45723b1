"
I test a named server beside the default one.
"
Class {
	#name : 'McpServerTest',
	#superclass : 'TestCase',
	#instVars : [
		'server',
		'tool'
	],
	#category : 'PharoMcp-Tests-Custom',
	#package : 'PharoMcp-Tests',
	#tag : 'Custom'
}

{ #category : 'running' }
McpServerTest >> setUp [

	super setUp.
	tool := McpTool name: 'server-sample' description: 'Named' handler: [ 'done' ].
	server := McpServer name: self class name version: '1'.
	server addTool: tool
]

{ #category : 'running' }
McpServerTest >> tearDown [

	server stop.
	McpServer default restoreTool: tool name.
	super tearDown
]

{ #category : 'tests' }
McpServerTest >> testAChangeAfterAddingIsNotOffered [

	tool description: 'Changed'.
	self assert: (server toolNamed: tool name) description equals: 'Named'
]

{ #category : 'tests' }
McpServerTest >> testItKeepsItsToolsToItselfUntilItStarts [

	self assert: (server tools at: tool name) identicalTo: tool.
	self assert: (McpServer default toolNamed: tool name) isNil.
	server start.
	self assert: (McpServer default toolNamed: tool name) identicalTo: tool.
	server stop.
	self assert: (McpServer default toolNamed: tool name) isNil
]

{ #category : 'tests' }
McpServerTest >> testItWithholdsWhatItDoesNotSupport [

	server capabilities supportsTools: false.
	server start.
	self deny: (McpServer default tools includesKey: tool name)
]

{ #category : 'tests' }
McpServerTest >> testTheDefaultServerWins [

	McpServer default addTool: (tool copy description: 'Default').
	server start.
	self assert: (McpServer default toolNamed: tool name) description equals: 'Default'
]

{ #category : 'tests' }
McpServerTest >> testTheDefaultToolsAreAlsoAList [

	| tools |
	server start.
	tools := McpServer default tools.
	self assert: (tools collect: [ :each | each name ]) equals: McpServer default toolNames.
	self assert: tools first identicalTo: (tools at: 1).
	self assert: (tools at: tool name) identicalTo: tool
]
