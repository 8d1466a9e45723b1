"
I am one turn in the conversation that a prompt begins: a role, which is 'user' or 'assistant', and an `McpContentItem`.

	{ McpPromptMessage user: 'Name a colour'. McpPromptMessage assistant: 'Teal'. McpPromptMessage user: 'Another' }
"
Class {
	#name : 'McpPromptMessage',
	#superclass : 'Object',
	#instVars : [
		'role',
		'content'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'instance creation' }
McpPromptMessage class >> assistant: aString [

	^ self role: 'assistant' content: (McpContentItem text: aString)
]

{ #category : 'instance creation' }
McpPromptMessage class >> role: aString content: anItem [

	^ self new role: aString; content: anItem; yourself
]

{ #category : 'instance creation' }
McpPromptMessage class >> user: aString [

	^ self role: 'user' content: (McpContentItem text: aString)
]

{ #category : 'converting' }
McpPromptMessage >> asDictionary [

	| item |
	item := content isString ifTrue: [ McpContentItem text: content ] ifFalse: [ content ].
	^ McpOffering dictionaryOf: { 'role' -> role. 'content' -> (item ifNotNil: [ item asDictionary ]) }
]

{ #category : 'accessing' }
McpPromptMessage >> content [

	^ content
]

{ #category : 'accessing' }
McpPromptMessage >> content: anItem [

	content := anItem
]

{ #category : 'accessing' }
McpPromptMessage >> role [

	^ role
]

{ #category : 'accessing' }
McpPromptMessage >> role: aString [

	role := aString
]
