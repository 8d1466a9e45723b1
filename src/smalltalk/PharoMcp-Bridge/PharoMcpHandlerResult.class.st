"
I turn what a handler answered into what the client is sent, or say what is wrong with it. I know results, messages and content only by their `asDictionary`, so I serve the tool kit and pharo-llm/pharo-mcp alike.
"
Class {
	#name : 'PharoMcpHandlerResult',
	#superclass : 'Object',
	#category : 'PharoMcp-Bridge-Custom',
	#package : 'PharoMcp-Bridge',
	#tag : 'Custom'
}

{ #category : 'private' }
PharoMcpHandlerResult class >> at: aKey in: fields [

	^ (fields at: aKey ifAbsent: [ nil ]) ifNil: [ PharoMcpRefusal signal: 'What the handler answered lacks its ''' , aKey , '''.' ]
]

{ #category : 'converting' }
PharoMcpHandlerResult class >> base64Of: bytes [

	^ bytes base64Encoded reject: [ :each | each isSeparator ]
]

{ #category : 'private' }
PharoMcpHandlerResult class >> bodyOf: content [

	(content at: #type) = 'image' ifTrue: [
		^ { #blob -> ((content at: #data) reject: [ :each | each isSeparator ]). #mimeType -> (content at: #mimeType) } asDictionary ].
	^ (content at: #resource ifAbsent: [ Dictionary new ])
		  at: #text put: (content at: #text);
		  yourself
]

{ #category : 'private' }
PharoMcpHandlerResult class >> checkMessage: fields [

	| role |
	role := self textAt: 'role' in: fields.
	(#( 'user' 'assistant' ) includes: role) ifFalse: [
		PharoMcpRefusal signal: 'The role of a message must be ''user'' or ''assistant'', not ' , (role printStringLimitedTo: 60) , '.' ].
	^ { #role -> role. #content -> (self contentOf: (self at: 'content' in: fields)) } asDictionary
]

{ #category : 'private' }
PharoMcpHandlerResult class >> contentOf: anObject [

	| fields type |
	fields := self itemFrom: anObject.
	type := self textAt: 'type' in: fields.
	type = 'text' ifTrue: [ ^ { #type -> type. #text -> (self textAt: 'text' in: fields) } asDictionary ].
	type = 'image' ifTrue: [
		^ { #type -> type. #data -> (self textAt: 'data' in: fields). #mimeType -> (self textAt: 'mimeType' in: fields) } asDictionary ].
	type = 'resource' ifTrue: [ ^ self embed: (self fieldsOf: (self at: 'resource' in: fields) expected: 'a resource as a Dictionary') ].
	^ PharoMcpRefusal signal: 'The type of content must be ''text'', ''image'' or ''resource'', not ' , (type printStringLimitedTo: 60) , '.'
]

{ #category : 'private' }
PharoMcpHandlerResult class >> embed: fields [
	"An embedded resource travels as a text that says which resource it is."

	| resource |
	resource := { #uri -> (self textAt: 'uri' in: fields) } asDictionary.
	(fields at: 'mimeType' ifAbsent: [ nil ]) ifNotNil: [ resource at: #mimeType put: (self textAt: 'mimeType' in: fields) ].
	^ { #type -> 'text'. #text -> (self textAt: 'text' in: fields). #resource -> resource } asDictionary
]

{ #category : 'private' }
PharoMcpHandlerResult class >> fieldsOf: anObject expected: what [

	anObject isDictionary ifTrue: [ ^ anObject ].
	(anObject isCollection not and: [ anObject respondsTo: #asDictionary ]) ifTrue: [ ^ anObject asDictionary ].
	^ PharoMcpRefusal signal: 'The handler must answer ' , what , ', not an instance of ' , anObject class name , '.'
]

{ #category : 'testing' }
PharoMcpHandlerResult class >> isText: anObject [
	"A content item says isText too, but is no collection."

	^ anObject isString or: [ anObject isCollection and: [ anObject isText ] ]
]

{ #category : 'private' }
PharoMcpHandlerResult class >> itemFrom: anObject [

	^ (self isText: anObject)
		  ifTrue: [ { 'type' -> 'text'. 'text' -> anObject asString } asDictionary ]
		  ifFalse: [ self fieldsOf: anObject expected: 'Strings or McpContentItems' ]
]

{ #category : 'converting' }
PharoMcpHandlerResult class >> messageFrom: anObject [
	"Answer a message as MCP writes it. Bare content is said by the user."

	| fields |
	fields := self itemFrom: anObject.
	^ (fields includesKey: 'type') ifTrue: [ { 'role' -> 'user'. 'content' -> fields } asDictionary ] ifFalse: [ fields ]
]

{ #category : 'converting' }
PharoMcpHandlerResult class >> ofPrompt: anAnswer [

	| json messages |
	json := Dictionary new.
	messages := anAnswer.
	(anAnswer isDictionary and: [ (anAnswer includesKey: 'role') not ]) ifTrue: [
		messages := self at: 'messages' in: anAnswer.
		(anAnswer at: 'description' ifAbsent: [ nil ]) ifNotNil: [ json at: #description put: (self textAt: 'description' in: anAnswer) ] ].
	json at: #messages put: ((self partsOf: messages) collect: [ :each | self checkMessage: (self messageFrom: each) ]).
	^ json
]

{ #category : 'converting' }
PharoMcpHandlerResult class >> ofResource: anAnswer mimeType: aStringOrNil [
	"Answer nil, one body, or an Array of them."

	| bodies |
	anAnswer ifNil: [ ^ nil ].
	bodies := (self partsOf: anAnswer) collect: [ :each |
		          (each isKindOf: ByteArray)
			          ifTrue: [ { #blob -> (self base64Of: each). #mimeType -> (aStringOrNil ifNil: [ 'application/octet-stream' ]) } asDictionary ]
			          ifFalse: [ self bodyOf: (self contentOf: each) ] ].
	^ bodies size = 1 ifTrue: [ bodies first ] ifFalse: [ bodies ]
]

{ #category : 'converting' }
PharoMcpHandlerResult class >> ofTool: aResult [

	| fields |
	fields := self fieldsOf: aResult expected: 'an McpToolResult'.
	^ {
		  #content -> ((self partsOf: (self at: 'content' in: fields)) collect: [ :each | self contentOf: each ]).
		  #isError -> ((fields at: 'isError' ifAbsent: [ false ]) == true) } asDictionary
]

{ #category : 'converting' }
PharoMcpHandlerResult class >> partsOf: anAnswer [

	| isList |
	isList := anAnswer isCollection and: [ ((self isText: anAnswer) or: [ anAnswer isDictionary or: [ anAnswer isKindOf: ByteArray ] ]) not ].
	^ isList ifTrue: [ anAnswer asArray ] ifFalse: [ { anAnswer } ]
]

{ #category : 'private' }
PharoMcpHandlerResult class >> textAt: aKey in: fields [

	| value |
	value := self at: aKey in: fields.
	(self isText: value) ifFalse: [
		PharoMcpRefusal signal: 'The ''' , aKey , ''' that the handler answered must be a string, not an instance of ' , value class name , '.' ].
	^ value asString
]
