"
I describe why a test failed: the message, what was expected and what came, and the user's frames with their variables. Ask me inside the handler, before `tearDown` changes them.
"
Class {
	#name : 'PharoMcpTestFailure',
	#superclass : 'Object',
	#instVars : [
		'testCase',
		'exception',
		'isFromFork',
		'hasShownTest'
	],
	#category : 'PharoMcp-Bridge-Testing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Testing'
}

{ #category : 'instance creation' }
PharoMcpTestFailure class >> of: aTestCase from: anException [

	^ self new setTestCase: aTestCase exception: anException
]

{ #category : 'converting' }
PharoMcpTestFailure >> asJson [

	<wants: 'TestTookTooMuchTime'>
	| raised failure json |
	raised := self swallowedException.
	failure := PharoMcpFailure from: exception.
	isFromFork ifTrue: [ failure prefix: 'A forked process failed.' ].
	exception class name = #TestTookTooMuchTime ifTrue: [ failure prefix: 'The test passed its time limit.' ].
	json := failure asJson.
	raised ifNotNil: [ json at: #raised put: (PharoMcpFailure from: raised) summary ].
	json at: #frames put: (self userContexts collect: [ :each | self describe: each ]).
	self comparison ifNotNil: [ :context |
		#( #expected #actual ) do: [ :role |
			json at: role put: ((PharoMcpPrinter on: (context tempAt: (self indexOf: role in: context))) safeTextLimitedTo: 20000) ] ].
	^ json
]

{ #category : 'private' }
PharoMcpTestFailure >> blameFork [

	testCase executionEnvironment backgroundFailures values ifNotEmpty: [ :causes |
		isFromFork := true.
		exception := (causes first isKindOf: UnhandledError) ifTrue: [ causes first exception ] ifFalse: [ causes first ] ]
]

{ #category : 'private' }
PharoMcpTestFailure >> comparison [
	"Answer the context of the assertion that the user wrote, if it compares an actual value with an expected one."

	| found |
	(exception isKindOf: TestResult failure) ifFalse: [ ^ nil ].
	self contextsDo: [ :each |
		(self isUsers: each compiledCode method) ifTrue: [ ^ found ].
		(each compiledCode isCompiledMethod and: [
			 (each selector beginsWith: 'assert') and: [ #( #expected #actual ) allSatisfy: [ :role | (self indexOf: role in: each) > 0 ] ] ])
			ifTrue: [ found := each ] ].
	^ found
]

{ #category : 'private' }
PharoMcpTestFailure >> contextsDo: aBlock [

	| context |
	context := exception signalerContext.
	[ context isNil or: [ context compiledCode method methodClass == PharoMcpTestRunner ] ] whileFalse: [
		aBlock value: context.
		context := context sender ]
]

{ #category : 'private' }
PharoMcpTestFailure >> describe: aContext [

	| method json |
	method := aContext compiledCode method.
	json := {
		        #className -> method methodClass name.
		        #selector -> method selector.
		        #isBlock -> (aContext compiledCode ~~ method).
		        #variables -> (self variablesOf: aContext) } asDictionary.
	([ aContext sourceNodeExecuted ] on: Error do: [ nil ]) ifNotNil: [ :node | self locate: node in: json ].
	^ json
]

{ #category : 'private' }
PharoMcpTestFailure >> did: anException comeFrom: aBlock [
	"SUnit guards a block of its own, which holds the test's."

	| guarded |
	(anException respondsTo: #privHandlerContext) ifFalse: [ ^ false ].
	guarded := (anException privHandlerContext ifNil: [ ^ false ]) receiver.
	^ guarded isBlock and: [ (1 to: guarded basicSize) anySatisfy: [ :index | (guarded basicAt: index) == aBlock ] ]
]

{ #category : 'private' }
PharoMcpTestFailure >> indexOf: role in: aContext [

	^ aContext compiledCode argumentNames findFirst: [ :each | each beginsWith: role ]
]

{ #category : 'private' }
PharoMcpTestFailure >> isUsers: aMethod [

	| class |
	class := aMethod methodClass ifNil: [ ^ false ].
	(class inheritsFrom: TestCase) ifTrue: [ ^ class package ~~ TestCase package ].
	^ ((PharoMcpCodeOrigin isOurs: class) or: [ PharoMcpCodeOrigin isBaseSystem: aMethod ]) not
]

{ #category : 'private' }
PharoMcpTestFailure >> locate: aNode in: json [

	json at: #position put: { #start -> aNode start. #stop -> aNode stop } asDictionary.
	(PharoMcpCodeLocation lineOf: aNode) ifNotNil: [ :line | json addAll: line ]
]

{ #category : 'initialization' }
PharoMcpTestFailure >> setTestCase: aTestCase exception: anException [

	<wants: 'TestFailedByForkedProcess'>
	testCase := aTestCase.
	exception := anException.
	isFromFork := hasShownTest := false.
	anException class name = #TestFailedByForkedProcess ifTrue: [ self blameFork ]
]

{ #category : 'private' }
PharoMcpTestFailure >> swallowedException [
	"An assertion such as should:raise:whoseDescriptionIncludes:description: drops the exception that it caught before it fails.
	Running its block again could do harm, so look among the objects that are not yet collected. Answer nil if it is gone."

	| block caught |
	(exception isKindOf: TestResult failure) ifFalse: [ ^ nil ].
	block := self watchedBlock ifNil: [ ^ nil ].
	Context allInstances do: [ :each |
		((each receiver class includesBehavior: Exception) and: [ self did: each receiver comeFrom: block ]) ifTrue: [ caught := each receiver ] ].
	^ caught
]

{ #category : 'private' }
PharoMcpTestFailure >> userContexts [
	"Answer the innermost context of each method or block. Of many, answer the first and the last."

	| seen contexts |
	seen := IdentitySet new.
	contexts := OrderedCollection new.
	self contextsDo: [ :each |
		(seen includes: each compiledCode) ifFalse: [
			seen add: each compiledCode.
			(self isUsers: each compiledCode method) ifTrue: [ contexts add: each ] ] ].
	^ (contexts size > 8 ifTrue: [ (contexts first: 5) , (contexts last: 3) ] ifFalse: [ contexts ]) asArray
]

{ #category : 'private' }
PharoMcpTestFailure >> variablesOf: aContext [
	"SUnit clears the test case after the test. So list its instance variables now, once, in its innermost frame."

	| temporaries |
	temporaries := [ (PharoMcpPlatform temporaryNamesOf: aContext) asArray collect: [ :name | (PharoMcpPrinter on: (aContext tempNamed: name)) asFieldNamed: name ] ]
		               on: Error
		               do: [ #( ) ].
	aContext receiver == testCase ifFalse: [ ^ { (PharoMcpPrinter on: aContext receiver) asFieldNamed: 'self' } , temporaries ].
	hasShownTest ifTrue: [ ^ temporaries ].
	hasShownTest := true.
	^ temporaries , (testCase class allSlots asArray
		   reject: [ :slot | slot definingClass package == TestCase package ]
		   thenCollect: [ :slot | (PharoMcpPrinter on: (slot read: testCase)) asFieldNamed: slot name ])
]

{ #category : 'private' }
PharoMcpTestFailure >> watchedBlock [
	"Answer the block of the failed assertion, if that is one about what a block raises."

	self contextsDo: [ :each |
		(self isUsers: each compiledCode method) ifTrue: [ ^ nil ].
		(each compiledCode isCompiledMethod and: [ (each selector beginsWith: 'should:raise:whose') or: [ each selector beginsWith: 'shouldnt:raise:' ] ])
			ifTrue: [ ^ each tempAt: 1 ] ].
	^ nil
]
