"
I am what a stack looked like at one moment, without the frames of the bridge and of the exception machinery. Taking me runs no code of the user's and takes no lock.

	(PharoMcpStack from: thisContext) frames
"
Class {
	#name : 'PharoMcpStack',
	#superclass : 'Object',
	#instVars : [
		'codes',
		'contexts'
	],
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'instance creation' }
PharoMcpStack class >> from: aContext [

	^ self new capture: aContext
]

{ #category : 'private' }
PharoMcpStack >> addFramesAt: index to: lines [
	"Add the frame at index, or the cycle that starts there, and answer the index after it."

	1 to: 12 do: [ :period |
		| count |
		count := self repeatsAt: index period: period.
		count > 2 ifTrue: [
			index to: index + period - 1 do: [ :each | lines add: (self labelOf: (codes at: each)) ].
			lines add: (period = 1 ifTrue: [ '... that frame ' ] ifFalse: [ '... those ' , period printString , ' frames ' ])
				, count printString , ' times'.
			^ index + (count * period) ] ].
	lines add: (self labelOf: (codes at: index)).
	^ index + 1
]

{ #category : 'initialization' }
PharoMcpStack >> capture: top [
	"Copy the first context of each method or block, since the process may go on to unwind."

	| context lastOwn |
	codes := OrderedCollection new.
	contexts := IdentityDictionary new.
	context := top.
	[ context isNil or: [ context compiledCode == (PharoMcpJob >> #handleSignalsOf:) ] ] whileFalse: [
		| code kept |
		code := context compiledCode.
		kept := contexts at: code ifAbsentPut: [ self keep: context ].
		kept == #own ifTrue: [ lastOwn := self dropBasicFramesAfter: lastOwn ].
		kept isContext ifTrue: [ codes add: code ].
		context := context sender ]
]

{ #category : 'private' }
PharoMcpStack >> dropBasicFramesAfter: count [
	"Drop the system's frames, such as do:, that lie between two frames of the bridge."

	(count isNotNil and: [
		 (count + 1 to: codes size) allSatisfy: [ :index | PharoMcpCodeOrigin isBaseSystem: (codes at: index) method ] ])
		ifTrue: [ codes removeLast: codes size - count ].
	^ codes size
]

{ #category : 'accessing' }
PharoMcpStack >> frames [

	| lines index |
	lines := OrderedCollection new.
	index := 1.
	[ index <= codes size ] whileTrue: [ index := self addFramesAt: index to: lines ].
	lines size <= 14 ifTrue: [ ^ lines asArray ].
	^ (lines first: 10) asArray , { '... ' , (lines size - 13) printString , ' more' } , (lines last: 3) asArray
]

{ #category : 'accessing' }
PharoMcpStack >> intervalIn: aMethod [

	^ codes
		  detect: [ :each | each method == aMethod ]
		  ifFound: [ :code | (self nodeOf: code) ifNotNil: [ :node | node sourceInterval ] ]
		  ifNone: [ nil ]
]

{ #category : 'private' }
PharoMcpStack >> keep: aContext [

	| class |
	class := aContext compiledCode method methodClass ifNil: [ ^ aContext copy ].
	(PharoMcpCodeOrigin isOurs: class) ifTrue: [ ^ #own ].
	(#( #BlockClosure #Context #Process #DynamicVariable #CompiledMethod ) includes: class name) ifTrue: [ ^ #plumbing ].
	((class instanceSide includesBehavior: Exception) or: [ aContext selector == #doesNotUnderstand: ]) ifTrue: [ ^ #plumbing ].
	^ aContext copy
]

{ #category : 'private' }
PharoMcpStack >> labelOf: code [

	| method |
	method := code method.
	^ (code == method ifTrue: [ '' ] ifFalse: [ '[] in ' ])
	  , (method isDoIt ifTrue: [ 'DoIt' ] ifFalse: [ method methodClass name , '>>' , method selector ])
]

{ #category : 'accessing' }
PharoMcpStack >> lineOutside: aMethod [
	"Answer the failing line of the innermost method that is not Pharo's own, unless that is aMethod."

	| code line |
	code := codes detect: [ :each | (PharoMcpCodeOrigin isBaseSystem: each method) not ] ifNone: [ ^ nil ].
	code method == aMethod ifTrue: [ ^ nil ].
	line := (PharoMcpCodeLocation lineOf: ((self nodeOf: code) ifNil: [ ^ nil ])) ifNil: [ ^ nil ].
	^ (self labelOf: code method) , ', line ' , (line at: #line) printString , ': ' , (line at: #code)
]

{ #category : 'private' }
PharoMcpStack >> nodeOf: code [

	^ [ (contexts at: code) sourceNodeExecuted ] on: Error do: [ nil ]
]

{ #category : 'private' }
PharoMcpStack >> repeatsAt: index period: period [

	| next |
	next := index + period.
	[ next <= codes size and: [ (codes at: next) == (codes at: next - period) ] ] whileTrue: [ next := next + 1 ].
	^ next - index // period
]
