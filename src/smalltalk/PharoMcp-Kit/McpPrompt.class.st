"
I am a request that a person can pick in a chat. My handler gets a Dictionary of strings, and answers a String, or a collection of Strings and `McpContentItem`s.

	McpPrompt
		name: 'name-it'
		description: 'Find a better name for a class'
		arguments: (McpSchema object: { 'class' -> McpSchema string } required: #( 'class' ))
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
McpPrompt class >> name: aName description: aString arguments: aSchema handler: aBlock [

	^ self new
		  setName: aName description: aString handler: aBlock;
		  setArguments: aSchema
]

{ #category : 'instance creation' }
McpPrompt class >> name: aName description: aString handler: aBlock [

	^ self name: aName description: aString arguments: (McpSchema object: #(  )) handler: aBlock
]

{ #category : 'accessing' }
McpPrompt class >> offeringKind [

	^ #prompt
]

{ #category : 'running' }
McpPrompt >> answerTo: aDictionary [

	| answer parts |
	answer := self handle: aDictionary.
	parts := (answer isCollection and: [ (answer isString or: [ answer isText ]) not ]) ifTrue: [ answer asArray ] ifFalse: [ { answer } ].
	^ parts collect: [ :each | (self itemFrom: each) asJson ]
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

	^ arguments
]

{ #category : 'private' }
McpPrompt >> argumentsAsJson [

	| schema required |
	schema := self schemaAsJson: arguments named: 'arguments'.
	required := schema at: #required ifAbsent: [ #(  ) ].
	^ (schema at: #properties) associations asArray collect: [ :each |
		  self argument: each key asJson: each value required: (required includes: each key) ]
]

{ #category : 'private' }
McpPrompt >> itemFrom: anObject [

	(anObject isKindOf: McpContentItem) ifTrue: [ ^ anObject ].
	(anObject isString or: [ anObject isText ]) ifTrue: [ ^ McpContentItem text: anObject ].
	^ McpDefinitionError signal: 'The handler must answer Strings or McpContentItems, not an instance of ' , anObject class name , '.'
]

{ #category : 'initialization' }
McpPrompt >> setArguments: aSchema [

	arguments := aSchema
]

{ #category : 'accessing' }
McpPrompt >> specification [

	^ super specification
		  at: #arguments put: self argumentsAsJson;
		  yourself
]
