"
I am a tool as it was when it went on the shelf. My revision is new with each definition, so that a person's approval of one definition never passes to the next.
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

{ #category : 'instance creation' }
PharoMcpShelvedTool class >> on: aTool declaredBy: aMethodOrNil [

	(aTool respondsTo: #runWith:) ifFalse: [
		PharoMcpRefusal signal: 'A tool must be an McpTool, not an instance of ' , aTool class name , '.' ].
	^ self new setTool: aTool copy method: aMethodOrNil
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
PharoMcpShelvedTool >> method [

	^ method
]

{ #category : 'accessing' }
PharoMcpShelvedTool >> name [

	^ specification at: #name
]

{ #category : 'accessing' }
PharoMcpShelvedTool >> revision [

	^ revision
]

{ #category : 'initialization' }
PharoMcpShelvedTool >> setTool: aTool method: aMethodOrNil [

	tool := aTool.
	specification := aTool specification.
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
