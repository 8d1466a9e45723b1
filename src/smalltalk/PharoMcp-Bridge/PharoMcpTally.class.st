"
I am a node of a profile: a method, the microseconds spent in it, and the tallies of what it called.
"
Class {
	#name : 'PharoMcpTally',
	#superclass : 'Object',
	#instVars : [
		'method',
		'time',
		'children'
	],
	#category : 'PharoMcp-Bridge-Inspecting',
	#package : 'PharoMcp-Bridge',
	#tag : 'Inspecting'
}

{ #category : 'accessing' }
PharoMcpTally class >> featureName [

	^ 'Profiling'
]

{ #category : 'instance creation' }
PharoMcpTally class >> on: aMethod [

	^ self new setMethod: aMethod
]

{ #category : 'accessing' }
PharoMcpTally >> add: microseconds [

	time := time + microseconds
]

{ #category : 'converting' }
PharoMcpTally >> asJsonOf: total [
	"Leave out what took less than a hundredth of total."

	| shown |
	shown := (children values select: [ :each | each time * 100 >= total ]) sorted: [ :a :b | a time > b time ].
	^ {
		  #name -> (method isDoIt ifTrue: [ 'DoIt' ] ifFalse: [ method methodClass name , '>>' , method selector ]).
		  #percent -> (time * 100 / (total max: 1)) rounded.
		  #children -> (shown collect: [ :each | each asJsonOf: total ]) } asDictionary
]

{ #category : 'accessing' }
PharoMcpTally >> childFor: aMethod [

	^ children at: aMethod ifAbsentPut: [ self class on: aMethod ]
]

{ #category : 'initialization' }
PharoMcpTally >> setMethod: aMethod [

	method := aMethod.
	time := 0.
	children := IdentityDictionary new
]

{ #category : 'accessing' }
PharoMcpTally >> time [

	^ time
]
