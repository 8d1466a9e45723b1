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
		'revision'
	],
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'accessing' }
PharoMcpShelvedTool class >> keyOf: aKind named: aName [
	"Each kind has names of its own. No name holds a space."

	^ aKind asString , ' ' , aName
]

{ #category : 'instance creation' }
PharoMcpShelvedTool class >> on: anOffering as: aKind declaredBy: aMethodOrNil [

	(anOffering isBehavior not and: [ (anOffering respondsTo: #offeringKind) and: [ anOffering offeringKind = aKind ] ]) ifFalse: [
		PharoMcpRefusal signal: 'A ' , aKind , ' must be an Mcp' , aKind capitalized , ', not an instance of ' , anOffering class name , '.' ].
	^ self new setTool: anOffering copy method: aMethodOrNil
]

{ #category : 'running' }
PharoMcpShelvedTool >> answerTo: aDictionary [

	^ PharoMcpJob current run: [ tool answerTo: aDictionary ] asSuits: tool handler compiledBlock
]

{ #category : 'converting' }
PharoMcpShelvedTool >> asJson [

	| json |
	json := specification copy.
	json at: #revision put: revision.
	method ifNotNil: [ json at: #package put: method methodClass package name ].
	^ json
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

	^ tool offeringKind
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

	tool := anOffering.
	specification := anOffering specification.
	method := aMethodOrNil.
	revision := UUID new asString
]

{ #category : 'accessing' }
PharoMcpShelvedTool >> specification [

	^ specification
]

{ #category : 'accessing' }
PharoMcpShelvedTool >> tool [

	^ tool
]
