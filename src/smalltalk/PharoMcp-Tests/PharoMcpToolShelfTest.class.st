"
I test adding, removing and restoring tools.
"
Class {
	#name : 'PharoMcpToolShelfTest',
	#superclass : 'TestCase',
	#instVars : [
		'shelf'
	],
	#category : 'PharoMcp-Tests',
	#package : 'PharoMcp-Tests'
}

{ #category : 'helpers' }
PharoMcpToolShelfTest >> sample [

	^ McpTool name: 'sample' description: 'A sample' handler: [ 'done' ]
]

{ #category : 'running' }
PharoMcpToolShelfTest >> setUp [

	super setUp.
	shelf := PharoMcpToolShelf new
]

{ #category : 'running' }
PharoMcpToolShelfTest >> tearDown [
	"Adding a tool to my shelf told the clients, so tell them the truth again."

	PharoMcpBridge default broadcast: 'toolsChanged' with: PharoMcpToolShelf default asJson.
	super tearDown
]

{ #category : 'tests' }
PharoMcpToolShelfTest >> testARefusedToolLeavesTheOldOne [

	shelf add: self sample.
	self should: [ shelf add: (McpTool name: 'sample' description: nil handler: [  ]) ] raise: McpDefinitionError.
	self assert: (shelf entryNamed: 'sample') tool description equals: 'A sample'
]

{ #category : 'tests' }
PharoMcpToolShelfTest >> testRedefiningChangesTheRevision [

	| first |
	first := (shelf add: self sample; entryNamed: 'sample') revision.
	self deny: (shelf add: self sample; entryNamed: 'sample') revision equals: first
]

{ #category : 'tests' }
PharoMcpToolShelfTest >> testRemovingHidesANameUntilItIsAddedOrRestored [

	shelf add: self sample; remove: 'sample'; remove: 'evaluate'.
	self assertEmpty: shelf entries.
	self assert: (shelf asJson at: #removed) equals: #( 'evaluate' 'sample' ).
	shelf add: self sample; restore: 'evaluate'.
	self assertEmpty: (shelf asJson at: #removed)
]
