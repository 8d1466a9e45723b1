"
I am a request that a person can pick in a chat. My arguments are some `McpPromptArgument`s, or an object schema of strings and enums. My handler gets a Dictionary of strings. It answers a message or several, or a Dictionary with 'messages' and a 'description'. A message is an `McpPromptMessage` or its dictionary, or else a String or an `McpContentItem`, which the user says.

	McpPrompt
		name: 'name-it'
		description: 'Find a better name for a class'
		arguments: { McpPromptArgument required: 'class' description: 'The class to rename' }
		handler: [ :args | 'Suggest three better names for ' , (args at: 'class') ]
"
Class {
	#name : 'McpPrompt',
	#superclass : 'McpOffering',
	#instVars : [
		'arguments'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'instance creation' }
McpPrompt class >> name: aName description: aString arguments: argumentsOrSchema handler: aBlock [

	^ self new
		  setName: aName description: aString handler: aBlock;
		  arguments: argumentsOrSchema;
		  yourself
]

{ #category : 'instance creation' }
McpPrompt class >> name: aName description: aString handler: aBlock [

	^ self name: aName description: aString arguments: #(  ) handler: aBlock
]

{ #category : 'accessing' }
McpPrompt class >> offeringKind [

	^ #prompt
]

{ #category : 'running' }
McpPrompt >> answerTo: aDictionary [

	^ PharoMcpHandlerResult ofPrompt: (self handle: aDictionary)
]

{ #category : 'private' }
McpPrompt >> argument: aName asJson: aProperty required: aBoolean [

	| json |
	(aProperty at: #type) = 'string' ifFalse: [
		McpDefinitionError signal: 'A person types the arguments of a prompt, so ' , aName , ' must be a string or an enum.' ].
	json := { #name -> aName asString. #required -> aBoolean } asDictionary.
	aProperty at: #description ifPresent: [ :text | json at: #description put: text ].
	aProperty at: #enum ifPresent: [ :values | json at: #choices put: values ].
	^ json
]

{ #category : 'accessing' }
McpPrompt >> arguments [

	^ arguments ifNil: [ #(  ) ]
]

{ #category : 'accessing' }
McpPrompt >> arguments: argumentsOrSchema [

	arguments := argumentsOrSchema
]

{ #category : 'private' }
McpPrompt >> argumentsAsJson [

	| schema required |
	schema := self schemaAsJson: self argumentsAsSchema named: 'arguments'.
	required := schema at: #required ifAbsent: [ #(  ) ].
	^ (schema at: #properties) associations asArray collect: [ :each |
		  self argument: each key asJson: each value required: (required includes: each key) ]
]

{ #category : 'private' }
McpPrompt >> argumentsAsSchema [

	(arguments isKindOf: McpSchema) ifTrue: [ ^ arguments ].
	(McpDefinitionError checkList: self arguments as: 'The arguments') do: [ :each |
		(each isKindOf: McpPromptArgument) ifFalse: [
			McpDefinitionError signal: 'Each argument must be an McpPromptArgument, not an instance of ' , each class name , '.' ] ].
	^ McpSchema
		  object: (self arguments asArray collect: [ :each | each name -> (McpSchema string: each description) ])
		  required: (self arguments asArray select: [ :each | each isRequired ] thenCollect: [ :each | each name ])
]

{ #category : 'running' }
McpPrompt >> getWithArguments: aDictionary [
	"Answer a Dictionary with my 'description' and 'messages', or signal that a required argument is missing."

	| answer |
	self argumentsAsJson do: [ :each |
		((each at: #required) and: [ (aDictionary includesKey: (each at: #name)) not ]) ifTrue: [
			Error signal: 'Missing required argument: ' , (each at: #name) ] ].
	answer := self handle: aDictionary.
	(answer isDictionary and: [ (answer includesKey: 'role') not ]) ifTrue: [ ^ answer ].
	^ self class dictionaryOf: {
			  'description' -> description.
			  'messages' -> ((PharoMcpHandlerResult partsOf: answer) collect: [ :each | PharoMcpHandlerResult messageFrom: each ]) }
]

{ #category : 'private' }
McpPrompt >> ownFields [

	^ self argumentsAsJson ifNotEmpty: [ :list | { 'arguments' -> list } ]
]

{ #category : 'accessing' }
McpPrompt >> specification [

	^ super specification
		  at: #arguments put: self argumentsAsJson;
		  yourself
]
