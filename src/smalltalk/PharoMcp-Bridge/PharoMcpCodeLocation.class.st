"
I am one instruction of a method or block, and know its place in the source.
"
Class {
	#name : 'PharoMcpCodeLocation',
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
PharoMcpCodeLocation class >> allIn: aCompiledCode [
	"Answer the places to stop at: those of aCompiledCode in the order of its instructions, then those of its blocks."

	| stream locations |
	stream := InstructionStream on: aCompiledCode.
	locations := OrderedCollection new.
	[ stream pc > aCompiledCode endPC ] whileFalse: [
		locations add: (self in: aCompiledCode at: stream pc).
		stream interpretNextInstructionFor: InstructionClient new ].
	locations := locations select: [ :each | each isWorthAStop ].
	aCompiledCode literals do: [ :each |
		each class == CompiledBlock ifTrue: [ locations addAll: (self allIn: each) ].
		(each class includesBehavior: BlockClosure) ifTrue: [ locations addAll: (self allIn: each compiledBlock) ] ].
	^ locations
]

{ #category : 'instance creation' }
PharoMcpCodeLocation class >> in: aCompiledCode at: anInteger [

	^ self new setCode: aCompiledCode pc: anInteger
]

{ #category : 'source' }
PharoMcpCodeLocation class >> lineOf: aNode [
	"Answer the number, the column and the text of the line that shows aNode, as JSON, or nil."

	| source position number |
	source := aNode methodNode source.
	position := self positionOf: aNode.
	number := 0.
	source lineIndicesDo: [ :start :stop :end |
		number := number + 1.
		position <= end ifTrue: [
			^ {
				  #line -> number.
				  #column -> ((aNode start < start ifTrue: [ position ] ifFalse: [ aNode start ]) - start + 1).
				  #code -> ((source copyFrom: start to: stop) trimBoth truncateWithElipsisTo: 200) } asDictionary ] ].
	^ nil
]

{ #category : 'source' }
PharoMcpCodeLocation class >> positionOf: aNode [
	"A message is where its selector is, which may be lines below its receiver."

	^ (aNode isMessage and: [ aNode keywordsPositions isEmptyOrNil not ])
		  ifTrue: [ aNode keywordsPositions first ]
		  ifFalse: [ aNode start ]
]

{ #category : 'converting' }
PharoMcpCodeLocation >> asJson [

	^ {
		  #source -> self source.
		  #line -> self line.
		  #position -> { #start -> self interval first. #stop -> self interval last } asDictionary } asDictionary
]

{ #category : 'accessing' }
PharoMcpCodeLocation >> code [

	^ code
]

{ #category : 'accessing' }
PharoMcpCodeLocation >> interval [
	"Leaving a method or a block is shown at its last character."

	| node |
	node := self node.
	node isSequence ifTrue: [ node := node parent ].
	node isMethod ifTrue: [ ^ node source trimRight size to: node source trimRight size ].
	^ node isBlock ifTrue: [ node stop to: node stop ] ifFalse: [ node start to: node stop ]
]

{ #category : 'testing' }
PharoMcpCodeLocation >> isSuperSend [

	^ self node isMessage and: [ self node isSuperSend ]
]

{ #category : 'testing' }
PharoMcpCodeLocation >> isWorthAStop [

	| stream |
	stream := InstructionStream on: code pc: pc.
	(code encoderClass isReturnAt: pc in: code) ifTrue: [ ^ true ].
	stream willSend ifTrue: [ ^ self node isMessage ].
	^ stream willStore and: [ self node isAssignment ]
]

{ #category : 'accessing' }
PharoMcpCodeLocation >> line [

	^ (self source first: (self position min: self source size)) lineCount max: 1
]

{ #category : 'accessing' }
PharoMcpCodeLocation >> node [

	^ code sourceNodeForPC: pc
]

{ #category : 'accessing' }
PharoMcpCodeLocation >> pc [

	^ pc
]

{ #category : 'accessing' }
PharoMcpCodeLocation >> position [

	^ self node isMessage ifTrue: [ self class positionOf: self node ] ifFalse: [ self interval first ]
]

{ #category : 'initialization' }
PharoMcpCodeLocation >> setCode: aCompiledCode pc: anInteger [

	code := aCompiledCode.
	pc := anInteger
]

{ #category : 'accessing' }
PharoMcpCodeLocation >> source [

	^ self node methodNode source
]
