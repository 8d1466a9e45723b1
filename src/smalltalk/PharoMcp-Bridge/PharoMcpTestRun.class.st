"
I hold what the tests of one run share: their list, their resources and the coverage. My client closes me, and if it goes away I close myself.
"
Class {
	#name : 'PharoMcpTestRun',
	#superclass : 'Object',
	#instVars : [
		'name',
		'tests',
		'coverage'
	],
	#classVars : [
		'Open'
	],
	#category : 'PharoMcp-Bridge-Testing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Testing'
}

{ #category : 'accessing' }
PharoMcpTestRun class >> named: aString ifAbsent: aBlock [

	^ self open detect: [ :each | each name = aString ] ifNone: aBlock
]

{ #category : 'instance creation' }
PharoMcpTestRun class >> named: aString of: someTests [

	^ self new setName: aString tests: someTests
]

{ #category : 'accessing' }
PharoMcpTestRun class >> open [

	^ Open ifNil: [ #( ) ]
]

{ #category : 'opening and closing' }
PharoMcpTestRun >> close [
	"Leave the resources that another run still needs."

	| needed |
	self endCoverage.
	[ Open := self class open copyWithout: self ] valueUnpreemptively.
	needed := self class open flatCollect: [ :each | each resources ] as: Set.
	TestResource resetResources: (self resources reject: [ :each | needed includes: each ])
]

{ #category : 'coverage' }
PharoMcpTestRun >> cover: packageNames [
	"With no names, cover the packages that my tests are named after."

	(self class open anySatisfy: [ :each | each isCovering ]) ifTrue: [
		PharoMcpRefusal signal: 'Another test run is measuring coverage. Try again when it has ended.' ].
	coverage := packageNames
		            ifEmpty: [ PharoMcpCoverage testedBy: (tests collect: [ :each | each testCase class package ] as: IdentitySet) ]
		            ifNotEmpty: [ PharoMcpCoverage of: (packageNames flatCollect: [ :each | PharoMcpNames packagesMatching: each ] as: IdentitySet) ].
	coverage install
]

{ #category : 'coverage' }
PharoMcpTestRun >> endCoverage [

	| json |
	coverage ifNil: [ ^ nil ].
	json := coverage uninstall; asJson.
	coverage := nil.
	^ json
]

{ #category : 'testing' }
PharoMcpTestRun >> isCovering [

	^ coverage isNotNil
]

{ #category : 'testing' }
PharoMcpTestRun >> isOpen [

	^ self class open includes: self
]

{ #category : 'accessing' }
PharoMcpTestRun >> name [

	^ name
]

{ #category : 'opening and closing' }
PharoMcpTestRun >> openFor: aConnection [

	| session |
	session := Smalltalk session.
	[ Open := self class open copyWith: self ] valueUnpreemptively.
	PharoMcpCurrentJob spawn: 'test run' at: PharoMcpJob priority + 1 do: [
		[ self isOpen and: [ aConnection isOpen and: [ session == Smalltalk session ] ] ] whileTrue: [ (Delay forMilliseconds: 100) wait ].
		self isOpen ifTrue: [ (PharoMcpJob doing: [ self close. nil ]) outcome ] ]
]

{ #category : 'private' }
PharoMcpTestRun >> resources [

	^ (TestSuite new addTests: (tests collect: [ :each | each testCase ]); yourself) resources
]

{ #category : 'running' }
PharoMcpTestRun >> runFrom: firstIndex for: aRequest [
	"A request costs more than a quick test, so go on for a moment while tests pass. Tell of each before the next starts, which may end the VM.
	Answer the report of the last. The first makes the resources, whose processes SUnit would end with a test."

	| job index report end goesOn |
	job := PharoMcpJob current.
	index := firstIndex.
	end := PharoMcpClock milliseconds + 500.
	report := (tests at: index) run.
	(aRequest at: 'goesOn' ifAbsent: [ false ]) ifFalse: [ ^ report ].
	goesOn := [
	          job releaseUnusedCodeLock.
	          (report at: #status) == #passed and: [
		          job isQuiet and: [ index < tests size and: [ PharoMcpClock milliseconds < end and: [ (tests at: index + 1) canFollow: (tests at: index) ] ] ] ] ].
	goesOn value ifFalse: [ ^ report ].
	aRequest connection gatherUntilNextAnswer.
	CurrentExecutionEnvironment runTestsBy: [
		[
		aRequest reportProgress: { #done -> index. #milliseconds -> (report at: #milliseconds) } asDictionary.
		job extendDeadlineTo: PharoMcpClock milliseconds + (job limits seconds * 1000).
		report := (tests at: (index := index + 1)) run.
		goesOn value ] whileTrue ].
	^ report
]

{ #category : 'initialization' }
PharoMcpTestRun >> setName: aString tests: someTests [

	name := aString.
	tests := someTests
]

{ #category : 'accessing' }
PharoMcpTestRun >> tests [

	^ tests
]
