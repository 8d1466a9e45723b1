"
I run a block one bytecode at a time, as the debugger does, and give it up before it runs long or uses a primitive that reaches a file, a socket, a library, another process or the VM. A copy of an image shares the disk and the network with the original, so a copy alone would not make it safe to try every method.

	PharoMcpSimulation new run: [ 3 + 4 ] ifGivenUp: [ nil ]
"
Class {
	#name : 'PharoMcpSimulation',
	#superclass : 'Object',
	#instVars : [
		'context'
	],
	#category : 'PharoMcp-Bridge-Browsing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Browsing'
}

{ #category : 'accessing' }
PharoMcpSimulation class >> featureName [

	^ PharoMcpMethodFinder featureName
]

{ #category : 'limits' }
PharoMcpSimulation class >> maxSteps [

	^ 150000
]

{ #category : 'private' }
PharoMcpSimulation >> isHarmless: aMethod [
	"These compute, or read and write the objects that they are given. A number that is not listed is not trusted."

	| primitive |
	primitive := aMethod primitive.
	primitive = 117 ifTrue: [
		^ #( 'LargeIntegers' 'MiscPrimitivePlugin' 'FloatArrayPlugin' 'Float64ArrayPlugin' 'FloatMathPlugin' 'LocalePlugin' ) includes: (aMethod literalAt: 1) first asString ].
	^ primitive <= 71 or: [ (primitive between: 256 and: 575) or: [ (primitive between: 195 and: 212) or: [
		  #( 73 74 75 76 105 110 111 132 135 145 148 156 158 159 163 168 169 170 171 173 174 175 185 186 187 221 222 240 241 ) includes: primitive ] ] ]
]

{ #category : 'private' }
PharoMcpSimulation >> mayPerform: aSelector in: aClass [

	^ aSelector isSymbol and: [ (aClass lookupSelector: aSelector) ifNil: [ true ] ifNotNil: [ :method | self isHarmless: method ] ]
]

{ #category : 'private' }
PharoMcpSimulation >> maySend: aSelector in: aClass at: index [
	"The receiver is at that index of the stack."

	| method primitive |
	method := aClass ifNotNil: [ aClass lookupSelector: aSelector ].
	primitive := method ifNil: [ 0 ] ifNotNil: [ method primitive ].
	primitive = 0 ifTrue: [ ^ true ].
	(primitive = 83 or: [ primitive = 84 ]) ifTrue: [ ^ self mayPerform: (context at: index + 1) in: aClass ].
	"A semaphore may be used as a lock, but not to wait for another process, or to wake one."
	primitive = 85 ifTrue: [ ^ (context at: index) isEmpty ].
	primitive = 86 ifTrue: [ ^ (context at: index) isSignaled ].
	primitive = 71 ifTrue: [ ^ (context at: index + 1) isInteger not or: [ (context at: index + 1) <= 1000000 ] ].
	^ self isHarmless: method
]

{ #category : 'private' }
PharoMcpSimulation >> mayStep [

	| selector at |
	selector := context instructionStream selectorToSendOrSelf.
	selector isSymbol ifFalse: [ ^ true ].
	at := context stackPtr - selector numArgs.
	"A send to oneself may be one to super."
	((context at: at) == context receiver and: [ (self maySend: selector in: context method methodClass superclass at: at) not ]) ifTrue: [ ^ false ].
	^ self maySend: selector in: (context objectClass: (context at: at)) at: at
]

{ #category : 'running' }
PharoMcpSimulation >> run: aBlock ifGivenUp: givenUpBlock [
	"Answer the block's value, or nil if it signals anything."

	| answer isDone leave bottom |
	isDone := false.
	bottom := [  ] asContext.
	context := [ answer := self value: aBlock leavingBy: [ :exit | leave := exit ]. isDone := true ] asContextWithSender: bottom.
	(self stepUpTo: self class maxSteps until: [ isDone ]) ifTrue: [ ^ answer ].
	"Let its ensure: blocks run, since it may hold a lock."
	context := leave asContextWithSender: context.
	self stepUpTo: 5000 until: [ isDone ].
	^ givenUpBlock value
]

{ #category : 'private' }
PharoMcpSimulation >> stepUpTo: limit until: isDoneBlock [
	"Answer whether it came to its end."

	[ 1 to: limit do: [ :step |
		isDoneBlock value ifTrue: [ ^ true ].
		self mayStep ifFalse: [ ^ false ].
		context := context step ] ] on: Error do: [ :error | ^ false ].
	^ false
]

{ #category : 'private' }
PharoMcpSimulation >> value: aBlock leavingBy: exitBlock [

	exitBlock value: [ ^ nil ].
	^ aBlock on: Exception do: [ :signal | ^ nil ]
]
