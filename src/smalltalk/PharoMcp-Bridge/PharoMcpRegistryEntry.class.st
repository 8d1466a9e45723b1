"
I am a tool, a resource or a prompt as it was when it was registered. My revision is new with each definition, so that a person's approval of one definition never passes to the next.
"
Class {
	#name : 'PharoMcpRegistryEntry',
	#superclass : 'Object',
	#instVars : [
		'tool',
		'specification',
		'method',
		'revision',
		'original',
		'source'
	],
	#category : 'PharoMcp-Bridge-Custom',
	#package : 'PharoMcp-Bridge',
	#tag : 'Custom'
}

{ #category : 'private' }
PharoMcpRegistryEntry class >> adapt: aDefinition [

	^ (aDefinition respondsTo: #offeringKind) ifTrue: [ aDefinition ] ifFalse: [ PharoMcpLibraryAdapter on: aDefinition ]
]

{ #category : 'testing' }
PharoMcpRegistryEntry class >> is: anObject stillLike: aCopy [

	^ anObject class == aCopy class and: [
		  (1 to: anObject class instSize) allSatisfy: [ :index | (anObject instVarAt: index) == (aCopy instVarAt: index) ] ]
]

{ #category : 'accessing' }
PharoMcpRegistryEntry class >> keyOf: aKind named: aName [
	"Each kind has names of its own. No name holds a space."

	^ aKind asString , ' ' , aName
]

{ #category : 'instance creation' }
PharoMcpRegistryEntry class >> on: aDefinition as: aKind declaredBy: aMethodOrNil [

	(aDefinition isBehavior not and: [ (self adapt: aDefinition) offeringKind = aKind ]) ifFalse: [
		PharoMcpRefusal signal: 'A ' , aKind , ' must be an Mcp' , aKind capitalized , ', not an instance of ' , aDefinition class name , '.' ].
	^ self new setTool: aDefinition method: aMethodOrNil
]

{ #category : 'running' }
PharoMcpRegistryEntry >> answerTo: aDictionary [

	^ PharoMcpJob current run: [ self tool answerTo: aDictionary ] executing: self tool handler compiledBlock
]

{ #category : 'converting' }
PharoMcpRegistryEntry >> asJson [

	| json |
	json := specification copy.
	json at: #revision put: revision.
	method ifNotNil: [ json at: #package put: method methodClass package name ].
	self kind = #tool ifFalse: [ ^ json ].
	method
		ifNil: [ self source ifNotEmpty: [ :text | json at: #source put: text ] ]
		ifNotNil: [ json at: #method put: { #className -> method methodClass instanceSide name. #selector -> method selector } asDictionary ].
	^ json
]

{ #category : 'accessing' }
PharoMcpRegistryEntry >> definition [
	"Answer the object that was added, or a copy of what it was if it has changed since."

	^ (self class is: original stillLike: tool) ifTrue: [ original ] ifFalse: [ tool copy ]
]

{ #category : 'testing' }
PharoMcpRegistryEntry >> isSameAs: another [

	^ method == another method and: [ specification = another specification ]
]

{ #category : 'accessing' }
PharoMcpRegistryEntry >> key [

	^ self class keyOf: self kind named: self name
]

{ #category : 'accessing' }
PharoMcpRegistryEntry >> kind [

	(specification includesKey: #inputSchema) ifTrue: [ ^ #tool ].
	^ (specification includesKey: #uri) ifTrue: [ #resource ] ifFalse: [ #prompt ]
]

{ #category : 'accessing' }
PharoMcpRegistryEntry >> method [

	^ method
]

{ #category : 'accessing' }
PharoMcpRegistryEntry >> name [
	"A resource is known by its URI."

	^ specification at: #uri ifAbsent: [ specification at: #name ]
]

{ #category : 'accessing' }
PharoMcpRegistryEntry >> revision [

	^ revision
]

{ #category : 'initialization' }
PharoMcpRegistryEntry >> setTool: aDefinition method: aMethodOrNil [

	original := aDefinition.
	tool := aDefinition copy.
	specification := self tool specification.
	method := aMethodOrNil.
	revision := UUID new asString
]

{ #category : 'accessing' }
PharoMcpRegistryEntry >> source [
	"Answer my handler's source, or nothing if Pharo has lost it or it is too long to send with every list."

	^ source ifNil: [
		  source := [ PharoMcpDeprecations ignoreDuring: [ tool handler sourceNode sourceCode ] ] on: Error do: [ '' ].
		  source := source size > 100000 ifTrue: [ '' ] ifFalse: [ source withUnixLineEndings ] ]
]

{ #category : 'accessing' }
PharoMcpRegistryEntry >> specification [

	^ specification
]

{ #category : 'accessing' }
PharoMcpRegistryEntry >> tool [
	"Loading pharo-llm/pharo-mcp over the kit turns the kit's objects into its own, so this is decided each time."

	^ self class adapt: tool
]
