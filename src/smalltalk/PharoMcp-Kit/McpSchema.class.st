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
		'description',
		'members',
		'requiredNames',
		'itemSchema',
		'choices'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'composites' }
McpSchema class >> array: aSchema [

	^ McpArraySchema new type: 'array'; items: aSchema; yourself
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

	^ McpSchema new type: 'boolean'
]

{ #category : 'primitives' }
McpSchema class >> boolean: aDescription [

	^ self boolean description: aDescription
]

{ #category : 'composites' }
McpSchema class >> enum: strings [

	^ McpEnumSchema new type: 'string'; enum: strings; yourself
]

{ #category : 'primitives' }
McpSchema class >> integer [

	^ McpSchema new type: 'integer'
]

{ #category : 'primitives' }
McpSchema class >> integer: aDescription [

	^ self integer description: aDescription
]

{ #category : 'primitives' }
McpSchema class >> number [

	^ McpSchema new type: 'number'
]

{ #category : 'primitives' }
McpSchema class >> number: aDescription [

	^ self number description: aDescription
]

{ #category : 'composites' }
McpSchema class >> object: associations [

	^ McpObjectSchema new type: 'object'; properties: associations; yourself
]

{ #category : 'composites' }
McpSchema class >> object: associations required: names [

	^ (self object: associations) required: names
]

{ #category : 'primitives' }
McpSchema class >> string [

	^ McpSchema new type: 'string'
]

{ #category : 'primitives' }
McpSchema class >> string: aDescription [

	^ self string description: aDescription
]

{ #category : 'converting' }
McpSchema >> asDictionary [
	"Answer my JSON Schema, unchecked."

	| json |
	json := McpOffering dictionaryOf: { 'type' -> type. 'description' -> description }.
	self properties ifNotNil: [ :all |
		json at: 'properties' put: (OrderedDictionary newFrom: (all associations collect: [ :each | each key -> each value asDictionary ])) ].
	requiredNames ifNotNil: [ json at: 'required' put: requiredNames asArray ].
	itemSchema ifNotNil: [ json at: 'items' put: itemSchema asDictionary ].
	choices ifNotNil: [ json at: 'enum' put: choices asArray ].
	^ json
]

{ #category : 'converting' }
McpSchema >> asJsonAt: path [

	| json |
	json := OrderedDictionary new.
	json at: #type put: (self typeAt: path).
	description ifNotNil: [ json at: #description put: (McpDefinitionError checkText: description as: 'The description of ' , path) ].
	(type = 'object' or: [ members isNotNil ]) ifTrue: [
		json at: #properties put: (self propertiesAt: path).
		(self requiredAmong: (json at: #properties) at: path) ifNotEmpty: [ :names | json at: #required put: names ] ].
	(type = 'array' or: [ itemSchema isNotNil ]) ifTrue: [ json at: #items put: (McpSchema asJson: itemSchema at: path , '/items') ].
	choices ifNotNil: [ json at: #enum put: (self choicesAt: path) ].
	^ json
]

{ #category : 'private' }
McpSchema >> choicesAt: path [

	| values |
	values := (McpDefinitionError checkList: choices as: 'The values of ' , path) asArray collect: [ :each |
		          (type ~= 'string' and: [ each isNumber or: [ #( true false nil ) includes: each ] ])
			          ifTrue: [ each ]
			          ifFalse: [ McpDefinitionError checkText: each as: 'Each value of ' , path ] ].
	values ifEmpty: [ McpDefinitionError signal: path , ' must allow at least one value.' ].
	^ values asOrderedCollection removeDuplicates
]

{ #category : 'accessing' }
McpSchema >> description [

	^ description
]

{ #category : 'accessing' }
McpSchema >> description: aString [

	description := aString
]

{ #category : 'accessing' }
McpSchema >> enum [

	^ choices
]

{ #category : 'accessing' }
McpSchema >> enum: values [

	choices := values
]

{ #category : 'accessing' }
McpSchema >> items [

	^ itemSchema
]

{ #category : 'accessing' }
McpSchema >> items: aSchema [

	itemSchema := aSchema
]

{ #category : 'accessing' }
McpSchema >> properties [
	"Answer a dictionary of schemas by name. Until it is asked for I keep the list, in which a name given twice still shows."

	(members isNil or: [ members isDictionary ]) ifFalse: [ members := OrderedDictionary newFrom: members ].
	^ members
]

{ #category : 'accessing' }
McpSchema >> properties: associations [

	members := associations
]

{ #category : 'private' }
McpSchema >> propertiesAt: path [

	| json list |
	json := OrderedDictionary new.
	list := members isDictionary ifTrue: [ members associations ] ifFalse: [ members ifNil: [ #(  ) ] ].
	(McpDefinitionError checkList: list as: 'The properties of ' , path) do: [ :each |
		(each isAssociation and: [ each key isString and: [ each key notEmpty ] ]) ifFalse: [
			McpDefinitionError signal: 'Each property of ' , path , ' must be written ''name'' -> schema.' ].
		(json includesKey: each key) ifTrue: [ McpDefinitionError signal: path , ' has the property ' , each key , ' twice.' ].
		json at: each key put: (McpSchema asJson: each value at: path , '/' , each key) ].
	^ json
]

{ #category : 'accessing' }
McpSchema >> required [

	^ requiredNames
]

{ #category : 'accessing' }
McpSchema >> required: names [

	requiredNames := names
]

{ #category : 'private' }
McpSchema >> requiredAmong: known at: path [

	requiredNames ifNil: [ ^ #(  ) ].
	(McpDefinitionError checkList: requiredNames as: 'The required names of ' , path) do: [ :each |
		(known includesKey: each) ifFalse: [
			McpDefinitionError signal: path , ' requires ' , each printString , ', which is not one of its properties.' ] ].
	^ requiredNames asOrderedCollection copy removeDuplicates
]

{ #category : 'accessing' }
McpSchema >> type [

	^ type
]

{ #category : 'accessing' }
McpSchema >> type: aString [

	type := aString
]

{ #category : 'private' }
McpSchema >> typeAt: path [

	| known names |
	type ifNil: [ McpDefinitionError signal: path , ' has no type. Make it with a message such as McpSchema string.' ].
	known := #( 'string' 'integer' 'number' 'boolean' 'array' 'object' 'null' ).
	names := (type isArray and: [ type notEmpty ]) ifTrue: [ type ] ifFalse: [ { type } ].
	(known includesAll: names) ifFalse: [
		McpDefinitionError signal: 'The type of ' , path , ' must be one of ' , (', ' join: known) , ', not ' , (type printStringLimitedTo: 60) , '.' ].
	^ type copy
]
