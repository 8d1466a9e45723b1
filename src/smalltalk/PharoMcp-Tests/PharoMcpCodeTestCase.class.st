"
My subclasses change real code, in a package that I remove afterwards. I collect what a recorder of my own says about it.
The tests run outside any job, as a person's edits do, so that they never hold the code lock.
"
Class {
	#name : 'PharoMcpCodeTestCase',
	#superclass : 'TestCase',
	#instVars : [
		'recorder',
		'changes',
		'directory'
	],
	#category : 'PharoMcp-Tests-Core',
	#package : 'PharoMcp-Tests',
	#tag : 'Core'
}

{ #category : 'testing' }
PharoMcpCodeTestCase class >> isAbstract [

	^ self == PharoMcpCodeTestCase
]

{ #category : 'helpers' }
PharoMcpCodeTestCase >> changesDuring: aBlock [

	changes removeAll.
	aBlock value.
	^ changes asArray
]

{ #category : 'helpers' }
PharoMcpCodeTestCase >> defineJar: slots [

	^ Smalltalk classInstaller make: [ :builder | builder name: #SampleJar; slots: slots; package: self packageName ]
]

{ #category : 'helpers' }
PharoMcpCodeTestCase >> jar [

	^ Smalltalk globals at: #SampleJar
]

{ #category : 'helpers' }
PharoMcpCodeTestCase >> packageName [

	^ 'SampleForBridgeTests'
]

{ #category : 'running' }
PharoMcpCodeTestCase >> runCase [

	PharoMcpCurrentJob value: nil during: [ super runCase ]
]

{ #category : 'running' }
PharoMcpCodeTestCase >> setUp [

	super setUp.
	changes := OrderedCollection new.
	directory := (FileLocator temp resolve / ('pharo-mcp-' , UUID new asString)) ensureCreateDirectory.
	recorder := PharoMcpChangeRecorder new start; whenChangedSend: #add: to: changes; yourself
]

{ #category : 'helpers' }
PharoMcpCodeTestCase >> should: aBlock refuseWith: aString [

	self should: aBlock raise: PharoMcpRefusal withExceptionDo: [ :refusal |
		self assert: (refusal messageText includesSubstring: aString) description: refusal messageText ]
]

{ #category : 'running' }
PharoMcpCodeTestCase >> tearDown [

	recorder stop.
	(PharoMcpPlatform packages select: [ :each | each name = self packageName ]) do: [ :each | each removeFromSystem ].
	directory ensureDeleteAll.
	super tearDown
]
