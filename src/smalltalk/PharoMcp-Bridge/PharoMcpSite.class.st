"
I am one instruction of a method or block, and know its place in the source.
"
Class {
	#name : 'PharoMcpSite',
	#superclass : 'Object',
	#instVars : [
		'code',
		'pc'
	],
	#category : 'PharoMcp-Bridge-Debugging',
	#package : 'PharoMcp-Bridge',
	#tag : 'Debugging'
}

{ #category : 'instance creation' }
PharoMcpSite class >> allIn: aCompiledCode [
	"Answer the places to stop at: those of aCompiledCode in the order of its instructions, then those of its blocks."

	| stream sites |
	stream := InstructionStream on: aCompiledCode.
	sites := OrderedCollection new.
	[ stream pc > aCompiledCode endPC ] whileFalse: [
		sites add: (self in: aCompiledCode at: stream pc).
		stream interpretNextInstructionFor: InstructionClient new ].
	sites := sites select: [ :each | each isWorthAStop ].
	aCompiledCode literals do: [ :each |
		each class == CompiledBlock ifTrue: [ sites addAll: (self allIn: each) ].
		(each class includesBehavior: BlockClosure) ifTrue: [ sites addAll: (self allIn: each compiledBlock) ] ].
	^ sites
]

{ #category : 'instance creation' }
PharoMcpSite class >> in: aCompiledCode at: anInteger [

	^ self new setCode: aCompiledCode pc: anInteger
]

{ #category : 'source' }
PharoMcpSite class >> positionOf: aNode [
	"A message is where its selector is, which may be lines below its receiver."

	^ (aNode isMessage and: [ aNode keywordsPositions isEmptyOrNil not ])
		  ifTrue: [ aNode keywordsPositions first ]
		  ifFalse: [ aNode start ]
]

{ #category : 'converting' }
PharoMcpSite >> asJson [

	^ {
		  #source -> self source.
		  #line -> self line.
		  #position -> { #start -> self interval first. #stop -> self interval last } asDictionary } asDictionary
]

{ #category : 'accessing' }
PharoMcpSite >> code [

	^ code
]

{ #category : 'accessing' }
PharoMcpSite >> interval [
	"Leaving a method or a block is shown at its last character."

	| node |
	node := self node.
	node isSequence ifTrue: [ node := node parent ].
	node isMethod ifTrue: [ ^ node source trimRight size to: node source trimRight size ].
	^ node isBlock ifTrue: [ node stop to: node stop ] ifFalse: [ node start to: node stop ]
]

{ #category : 'testing' }
PharoMcpSite >> isSuperSend [

	^ self node isMessage and: [ self node isSuperSend ]
]

{ #category : 'testing' }
PharoMcpSite >> isWorthAStop [

	| stream |
	stream := InstructionStream on: code pc: pc.
	stream willReturn ifTrue: [ ^ true ].
	stream willSend ifTrue: [ ^ self node isMessage ].
	^ stream willStore and: [ self node isAssignment ]
]

{ #category : 'accessing' }
PharoMcpSite >> line [

	^ (self source first: (self position min: self source size)) lineCount max: 1
]

{ #category : 'accessing' }
PharoMcpSite >> node [

	^ code sourceNodeForPC: pc
]

{ #category : 'accessing' }
PharoMcpSite >> pc [

	^ pc
]

{ #category : 'accessing' }
PharoMcpSite >> position [

	^ self node isMessage ifTrue: [ self class positionOf: self node ] ifFalse: [ self interval first ]
]

{ #category : 'initialization' }
PharoMcpSite >> setCode: aCompiledCode pc: anInteger [

	code := aCompiledCode.
	pc := anInteger
]

{ #category : 'accessing' }
PharoMcpSite >> source [

	^ self node methodNode source
]
