"
I am one part of a tool's result, a resource or a prompt: a text, an image, or an embedded resource, which is a text with a URI.

	McpContentItem text: 'Three squares'.
	McpContentItem image: #[ 71 73 70 56 57 97 ] base64Encoded mimeType: 'image/gif'.
	McpContentItem resource: 'shop://orders/7' text: '{""items"":3}' mimeType: 'application/json'
"
Class {
	#name : 'McpContentItem',
	#superclass : 'Object',
	#instVars : [
		'fields'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'instance creation' }
McpContentItem class >> image: base64 mimeType: aMimeType [

	(base64 isString and: [ self isBase64: base64 ]) ifFalse: [
		McpDefinitionError signal: 'An image must be a Base64 string. Send base64Encoded to its bytes.' ].
	^ self new setFields: { #type -> 'image'. #data -> base64. #mimeType -> aMimeType asString }
]

{ #category : 'private' }
McpContentItem class >> isBase64: aString [

	^ aString allSatisfy: [ :each |
		  each codePoint < 128 and: [ each isAlphaNumeric or: [ each isSeparator or: [ '+/=' includes: each ] ] ] ]
]

{ #category : 'instance creation' }
McpContentItem class >> resource: aUri text: aString mimeType: aMimeType [

	^ (self text: aString)
		  type: 'resource';
		  uri: (McpDefinitionError checkText: aUri as: 'The URI of an embedded resource');
		  mimeType: (aMimeType ifNotNil: [ aMimeType asString ]);
		  yourself
]

{ #category : 'instance creation' }
McpContentItem class >> text: aString [

	(PharoMcpHandlerResult isText: aString) ifFalse: [
		McpDefinitionError signal: 'A text must be a string, not an instance of ' , aString class name , '. Send it printString.' ].
	^ self new setFields: { #type -> 'text'. #text -> aString asString }
]

{ #category : 'converting' }
McpContentItem >> asDictionary [

	^ McpOffering dictionaryOf: { 'type' -> self type } , self body
]

{ #category : 'converting' }
McpContentItem >> asJson [

	^ self asDictionary
]

{ #category : 'private' }
McpContentItem >> body [

	self isImage ifTrue: [ ^ { 'data' -> self data. 'mimeType' -> self mimeType } ].
	self isResource ifFalse: [ ^ { 'text' -> self text } ].
	^ { 'resource' -> (McpOffering dictionaryOf: { 'uri' -> self uri. 'text' -> self text. 'blob' -> self data. 'mimeType' -> self mimeType }) }
]

{ #category : 'accessing' }
McpContentItem >> data [

	^ self fields at: #data ifAbsent: [ nil ]
]

{ #category : 'accessing' }
McpContentItem >> data: base64 [

	self fields at: #data put: base64
]

{ #category : 'private' }
McpContentItem >> fields [

	^ fields ifNil: [ fields := Dictionary new ]
]

{ #category : 'testing' }
McpContentItem >> isImage [

	^ self type = 'image'
]

{ #category : 'testing' }
McpContentItem >> isResource [

	^ self type = 'resource'
]

{ #category : 'testing' }
McpContentItem >> isText [

	^ self type = 'text'
]

{ #category : 'accessing' }
McpContentItem >> mimeType [

	^ self fields at: #mimeType ifAbsent: [ nil ]
]

{ #category : 'accessing' }
McpContentItem >> mimeType: aString [

	self fields at: #mimeType put: aString
]

{ #category : 'printing' }
McpContentItem >> printOn: aStream [

	self text ifNil: [ aStream nextPutAll: (self mimeType ifNil: [ 'no content' ]) ] ifNotNil: [ :text | aStream print: text ]
]

{ #category : 'initialization' }
McpContentItem >> setFields: associations [

	fields := associations asDictionary
]

{ #category : 'accessing' }
McpContentItem >> text [

	^ self fields at: #text ifAbsent: [ nil ]
]

{ #category : 'accessing' }
McpContentItem >> text: aString [

	self fields at: #text put: aString
]

{ #category : 'accessing' }
McpContentItem >> type [

	^ self fields at: #type ifAbsent: [ nil ]
]

{ #category : 'accessing' }
McpContentItem >> type: aString [

	self fields at: #type put: aString
]

{ #category : 'accessing' }
McpContentItem >> uri [

	^ self fields at: #uri ifAbsent: [ nil ]
]

{ #category : 'accessing' }
McpContentItem >> uri: aString [

	self fields at: #uri put: aString
]
