"
I am something that this image offers to clients: a tool, a resource or a prompt. My handler is a block that gets a Dictionary of arguments, and answers with or without `^`.
"
Class {
	#name : 'McpOffering',
	#superclass : 'Object',
	#instVars : [
		'name',
		'title',
		'description',
		'handler'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'checking' }
McpOffering class >> checkName: aName [

	(aName isString and: [
		 (aName size between: 1 and: 46) and: [
			 aName allSatisfy: [ :each | (each codePoint < 128 and: [ each isAlphaNumeric ]) or: [ '_-' includes: each ] ] ] ])
		ifFalse: [
			McpDefinitionError signal: 'A ' , self offeringKind , ' name is a string of 1 to 46 letters, digits, _ or -, and '
				, (aName printStringLimitedTo: 60) , ' is not.' ].
	^ String withAll: aName
]

{ #category : 'converting' }
McpOffering class >> dictionaryOf: associations [
	"MCP leaves out a field that has no value."

	^ OrderedDictionary newFrom: (associations reject: [ :each | each value isNil ])
]

{ #category : 'accessing' }
McpOffering class >> offeringKind [

	^ self subclassResponsibility
]

{ #category : 'running' }
McpOffering >> answerTo: aDictionary [
	"Run my handler, and answer its result as something that JSON can hold."

	^ self subclassResponsibility
]

{ #category : 'converting' }
McpOffering >> asDictionary [
	"Answer me as MCP lists me, unchecked."

	^ self class dictionaryOf: { 'name' -> name. 'title' -> title. 'description' -> description } , self ownFields
]

{ #category : 'private' }
McpOffering >> checkedName [

	^ self class checkName: name
]

{ #category : 'accessing' }
McpOffering >> description [

	^ description
]

{ #category : 'accessing' }
McpOffering >> description: aString [

	description := aString
]

{ #category : 'private' }
McpOffering >> handle: aDictionary [
	"The method that made my handler has returned, so a ^ in it cannot. It means: this is the result."

	^ [ handler cull: aDictionary ] on: BlockCannotReturn do: [ :error |
		  error home compiledCode == handler compiledBlock method ifTrue: [ error return: error result ] ifFalse: [ error pass ] ]
]

{ #category : 'accessing' }
McpOffering >> handler [

	^ handler
]

{ #category : 'accessing' }
McpOffering >> handler: aBlock [

	handler := aBlock
]

{ #category : 'accessing' }
McpOffering >> name [

	^ name
]

{ #category : 'accessing' }
McpOffering >> name: aString [

	name := aString
]

{ #category : 'accessing' }
McpOffering >> offeringKind [

	^ self class offeringKind
]

{ #category : 'private' }
McpOffering >> ownFields [

	^ self subclassResponsibility
]

{ #category : 'printing' }
McpOffering >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; print: name; nextPut: $)
]

{ #category : 'private' }
McpOffering >> schemaAsJson: aSchema named: aString [

	| json |
	json := McpSchema asJson: aSchema at: aString.
	(json at: #type) = 'object' ifFalse: [ McpDefinitionError signal: aString , ' must be made with McpSchema object:.' ].
	^ json
]

{ #category : 'initialization' }
McpOffering >> setName: aName description: aString handler: aBlock [

	name := aName.
	description := aString.
	handler := aBlock
]

{ #category : 'accessing' }
McpOffering >> specification [
	"Answer what clients are told about me, or signal what is wrong with me."

	| json |
	json := Dictionary new.
	json at: #name put: self checkedName.
	json at: #description put: (McpDefinitionError checkText: (description ifNil: [ '' ]) as: 'The description').
	title ifNotNil: [ json at: #title put: (McpDefinitionError checkText: title as: 'The title') ].
	(handler isBlock and: [ handler numArgs <= 1 ]) ifFalse: [
		McpDefinitionError signal: 'The handler must be a block with one argument.' ].
	^ json
]

{ #category : 'private' }
McpOffering >> textOf: anError [

	^ (anError messageText ifNil: [ '' ]) asString ifEmpty: [ anError description ]
]

{ #category : 'accessing' }
McpOffering >> title [

	^ title
]

{ #category : 'accessing' }
McpOffering >> title: aString [

	title := aString
]
