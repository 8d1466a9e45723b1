"
I am a document that a person can attach to a chat. My handler answers a String, a ByteArray or some `McpContentItem`s, or nil if there is no such document. My URI may hold variables in braces, whose values the handler gets in a Dictionary.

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

	^ self uri: aUri name: aName description: aString mimeType: nil handler: aBlock
]

{ #category : 'instance creation' }
McpResource class >> uri: aUri name: aName description: aString mimeType: aMimeType handler: aBlock [

	^ self new
		  setName: aName description: aString handler: aBlock;
		  uri: aUri;
		  mimeType: aMimeType;
		  yourself
]

{ #category : 'running' }
McpResource >> answerTo: aDictionary [

	^ PharoMcpHandlerResult ofResource: (self handle: aDictionary) mimeType: mimeType
]

{ #category : 'private' }
McpResource >> checkedName [

	^ McpDefinitionError checkText: name as: 'The name'
]

{ #category : 'private' }
McpResource >> itemFrom: anObject [

	(anObject isKindOf: McpContentItem) ifTrue: [ ^ anObject ].
	(anObject isKindOf: ByteArray) ifFalse: [ ^ McpContentItem text: anObject ].
	^ McpContentItem new
		  type: 'resource';
		  uri: uri;
		  data: (PharoMcpHandlerResult base64Of: anObject);
		  mimeType: (mimeType ifNil: [ 'application/octet-stream' ]);
		  yourself
]

{ #category : 'accessing' }
McpResource >> mimeType [
	"What a handler answers is taken for plain text unless I am told otherwise."

	^ mimeType ifNil: [ handler ifNotNil: [ 'text/plain' ] ]
]

{ #category : 'accessing' }
McpResource >> mimeType: aString [

	mimeType := aString
]

{ #category : 'private' }
McpResource >> ownFields [

	^ { 'uri' -> uri. 'mimeType' -> self mimeType }
]

{ #category : 'running' }
McpResource >> read [
	"Answer my McpContentItems, or one that tells of an error in my handler."

	^ self readWith: Dictionary new
]

{ #category : 'private' }
McpResource >> readWith: aDictionary [

	^ [ (PharoMcpHandlerResult partsOf: ((self handle: aDictionary) ifNil: [ #(  ) ])) collect: [ :each | self itemFrom: each ] ]
		  on: Error
		  do: [ :error | { McpContentItem text: 'Error reading resource: ' , (self textOf: error) } ]
]

{ #category : 'accessing' }
McpResource >> specification [

	^ super specification
		  at: #uri put: (self class checkUri: uri);
		  at: #mimeType put: (McpDefinitionError checkText: self mimeType as: 'The MIME type');
		  yourself
]

{ #category : 'accessing' }
McpResource >> uri [

	^ uri
]

{ #category : 'accessing' }
McpResource >> uri: aString [

	uri := aString
]
