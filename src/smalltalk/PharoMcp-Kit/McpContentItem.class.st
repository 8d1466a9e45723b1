"
I am one part of a tool's result: a text or an image.

	McpContentItem text: 'Three squares'.
	McpContentItem image: #[ 71 73 70 56 57 97 ] base64Encoded mimeType: 'image/gif'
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
McpContentItem class >> text: aString [

	(aString isString or: [ aString isText ]) ifFalse: [
		McpDefinitionError signal: 'A text must be a string, not an instance of ' , aString class name , '. Send it printString.' ].
	^ self new setFields: { #type -> 'text'. #text -> aString asString }
]

{ #category : 'converting' }
McpContentItem >> asJson [

	^ fields
]

{ #category : 'printing' }
McpContentItem >> printOn: aStream [

	self text ifNil: [ aStream nextPutAll: (fields at: #mimeType) ] ifNotNil: [ :text | aStream print: text ]
]

{ #category : 'initialization' }
McpContentItem >> setFields: associations [

	fields := associations asDictionary
]

{ #category : 'accessing' }
McpContentItem >> text [

	^ fields at: #text ifAbsent: [ nil ]
]

{ #category : 'accessing' }
McpContentItem >> type [

	^ fields at: #type
]
