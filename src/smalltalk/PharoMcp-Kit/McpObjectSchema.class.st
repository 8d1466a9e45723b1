"
I describe an object with named properties, which arrives as a Dictionary. `McpSchema object:` makes me.
"
Class {
	#name : 'McpObjectSchema',
	#superclass : 'McpSchema',
	#instVars : [
		'properties',
		'required'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'converting' }
McpObjectSchema >> asJsonAt: path [

	| json known |
	json := super asJsonAt: path.
	known := json at: #properties put: (self propertiesAt: path).
	(McpDefinitionError checkList: required as: 'The required names of ' , path) do: [ :each |
		(known includesKey: each) ifFalse: [
			McpDefinitionError signal: path , ' requires ' , each printString , ', which is not one of its properties.' ] ].
	required ifNotEmpty: [ json at: #required put: required asOrderedCollection copy removeDuplicates ].
	^ json
]

{ #category : 'private' }
McpObjectSchema >> propertiesAt: path [

	| json |
	json := OrderedDictionary new.
	(McpDefinitionError checkList: properties as: 'The properties of ' , path) do: [ :each |
		(each isAssociation and: [ each key isString and: [ each key notEmpty ] ]) ifFalse: [
			McpDefinitionError signal: 'Each property of ' , path , ' must be written ''name'' -> schema.' ].
		(json includesKey: each key) ifTrue: [ McpDefinitionError signal: path , ' has the property ' , each key , ' twice.' ].
		json at: each key put: (McpSchema asJson: each value at: path , '/' , each key) ].
	^ json
]

{ #category : 'initialization' }
McpObjectSchema >> setProperties: associations required: names [

	type := 'object'.
	properties := associations isDictionary ifTrue: [ associations associations ] ifFalse: [ associations ].
	required := names
]
