"
I know the state that a class was last recorded in, and tell quickly whether it may have left that state. Pharo announces no change of pools or of a variable's kind, nothing that is set directly, and nothing while its announcer is suspended.
	(PharoMcpClassWatch on: Point) isStale
"
Class {
	#name : 'PharoMcpClassWatch',
	#superclass : 'Object',
	#instVars : [
		'class',
		'state',
		'test'
	],
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'instance creation' }
PharoMcpClassWatch class >> on: aClass [

	^ self new setClass: aClass
]

{ #category : 'testing' }
PharoMcpClassWatch >> isStale [

	^ test value not
]

{ #category : 'accessing' }
PharoMcpClassWatch >> reset [
	"Take the class as it is now for unchanged."

	| partsTest metaclass traits classTraits |
	test := partsTest := class pharoMcpUnchangedTest.
	metaclass := class classSide.
	metaclass class == Metaclass ifTrue: [ ^ self ].
	traits := metaclass baseComposition.
	classTraits := metaclass basicTraitComposition.
	test := [ partsTest value and: [ metaclass baseComposition == traits and: [ metaclass basicTraitComposition == classTraits ] ] ]
]

{ #category : 'initialization' }
PharoMcpClassWatch >> setClass: aClass [

	class := aClass.
	state := PharoMcpClassState of: aClass.
	self reset
]

{ #category : 'accessing' }
PharoMcpClassWatch >> state [

	^ state
]

{ #category : 'accessing' }
PharoMcpClassWatch >> test [

	^ test
]

{ #category : 'accessing' }
PharoMcpClassWatch >> watchedClass [

	^ class
]
