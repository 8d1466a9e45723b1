"
I describe a tool's arguments, and become JSON Schema. I am checked when the tool is added.

	McpSchema
		object: {
			'city' -> (McpSchema string: 'Where to go').
			'nights' -> McpSchema integer.
			'meals' -> (McpSchema array: (McpSchema enum: #( 'breakfast' 'dinner' ))) }
		required: #( 'city' )
"
Class {
	#name : 'McpSchema',
	#superclass : 'Object',
	#instVars : [
		'type',
		'description'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'composites' }
McpSchema class >> array: aSchema [

	^ McpArraySchema new setItems: aSchema
]

{ #category : 'converting' }
McpSchema class >> asJson: aSchema at: path [

	(aSchema isKindOf: McpSchema) ifFalse: [
		McpDefinitionError signal: path , ' must be an McpSchema, not an instance of ' , aSchema class name , '.' ].
	(path occurrencesOf: $/) > 20 ifTrue: [ McpDefinitionError signal: 'A schema may nest at most 20 levels deep.' ].
	^ aSchema asJsonAt: path
]

{ #category : 'primitives' }
McpSchema class >> boolean [

	^ McpSchema new setType: 'boolean'
]

{ #category : 'primitives' }
McpSchema class >> boolean: aDescription [

	^ self boolean description: aDescription
]

{ #category : 'composites' }
McpSchema class >> enum: strings [

	^ McpEnumSchema new setValues: strings
]

{ #category : 'primitives' }
McpSchema class >> integer [

	^ McpSchema new setType: 'integer'
]

{ #category : 'primitives' }
McpSchema class >> integer: aDescription [

	^ self integer description: aDescription
]

{ #category : 'primitives' }
McpSchema class >> number [

	^ McpSchema new setType: 'number'
]

{ #category : 'primitives' }
McpSchema class >> number: aDescription [

	^ self number description: aDescription
]

{ #category : 'composites' }
McpSchema class >> object: associations [

	^ self object: associations required: #(  )
]

{ #category : 'composites' }
McpSchema class >> object: associations required: names [

	^ McpObjectSchema new setProperties: associations required: names
]

{ #category : 'primitives' }
McpSchema class >> string [

	^ McpSchema new setType: 'string'
]

{ #category : 'primitives' }
McpSchema class >> string: aDescription [

	^ self string description: aDescription
]

{ #category : 'converting' }
McpSchema >> asJsonAt: path [

	| json |
	type ifNil: [ McpDefinitionError signal: path , ' has no type. Make it with a message such as McpSchema string.' ].
	json := OrderedDictionary new.
	json at: #type put: type.
	description ifNotNil: [ json at: #description put: (McpDefinitionError checkText: description as: 'The description of ' , path) ].
	^ json
]

{ #category : 'accessing' }
McpSchema >> description [

	^ description
]

{ #category : 'accessing' }
McpSchema >> description: aString [

	description := aString
]

{ #category : 'initialization' }
McpSchema >> setType: aString [

	type := aString
]
