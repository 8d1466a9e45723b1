"
I am a document that a person can attach to a chat. My handler answers a String or a ByteArray, or nil if there is no such document. My URI may hold variables in braces, whose values the handler gets in a Dictionary.

	McpResource
		uri: 'image://comment/{class}'
		name: 'Class comment'
		description: 'What a class says of itself'
		handler: [ :args | Smalltalk globals at: (args at: 'class') asSymbol ifPresent: [ :class | class comment ] ]
"
Class {
	#name : 'McpResource',
	#superclass : 'McpOffering',
	#instVars : [
		'uri',
		'mimeType'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'checking' }
McpResource class >> checkUri: aString [

	(aString isString and: [ aString size <= 2000 and: [ self isUri: aString ] ]) ifFalse: [
		McpDefinitionError signal: 'A resource''s URI is a scheme, a colon and a path, in at most 2000 ASCII characters without spaces, '
			, 'with any variables written {name} and set apart. ' , (aString printStringLimitedTo: 60) , ' is not.' ].
	^ String withAll: aString
]

{ #category : 'private' }
McpResource class >> isUri: aString [

	| variables |
	(aString allSatisfy: [ :each | each codePoint between: 33 and: 126 ]) ifFalse: [ ^ false ].
	(aString matchesRegex: '[a-zA-Z][-a-zA-Z0-9+.]*\:([^{}]|\{\w+\})+') ifFalse: [ ^ false ].
	variables := (${ split: aString) allButFirst collect: [ :each | each copyUpTo: $} ].
	^ variables asSet size = variables size and: [ (aString includesSubstring: '}{') not ]
]

{ #category : 'accessing' }
McpResource class >> offeringKind [

	^ #resource
]

{ #category : 'instance creation' }
McpResource class >> uri: aUri name: aName description: aString handler: aBlock [

	^ self new
		  setName: aName description: aString handler: aBlock;
		  setUri: aUri
]

{ #category : 'running' }
McpResource >> answerTo: aDictionary [

	| contents |
	contents := (self handle: aDictionary) ifNil: [ ^ nil ].
	(contents isString or: [ contents isText ]) ifTrue: [ ^ { #text -> contents asString } asDictionary ].
	(contents isKindOf: ByteArray) ifTrue: [ ^ { #blob -> (contents base64Encoded reject: [ :each | each isSeparator ]) } asDictionary ].
	^ McpDefinitionError signal: 'The handler must answer a String, a ByteArray or nil, not an instance of ' , contents class name , '.'
]

{ #category : 'private' }
McpResource >> checkedName [

	^ McpDefinitionError checkText: name as: 'The name'
]

{ #category : 'accessing' }
McpResource >> mimeType [

	^ mimeType
]

{ #category : 'accessing' }
McpResource >> mimeType: aString [

	mimeType := aString
]

{ #category : 'initialization' }
McpResource >> setUri: aString [

	uri := aString
]

{ #category : 'accessing' }
McpResource >> specification [

	| json |
	json := super specification.
	json at: #uri put: (self class checkUri: uri).
	mimeType ifNotNil: [ json at: #mimeType put: (McpDefinitionError checkText: mimeType as: 'The MIME type') ].
	^ json
]

{ #category : 'accessing' }
McpResource >> uri [

	^ uri
]
