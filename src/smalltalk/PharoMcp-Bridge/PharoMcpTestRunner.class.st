"
I run one test case in SUnit's own environment, and report its first problem while the stack is still there.

	(PharoMcpTestRunner on: (PointTest selector: #testMax)) run
"
Class {
	#name : 'PharoMcpTestRunner',
	#superclass : 'Object',
	#instVars : [
		'testCase',
		'status',
		'report',
		'seconds'
	],
	#category : 'PharoMcp-Bridge-Testing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Testing'
}

{ #category : 'instance creation' }
PharoMcpTestRunner class >> on: aTestCase [

	^ self new setTestCase: aTestCase
]

{ #category : 'converting' }
PharoMcpTestRunner >> asJson [

	| json |
	json := {
		        #package -> testCase class package name.
		        #className -> testCase class name.
		        #selector -> testCase selector.
		        #definedIn -> (self method ifNil: [ testCase class ] ifNotNil: [ :method | method origin ]) name.
		        #seconds -> self seconds } asDictionary.
	self parameters ifNotEmpty: [ :text | json at: #parameters put: text ].
	^ json
]

{ #category : 'testing' }
PharoMcpTestRunner >> canFollow: aRunner [
	"Answer whether one request can run us both."

	^ self seconds = aRunner seconds and: [ testCase resources = aRunner testCase resources ]
]

{ #category : 'private' }
PharoMcpTestRunner >> isExpectedToPass [
	"SUnit searches all of a class's methods for the pragma, for each test. Ask it only where it could say no."

	| method isPlain |
	method := self method.
	isPlain := method isCompiledMethod and: [ method pragmas isEmpty and: [ (method methodClass superclass lookupSelector: testCase selector) isNil ] ].
	^ (isPlain and: [
		   #( #shouldPass #isExpectedFailure #expectedFailures ) allSatisfy: [ :each |
			   (testCase class lookupSelector: each) == (TestCase lookupSelector: each) ] ]) or: [ testCase shouldPass ]
]

{ #category : 'private' }
PharoMcpTestRunner >> method [

	^ testCase class lookupSelector: testCase selector
]

{ #category : 'private' }
PharoMcpTestRunner >> parameters [

	(testCase respondsTo: #parametersToUse) ifFalse: [ ^ '' ].
	^ ', ' join: (testCase parametersToUse asArray collect: [ :each | (PharoMcpPrinter on: each) safeTextLimitedTo: 80 ])
]

{ #category : 'private' }
PharoMcpTestRunner >> record: anException [

	(report includesKey: #failure) ifTrue: [ ^ self ].
	(TestResult skip handles: anException) ifTrue: [
		status := #skipped.
		^ anException messageText ifNotEmpty: [ :text | report at: #reason put: (text asString truncateWithElipsisTo: 200) ] ].
	status := (anException isKindOf: TestResult failure) ifTrue: [ #failed ] ifFalse: [ #error ].
	report at: #failure put: (PharoMcpTestFailure of: testCase from: anException) asJson
]

{ #category : 'running' }
PharoMcpTestRunner >> run [

	| start |
	status := #passed.
	report := Dictionary new.
	start := PharoMcpClock milliseconds.
	PharoMcpJob current run: [ self runCase ] executing: (self method ifNil: [ thisContext method ]).
	^ report
		  at: #status put: self verdict;
		  at: #milliseconds put: PharoMcpClock milliseconds - start;
		  yourself
]

{ #category : 'private' }
PharoMcpTestRunner >> runCase [
	"As in a suite, making the resources does not count against the time limit of the test."

	[
	testCase resources do: [ :each | each availableFor: testCase ].
	testCase runCaseManaged ]
		on: TestResult failure , TestResult skip , TestResult error , Halt
		do: [ :exception |
			self record: exception.
			exception return ]
]

{ #category : 'private' }
PharoMcpTestRunner >> seconds [
	"Answer how long SUnit may let me run. A limit that I set as I run cannot be known beforehand."

	^ seconds ifNil: [
		  seconds := ({ self method. testCase class lookupSelector: #setUp } anySatisfy: [ :each | each isNotNil and: [ each hasLiteral: #timeLimit: ] ])
			             ifTrue: [ 3600 ]
			             ifFalse: [ testCase defaultTimeLimit asSeconds ] ]
]

{ #category : 'initialization' }
PharoMcpTestRunner >> setTestCase: aTestCase [

	testCase := aTestCase
]

{ #category : 'accessing' }
PharoMcpTestRunner >> testCase [

	^ testCase
]

{ #category : 'private' }
PharoMcpTestRunner >> verdict [

	(status = #skipped or: [ self isExpectedToPass ]) ifTrue: [ ^ status ].
	report removeKey: #failure ifAbsent: [  ].
	^ status = #passed ifTrue: [ #unexpectedPass ] ifFalse: [ #expectedFailure ]
]
