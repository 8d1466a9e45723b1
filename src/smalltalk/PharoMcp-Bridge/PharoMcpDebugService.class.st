"
I answer the requests of a debugger. Frames are numbered from 0, the innermost first.
"
Class {
	#name : 'PharoMcpDebugService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Debugging',
	#package : 'PharoMcp-Bridge',
	#tag : 'Debugging'
}

{ #category : 'requests' }
PharoMcpDebugService >> breakpoints [

	<request: 'debugBreakpoints'>
	| breakpoints |
	breakpoints := (request at: 'breakpoints') collect: [ :each | PharoMcpBreakpoint fromJson: each entry: self session entry ].
	self session breakpoints: (breakpoints select: [ :each | each isValid ]).
	^ breakpoints collect: [ :each | each asJson ]
]

{ #category : 'requests' }
PharoMcpDebugService >> evaluate [

	<request: 'debugEvaluate'>
	| printer |
	printer := PharoMcpPrinter on: self valueInFrame.
	^ (printer asFieldNamed: '') , (printer asJsonLimitedTo: (request at: 'maxCharacters'))
]

{ #category : 'private' }
PharoMcpDebugService >> frameIndex [

	^ request at: 'frame' ifAbsent: [ nil ]
]

{ #category : 'requests' }
PharoMcpDebugService >> frames [

	<request: 'debugFrames'>
	| frames start |
	frames := self session frames.
	start := request at: 'start'.
	^ (start + 1 to: (start + (request at: 'count') min: frames size)) collect: [ :index |
		  (frames at: index) asJson at: #index put: index - 1; yourself ]
]

{ #category : 'private' }
PharoMcpDebugService >> newSession [

	(request at: 'source' ifAbsent: [ nil ]) ifNotNil: [ :source | ^ self sessionOn: source ].
	(request at: 'tool' ifAbsent: [ nil ]) ifNotNil: [ :name | ^ self sessionOnToolNamed: name ].
	^ self sessionOnTest
]

{ #category : 'requests' }
PharoMcpDebugService >> pause [

	<request: 'debugPause'>
	^ self session pause; asJson
]

{ #category : 'requests' }
PharoMcpDebugService >> restart [

	<request: 'debugRestart'>
	^ self session restart: self frameIndex; asJson
]

{ #category : 'requests' }
PharoMcpDebugService >> return [

	<request: 'debugReturn'>
	^ self session return: self valueInFrame from: self frameIndex; asJson
]

{ #category : 'requests' }
PharoMcpDebugService >> run [

	<request: 'debugRun'>
	^ self session run: (request at: 'action') asSymbol in: self frameIndex; asJson
]

{ #category : 'private' }
PharoMcpDebugService >> session [

	^ PharoMcpDebugSessions default at: (request at: 'session' ifAbsent: [ nil ])
]

{ #category : 'private' }
PharoMcpDebugService >> sessionOn: source [

	| method |
	method := PharoMcpWorkspace default compile: source.
	^ PharoMcpDebugSession doing: [ nil withArgs: #(  ) executeMethod: method ] entry: method
]

{ #category : 'private' }
PharoMcpDebugService >> sessionOnTest [

	| class selector test |
	class := PharoMcpNames classNamed: (request at: 'className').
	selector := request at: 'selector'.
	(class inheritsFrom: TestCase) ifFalse: [ PharoMcpRefusal signal: class name , ' is not a subclass of TestCase.' ].
	(class allTestSelectors includes: selector asSymbol) ifFalse: [
		PharoMcpRefusal noSuch: 'test in ' , class name named: selector among: class allTestSelectors ].
	test := class suite tests
		        detect: [ :each | each class == class and: [ each selector = selector ] ]
		        ifNone: [ class selector: selector asSymbol ].
	^ PharoMcpDebugSession
		  doing: [
			  [ [ PharoMcpDebugTestEnvironment new beActiveDuring: [ test runCase ]. #passed ] on: TestSkipped do: [ #skipped ] ]
				  ensure: [ TestResource resetResources: test resources ] ]
		  entry: (class lookupSelector: selector asSymbol)
]

{ #category : 'private' }
PharoMcpDebugService >> sessionOnToolNamed: aName [

	| tool arguments |
	tool := (PharoMcpToolShelf default entryOf: #tool named: aName) tool.
	arguments := request at: 'arguments'.
	^ PharoMcpDebugSession doing: [ tool runWith: arguments ] entry: tool handler compiledBlock
]

{ #category : 'requests' }
PharoMcpDebugService >> start [

	<request: 'debugStart'>
	| session |
	session := self newSession.
	session idleSeconds: (request at: 'idleSeconds').
	^ (PharoMcpDebugSessions default add: session) asJson
]

{ #category : 'requests' }
PharoMcpDebugService >> state [

	<request: 'debugState'>
	^ self session asJson
]

{ #category : 'requests' }
PharoMcpDebugService >> terminate [

	<request: 'debugTerminate'>
	^ self session terminate; asJson
]

{ #category : 'private' }
PharoMcpDebugService >> valueInFrame [

	^ (self session frameAt: self frameIndex) evaluate: (request at: 'source')
]

{ #category : 'requests' }
PharoMcpDebugService >> variables [

	<request: 'debugVariables'>
	^ (self session frameAt: self frameIndex) variables
]
