"
I am signalled for a tool, a resource, a prompt, a schema or a result that clients could not use.
"
Class {
	#name : 'McpDefinitionError',
	#superclass : 'Error',
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'checking' }
McpDefinitionError class >> checkList: aCollection as: what [

	(aCollection isCollection and: [ aCollection isString not ]) ifFalse: [
		self signal: what , ' must be a collection, not an instance of ' , aCollection class name , '.' ].
	^ aCollection
]

{ #category : 'checking' }
McpDefinitionError class >> checkText: aString as: what [

	(PharoMcpHandlerResult isText: aString) ifFalse: [
		self signal: what , ' must be a string, not an instance of ' , aString class name , '.' ].
	aString size > 10000 ifTrue: [ self signal: what , ' must have at most 10000 characters.' ].
	^ aString asString copy
]
