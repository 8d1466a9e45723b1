"
I test adding, removing and restoring tools, resources and prompts.
"
Class {
	#name : 'PharoMcpRegistryTest',
	#superclass : 'TestCase',
	#instVars : [
		'registry'
	],
	#category : 'PharoMcp-Tests-Custom',
	#package : 'PharoMcp-Tests',
	#tag : 'Custom'
}

{ #category : 'helpers' }
PharoMcpRegistryTest >> sample [

	^ McpTool name: 'sample' description: 'A sample' handler: [ 'done' ]
]

{ #category : 'running' }
PharoMcpRegistryTest >> setUp [

	super setUp.
	registry := PharoMcpRegistry new
]

{ #category : 'tests' }
PharoMcpRegistryTest >> testARefusedToolLeavesTheOldOne [

	registry add: self sample as: #tool.
	self should: [ registry add: (McpTool name: 'sample' description: 3 handler: [  ]) as: #tool ] raise: McpDefinitionError.
	self assert: (registry entryOf: #tool named: 'sample') tool description equals: 'A sample'
]

{ #category : 'tests' }
PharoMcpRegistryTest >> testAToolIsNoPrompt [

	self should: [ registry add: self sample as: #prompt ] raise: PharoMcpRefusal
]

{ #category : 'tests' }
PharoMcpRegistryTest >> testEachKindHasItsOwnNames [

	registry add: self sample as: #tool.
	registry add: (McpPrompt name: 'sample' description: 'A sample' handler: [ 'Hello' ]) as: #prompt.
	registry remove: #tool named: 'sample'.
	self assertEmpty: (registry namesOf: #tool).
	self assert: (registry namesOf: #prompt) equals: #( 'sample' ).
	self assertEmpty: (registry asJson at: #removedPrompts)
]

{ #category : 'tests' }
PharoMcpRegistryTest >> testRedefiningChangesTheRevision [

	| first |
	first := (registry add: self sample as: #tool; entryOf: #tool named: 'sample') revision.
	self deny: (registry add: self sample as: #tool; entryOf: #tool named: 'sample') revision equals: first
]

{ #category : 'tests' }
PharoMcpRegistryTest >> testRemovingHidesANameUntilItIsAddedOrRestored [

	registry add: self sample as: #tool; remove: #tool named: 'sample'; remove: #tool named: 'evaluate'.
	self assertEmpty: (registry entriesOf: #tool).
	self assert: (registry asJson at: #removed) equals: #( 'evaluate' 'sample' ).
	registry add: self sample as: #tool; restore: #tool named: 'evaluate'.
	self assertEmpty: (registry asJson at: #removed)
]
