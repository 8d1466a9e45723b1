"
I describe a string that must be one of a few. `McpSchema enum:` makes me.
"
Class {
	#name : 'McpEnumSchema',
	#superclass : 'McpSchema',
	#instVars : [
		'values'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'converting' }
McpEnumSchema >> asJsonAt: path [

	| strings |
	strings := (McpDefinitionError checkList: values as: 'The values of ' , path) asArray collect: [ :each |
		           McpDefinitionError checkText: each as: 'Each value of ' , path ].
	strings ifEmpty: [ McpDefinitionError signal: path , ' must allow at least one value.' ].
	^ (super asJsonAt: path)
		  at: #enum put: strings asOrderedCollection removeDuplicates;
		  yourself
]

{ #category : 'initialization' }
McpEnumSchema >> setValues: strings [

	type := 'string'.
	values := strings
]
