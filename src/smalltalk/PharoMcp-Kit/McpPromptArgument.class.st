"
I am something that a person types in when they pick a prompt.

	McpPromptArgument required: 'class' description: 'The class to rename'.
	McpPromptArgument name: 'tone' description: 'Formal or playful'
"
Class {
	#name : 'McpPromptArgument',
	#superclass : 'Object',
	#instVars : [
		'name',
		'description',
		'required'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'instance creation' }
McpPromptArgument class >> name: aName description: aString [

	^ self name: aName description: aString required: false
]

{ #category : 'instance creation' }
McpPromptArgument class >> name: aName description: aString required: aBoolean [

	^ self new name: aName; description: aString; required: aBoolean; yourself
]

{ #category : 'instance creation' }
McpPromptArgument class >> required: aName description: aString [

	^ self name: aName description: aString required: true
]

{ #category : 'converting' }
McpPromptArgument >> asDictionary [

	^ McpOffering dictionaryOf: { 'name' -> name. 'description' -> description. 'required' -> self required }
]

{ #category : 'accessing' }
McpPromptArgument >> description [

	^ description
]

{ #category : 'accessing' }
McpPromptArgument >> description: aString [

	description := aString
]

{ #category : 'testing' }
McpPromptArgument >> isRequired [

	^ self required
]

{ #category : 'accessing' }
McpPromptArgument >> name [

	^ name
]

{ #category : 'accessing' }
McpPromptArgument >> name: aString [

	name := aString
]

{ #category : 'accessing' }
McpPromptArgument >> required [

	^ required ifNil: [ false ]
]

{ #category : 'accessing' }
McpPromptArgument >> required: aBoolean [

	required := aBoolean
]
