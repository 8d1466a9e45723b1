"
I am a tool, a resource or a prompt as it was when it went on the shelf. My revision is new with each definition, so that a person's approval of one definition never passes to the next.
"
Class {
	#name : 'PharoMcpShelvedTool',
	#superclass : 'Object',
	#instVars : [
		'tool',
		'specification',
		'method',
		'revision',
		'original',
		'source'
	],
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'private' }
PharoMcpShelvedTool class >> adapt: anOffering [

	^ (anOffering respondsTo: #offeringKind) ifTrue: [ anOffering ] ifFalse: [ PharoMcpLibraryOffering on: anOffering ]
]

{ #category : 'testing' }
PharoMcpShelvedTool class >> is: anObject stillLike: aCopy [

	^ anObject class == aCopy class and: [
		  (1 to: anObject class instSize) allSatisfy: [ :index | (anObject instVarAt: index) == (aCopy instVarAt: index) ] ]
]

{ #category : 'accessing' }
PharoMcpShelvedTool class >> keyOf: aKind named: aName [
	"Each kind has names of its own. No name holds a space."

	^ aKind asString , ' ' , aName
]

{ #category : 'instance creation' }
PharoMcpShelvedTool class >> on: anOffering as: aKind declaredBy: aMethodOrNil [

	(anOffering isBehavior not and: [ (self adapt: anOffering) offeringKind = aKind ]) ifFalse: [
		PharoMcpRefusal signal: 'A ' , aKind , ' must be an Mcp' , aKind capitalized , ', not an instance of ' , anOffering class name , '.' ].
	^ self new setTool: anOffering method: aMethodOrNil
]

{ #category : 'running' }
PharoMcpShelvedTool >> answerTo: aDictionary [

	^ PharoMcpJob current run: [ self tool answerTo: aDictionary ] asSuits: self tool handler compiledBlock
]

{ #category : 'converting' }
PharoMcpShelvedTool >> asJson [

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
PharoMcpShelvedTool >> definition [
	"Answer the object that was added, or a copy of what it was if it has changed since."

	^ (self class is: original stillLike: tool) ifTrue: [ original ] ifFalse: [ tool copy ]
]

{ #category : 'testing' }
PharoMcpShelvedTool >> isSameAs: another [

	^ method == another method and: [ specification = another specification ]
]

{ #category : 'accessing' }
PharoMcpShelvedTool >> key [

	^ self class keyOf: self kind named: self name
]

{ #category : 'accessing' }
PharoMcpShelvedTool >> kind [

	(specification includesKey: #inputSchema) ifTrue: [ ^ #tool ].
	^ (specification includesKey: #uri) ifTrue: [ #resource ] ifFalse: [ #prompt ]
]

{ #category : 'accessing' }
PharoMcpShelvedTool >> method [

	^ method
]

{ #category : 'accessing' }
PharoMcpShelvedTool >> name [
	"A resource is known by its URI."

	^ specification at: #uri ifAbsent: [ specification at: #name ]
]

{ #category : 'accessing' }
PharoMcpShelvedTool >> revision [

	^ revision
]

{ #category : 'initialization' }
PharoMcpShelvedTool >> setTool: anOffering method: aMethodOrNil [

	original := anOffering.
	tool := anOffering copy.
	specification := self tool specification.
	method := aMethodOrNil.
	revision := UUID new asString
]

{ #category : 'accessing' }
PharoMcpShelvedTool >> source [
	"Answer my handler's source, or nothing if Pharo has lost it or it is too long to send with every list."

	^ source ifNil: [
		  source := [ PharoMcpPlatform withoutDeprecations: [ tool handler sourceNode sourceCode ] ] on: Error do: [ '' ].
		  source := source size > 100000 ifTrue: [ '' ] ifFalse: [ source withUnixLineEndings ] ]
]

{ #category : 'accessing' }
PharoMcpShelvedTool >> specification [

	^ specification
]

{ #category : 'accessing' }
PharoMcpShelvedTool >> tool [
	"Loading pharo-llm/pharo-mcp over the kit turns the kit's objects into its own, so this is decided each time."

	^ self class adapt: tool
]
