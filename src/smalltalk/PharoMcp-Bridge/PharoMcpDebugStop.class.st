"
I say why debugged code is not running: it reached a breakpoint, failed, finished, and so on.
"
Class {
	#name : 'PharoMcpDebugStop',
	#superclass : 'Object',
	#instVars : [
		'reason',
		'message',
		'exception',
		'failure',
		'value'
	],
	#category : 'PharoMcp-Bridge-Debugging',
	#package : 'PharoMcp-Bridge',
	#tag : 'Debugging'
}

{ #category : 'instance creation' }
PharoMcpDebugStop class >> exception: anException failure: aFailure [

	^ (self reason: ((anException isKindOf: Halt) ifTrue: [ #halt ] ifFalse: [ #exception ])) setException: anException failure: aFailure
]

{ #category : 'instance creation' }
PharoMcpDebugStop class >> finishedWith: anObject [

	^ (self reason: #finished) value: anObject
]

{ #category : 'instance creation' }
PharoMcpDebugStop class >> limit: aString [

	^ (self reason: #limit) message: aString
]

{ #category : 'instance creation' }
PharoMcpDebugStop class >> reason: aSymbol [

	^ self new setReason: aSymbol
]

{ #category : 'converting' }
PharoMcpDebugStop >> asJson [

	| json |
	json := { #reason -> reason } asDictionary.
	message ifNotNil: [ json at: #message put: message ].
	reason == #exception ifTrue: [
		failure asJson keysAndValuesDo: [ :key :each | (#( #message #suggestions ) includes: key) ifTrue: [ json at: key put: each ] ] ].
	self isFinal ifTrue: [ json at: #result put: ((PharoMcpPrinter on: value) asFieldNamed: 'result') ].
	^ json
]

{ #category : 'testing' }
PharoMcpDebugStop >> isDeadEnd [
	"A message that was not understood is sent again, once there is a method for it."

	reason == #exception ifFalse: [ ^ false ].
	^ ((exception isKindOf: MessageNotUnderstood) and: [ exception receiver class canUnderstand: exception message selector ]) not
]

{ #category : 'testing' }
PharoMcpDebugStop >> isDeliberate [

	^ #( #step #breakpoint #restart #halt ) includes: reason
]

{ #category : 'testing' }
PharoMcpDebugStop >> isFinal [

	^ reason == #finished
]

{ #category : 'accessing' }
PharoMcpDebugStop >> message: aString [

	message := aString
]

{ #category : 'initialization' }
PharoMcpDebugStop >> setException: anException failure: aFailure [

	exception := anException.
	failure := aFailure
]

{ #category : 'initialization' }
PharoMcpDebugStop >> setReason: aSymbol [

	reason := aSymbol
]

{ #category : 'accessing' }
PharoMcpDebugStop >> signalerContext [

	^ exception ifNotNil: [ exception signalerContext ]
]

{ #category : 'accessing' }
PharoMcpDebugStop >> value: anObject [

	value := anObject
]
