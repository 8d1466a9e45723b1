"
I test adding, removing and restoring tools, resources and prompts.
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

{ #category : 'tests' }
PharoMcpToolShelfTest >> testARefusedToolLeavesTheOldOne [

	shelf add: self sample as: #tool.
	self should: [ shelf add: (McpTool name: 'sample' description: 3 handler: [  ]) as: #tool ] raise: McpDefinitionError.
	self assert: (shelf entryOf: #tool named: 'sample') tool description equals: 'A sample'
]

{ #category : 'tests' }
PharoMcpToolShelfTest >> testAToolIsNoPrompt [

	self should: [ shelf add: self sample as: #prompt ] raise: PharoMcpRefusal
]

{ #category : 'tests' }
PharoMcpToolShelfTest >> testEachKindHasItsOwnNames [

	shelf add: self sample as: #tool.
	shelf add: (McpPrompt name: 'sample' description: 'A sample' handler: [ 'Hello' ]) as: #prompt.
	shelf remove: #tool named: 'sample'.
	self assertEmpty: (shelf namesOf: #tool).
	self assert: (shelf namesOf: #prompt) equals: #( 'sample' ).
	self assertEmpty: (shelf asJson at: #removedPrompts)
]

{ #category : 'tests' }
PharoMcpToolShelfTest >> testRedefiningChangesTheRevision [

	| first |
	first := (shelf add: self sample as: #tool; entryOf: #tool named: 'sample') revision.
	self deny: (shelf add: self sample as: #tool; entryOf: #tool named: 'sample') revision equals: first
]

{ #category : 'tests' }
PharoMcpToolShelfTest >> testRemovingHidesANameUntilItIsAddedOrRestored [

	shelf add: self sample as: #tool; remove: #tool named: 'sample'; remove: #tool named: 'evaluate'.
	self assertEmpty: (shelf entriesOf: #tool).
	self assert: (shelf asJson at: #removed) equals: #( 'evaluate' 'sample' ).
	shelf add: self sample as: #tool; restore: #tool named: 'evaluate'.
	self assertEmpty: (shelf asJson at: #removed)
]
