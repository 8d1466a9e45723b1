"
I test starting and stopping a bridge of my own, beside the default one.
"
Class {
	#name : 'PharoMcpBridgeTest',
	#superclass : 'PharoMcpCodeTestCase',
	#instVars : [
		'bridge'
	],
	#category : 'PharoMcp-Tests-Core',
	#package : 'PharoMcp-Tests',
	#tag : 'Core'
}

{ #category : 'helpers' }
PharoMcpBridgeTest >> descriptors [

	^ (directory / 'running') files collect: [ :each | PharoMcpJsonReader fromString: each contents ]
]

{ #category : 'helpers' }
PharoMcpBridgeTest >> greetWith: aSecret [

	| socket channel |
	socket := Socket newTCP.
	^ [
	  socket connectTo: #[ 127 0 0 1 ] port: (self descriptors first at: 'port').
	  channel := PharoMcpChannel on: socket.
	  channel nextPutLine: 'pharo-mcp ' , PharoMcpBridge protocolVersion printString , ' ' , aSecret; nextLine ] ensure: [ socket destroy ]
]

{ #category : 'running' }
PharoMcpBridgeTest >> setUp [

	super setUp.
	(directory / 'seed') writeStreamDo: [ :out | out nextPutAll: UUID new asString ].
	(directory / 'journals') ensureCreateDirectory.
	bridge := PharoMcpBridge new home: directory.
	self start
]

{ #category : 'helpers' }
PharoMcpBridgeTest >> start [
	"SUnit must not take the bridge's processes for the test's."

	DefaultExecutionEnvironment beActiveDuring: [ bridge start ]
]

{ #category : 'running' }
PharoMcpBridgeTest >> tearDown [

	bridge stop.
	super tearDown
]

{ #category : 'tests' }
PharoMcpBridgeTest >> testARestartKeepsHistoryAndJournalButNotTheSecret [

	| before |
	self defineJar: #(  ).
	before := self descriptors first.
	bridge stop.
	self start.
	self assert: bridge history sets last changes last subject equals: 'class SampleJar'.
	self assert: (self descriptors first at: 'journal') equals: (before at: 'journal').
	self deny: (self descriptors first at: 'secret') equals: (before at: 'secret')
]

{ #category : 'tests' }
PharoMcpBridgeTest >> testAdmitsOnlyItsPublishedSecret [

	self assert: (self greetWith: (self descriptors first at: 'secret')) equals: 'ok ' , (self descriptors first at: 'id').
	self assert: (self greetWith: 'other') equals: 'denied'
]

{ #category : 'tests' }
PharoMcpBridgeTest >> testStartingTwiceChangesNothing [

	| before |
	before := self descriptors.
	self start.
	self assert: self descriptors equals: before
]

{ #category : 'tests' }
PharoMcpBridgeTest >> testStoppingWithdrawsItAndEndsTheRecording [

	bridge stop.
	self defineJar: #(  ).
	self deny: bridge isRunning.
	self assertEmpty: self descriptors.
	self assertEmpty: bridge history sets
]
