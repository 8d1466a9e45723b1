"
I test what a prompt takes as arguments, and what its handler may answer.
"
Class {
	#name : 'McpPromptTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests-Custom',
	#package : 'PharoMcp-Tests',
	#tag : 'Custom'
}

{ #category : 'helpers' }
McpPromptTest >> promptAnswering: anObject [

	^ McpPrompt name: 'sample' description: 'A sample' arguments: { McpPromptArgument required: 'who' description: nil } handler: [ anObject ]
]

{ #category : 'tests' }
McpPromptTest >> testAMissingArgumentIsNamed [

	self should: [ (self promptAnswering: 'Hi') getWithArguments: Dictionary new ] raise: Error withExceptionDo: [ :error |
		self assert: error messageText equals: 'Missing required argument: who' ]
]

{ #category : 'tests' }
McpPromptTest >> testBadArgumentsAreRefused [

	| twice |
	twice := McpPromptArgument name: 'a' description: 'A'.
	{ #( 'who' ). { twice. twice }. { McpPromptArgument new }. twice } do: [ :each |
		self should: [ ((self promptAnswering: 'Hi') arguments: each) specification ] raise: McpDefinitionError ]
]

{ #category : 'tests' }
McpPromptTest >> testEveryKindOfAnswerBecomesMessages [

	{ 'Hi'. McpContentItem text: 'Hi'. McpPromptMessage user: 'Hi'. (McpPromptMessage user: 'Hi') asDictionary } do: [ :each |
		| result |
		result := (self promptAnswering: each) getWithArguments: { 'who' -> 'me' } asDictionary.
		self assert: (result at: 'description') equals: 'A sample'.
		self assert: ((result at: 'messages') first at: 'role') equals: 'user'.
		self assert: (((result at: 'messages') first at: 'content') at: 'text') equals: 'Hi' ]
]
