"
I answer the requests of a test run. A request runs one test, and goes on to the next ones only while they pass quietly. So whatever else it has to say is of its last test.
"
Class {
	#name : 'PharoMcpTestingService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Testing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Testing'
}

{ #category : 'requests' }
PharoMcpTestingService >> endCoverage [

	<request: 'endCoverage'>
	^ (PharoMcpTestRun named: (request at: 'run') ifAbsent: [ ^ nil ]) endCoverage
]

{ #category : 'requests' }
PharoMcpTestingService >> endTests [

	<request: 'endTests'>
	(PharoMcpTestRun named: (request at: 'run') ifAbsent: [ ^ nil ]) close.
	^ nil
]

{ #category : 'private' }
PharoMcpTestingService >> finder [

	^ PharoMcpTestFinder for: (request at: 'tests')
]

{ #category : 'requests' }
PharoMcpTestingService >> listTests [

	<request: 'listTests'>
	^ self finder tests collect: [ :each | each asJson ]
]

{ #category : 'requests' }
PharoMcpTestingService >> runTest [

	<request: 'runTest'>
	| run |
	run := PharoMcpTestRun named: (request at: 'run') ifAbsent: [ PharoMcpRefusal signal: 'This test run is over.' ].
	^ run runFrom: (request at: 'index') + 1 for: request
]

{ #category : 'requests' }
PharoMcpTestingService >> startTests [

	<request: 'startTests'>
	| run |
	run := PharoMcpTestRun named: (request at: 'run') of: self finder someTests.
	run openFor: request connection.
	(request at: 'coverage') ifTrue: [ run cover: (request at: 'coveredPackages') ].
	^ run tests collect: [ :each | each asJson ]
]
