"
I stand in the registry for a tool, a resource or a prompt of pharo-llm/pharo-mcp, and run it through that library's own messages.
"
Class {
	#name : 'PharoMcpLibraryAdapter',
	#superclass : 'Object',
	#instVars : [
		'subject'
	],
	#category : 'PharoMcp-Bridge-Custom',
	#package : 'PharoMcp-Bridge',
	#tag : 'Custom'
}

{ #category : 'instance creation' }
PharoMcpLibraryAdapter class >> on: anObject [

	^ self new setSubject: anObject
]

{ #category : 'running' }
PharoMcpLibraryAdapter >> answerTo: aDictionary [

	self offeringKind = #tool ifTrue: [ ^ PharoMcpHandlerResult ofTool: (self runWith: aDictionary) ].
	self offeringKind = #prompt ifTrue: [ ^ PharoMcpHandlerResult ofPrompt: (subject getWithArguments: aDictionary) ].
	^ PharoMcpHandlerResult
		  ofResource: (self isTemplate ifTrue: [ subject readWithUri: (self uriWith: aDictionary) ] ifFalse: [ subject read ])
		  mimeType: subject mimeType
]

{ #category : 'accessing' }
PharoMcpLibraryAdapter >> handler [
	"A subclass may do its work without one."

	^ subject handler isBlock ifTrue: [ subject handler ] ifFalse: [ [  ] ]
]

{ #category : 'testing' }
PharoMcpLibraryAdapter >> isTemplate [

	^ subject respondsTo: #readWithUri:
]

{ #category : 'accessing' }
PharoMcpLibraryAdapter >> offeringKind [
	"Answer nil if my subject is none of the three."

	(subject respondsTo: #handler) ifFalse: [ ^ nil ].
	(subject respondsTo: #executeWith:) ifTrue: [ ^ #tool ].
	(subject respondsTo: #getWithArguments:) ifTrue: [ ^ #prompt ].
	^ (self isTemplate or: [ subject respondsTo: #read ]) ifTrue: [ #resource ]
]

{ #category : 'running' }
PharoMcpLibraryAdapter >> runWith: aDictionary [

	^ subject executeWith: aDictionary
]

{ #category : 'initialization' }
PharoMcpLibraryAdapter >> setSubject: anObject [

	subject := anObject
]

{ #category : 'accessing' }
PharoMcpLibraryAdapter >> specification [
	"Going through JSON refuses what JSON cannot hold, and shares nothing with my subject."

	| json |
	json := Dictionary newFrom: (PharoMcpJsonReader fromString: (PharoMcpJsonWriter toString: subject asDictionary)) associations.
	json at: #description ifAbsentPut: [ '' ].
	self isTemplate ifTrue: [ json at: #uri put: (json removeKey: #uriTemplate) ].
	self offeringKind = #tool ifTrue: [ json at: #wantsReadOnly put: false ].
	self offeringKind = #prompt ifTrue: [ json at: #arguments ifAbsentPut: [ #(  ) ] ].
	#( name description uri mimeType ) do: [ :key |
		json at: key ifPresent: [ :value | value isString ifFalse: [ PharoMcpRefusal signal: 'Its ' , key , ' must be a string.' ] ] ].
	^ json
]

{ #category : 'private' }
PharoMcpLibraryAdapter >> uriWith: aDictionary [

	| parts |
	parts := ${ split: subject uriTemplate.
	^ parts allButFirst inject: parts first into: [ :uri :each | uri , (aDictionary at: (each copyUpTo: $})) , (each copyAfter: $}) ]
]
