"
I say why a job has no value: what happened, where, and which names may have been meant.
"
Class {
	#name : 'PharoMcpFailure',
	#superclass : 'Object',
	#instVars : [
		'kind',
		'message',
		'interval',
		'suggestions',
		'stack'
	],
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'describing' }
PharoMcpFailure class >> describe: anException [

	| name text |
	name := anException class name.
	text := [ anException messageText asString ifEmpty: [ anException description ] ]
		        on: Error , Halt
		        do: [ 'its description failed' ].
	^ (text beginsWith: name) ifTrue: [ text ] ifFalse: [ name , ': ' , text ]
]

{ #category : 'instance creation' }
PharoMcpFailure class >> from: anException [

	| failure |
	(anException isKindOf: PharoMcpRefusal) ifTrue: [ ^ anException asFailure ].
	failure := (PharoMcpPlatform isQuestion: anException)
		           ifTrue: [ self kind: #question message: 'The code asked a question, and nobody is there to answer: ' , anException messageText asString ]
		           ifFalse: [ self kind: #exception message: (self describe: anException) ].
	(anException isKindOf: MessageNotUnderstood) ifTrue: [
		failure suggestions: (PharoMcpSpelling nearestTo: anException message selector in: anException receiver class allSelectors) ].
	^ failure stack: (PharoMcpStack from: anException signalerContext)
]

{ #category : 'instance creation' }
PharoMcpFailure class >> kind: aSymbol message: aString [

	^ self new setKind: aSymbol message: aString
]

{ #category : 'instance creation' }
PharoMcpFailure class >> stoppedBecause: reason at: aStack [

	^ (self kind: #stopped message: 'Stopped, because ' , reason , '. What it did before that remains.') stack: aStack
]

{ #category : 'converting' }
PharoMcpFailure >> asJson [

	^ self asJsonIn: nil
]

{ #category : 'converting' }
PharoMcpFailure >> asJsonIn: aDoIt [

	| json |
	json := { #kind -> kind. #message -> message withUnixLineEndings } asDictionary.
	suggestions isEmptyOrNil ifFalse: [ json at: #suggestions put: suggestions ].
	(interval ifNil: [ stack ifNotNil: [ stack intervalIn: aDoIt ] ]) ifNotNil: [ :range |
		json at: #position put: { #start -> range first. #stop -> range last } asDictionary ].
	stack ifNil: [ ^ json ].
	json at: #stack put: stack frames.
	(stack lineOutside: aDoIt) ifNotNil: [ :line | json at: #line put: line ].
	^ json
]

{ #category : 'accessing' }
PharoMcpFailure >> interval: anInterval [

	interval := anInterval
]

{ #category : 'accessing' }
PharoMcpFailure >> prefix: aString [

	message := aString , ' ' , message
]

{ #category : 'initialization' }
PharoMcpFailure >> setKind: aSymbol message: aString [

	kind := aSymbol.
	message := aString truncateWithElipsisTo: 2000
]

{ #category : 'accessing' }
PharoMcpFailure >> stack: aStack [

	stack := aStack
]

{ #category : 'accessing' }
PharoMcpFailure >> suggestions: someStrings [

	suggestions := someStrings
]

{ #category : 'accessing' }
PharoMcpFailure >> summary [

	^ (stack ifNil: [ #( ) ] ifNotNil: [ stack frames ])
		  ifEmpty: [ message ]
		  ifNotEmpty: [ :frames | message , ' (in ' , (', ' join: (frames first: (3 min: frames size))) , ')' ]
]
