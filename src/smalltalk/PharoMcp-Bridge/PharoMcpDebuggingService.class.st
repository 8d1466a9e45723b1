"
I answer the requests of a debugger. Frames are numbered from 0, the innermost first.
"
Class {
	#name : 'PharoMcpDebuggingService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Debugging',
	#package : 'PharoMcp-Bridge',
	#tag : 'Debugging'
}

{ #category : 'requests' }
PharoMcpDebuggingService >> breakpoints [

	<request: 'debugBreakpoints'>
	| breakpoints |
	breakpoints := (request at: 'breakpoints') collect: [ :each | PharoMcpBreakpoint fromJson: each entry: self session entry ].
	self session breakpoints: (breakpoints select: [ :each | each isValid ]).
	^ breakpoints collect: [ :each | each asJson ]
]

{ #category : 'requests' }
PharoMcpDebuggingService >> evaluate [

	<request: 'debugEvaluate'>
	| printer |
	printer := PharoMcpPrinter on: self valueInFrame.
	^ (printer asFieldNamed: '') , (printer asJsonLimitedTo: (request at: 'maxCharacters'))
]

{ #category : 'private' }
PharoMcpDebuggingService >> frameIndex [

	^ request at: 'frame' ifAbsent: [ nil ]
]

{ #category : 'requests' }
PharoMcpDebuggingService >> frames [

	<request: 'debugFrames'>
	| frames start |
	frames := self session frames.
	start := request at: 'start'.
	^ (start + 1 to: (start + (request at: 'count') min: frames size)) collect: [ :index |
		  (frames at: index) asJson at: #index put: index - 1; yourself ]
]

{ #category : 'private' }
PharoMcpDebuggingService >> newSession [

	(request at: 'source' ifAbsent: [ nil ]) ifNotNil: [ :source | ^ self sessionOn: source ].
	(request at: 'tool' ifAbsent: [ nil ]) ifNotNil: [ :name | ^ self sessionOnToolNamed: name ].
	^ self sessionOnTest
]

{ #category : 'requests' }
PharoMcpDebuggingService >> pause [

	<request: 'debugPause'>
	^ self session pause; asJson
]

{ #category : 'requests' }
PharoMcpDebuggingService >> restart [

	<request: 'debugRestart'>
	^ self session restart: self frameIndex; asJson
]

{ #category : 'requests' }
PharoMcpDebuggingService >> return [

	<request: 'debugReturn'>
	^ self session return: self valueInFrame from: self frameIndex; asJson
]

{ #category : 'requests' }
PharoMcpDebuggingService >> run [

	<request: 'debugRun'>
	^ self session run: (request at: 'action') asSymbol in: self frameIndex; asJson
]

{ #category : 'private' }
PharoMcpDebuggingService >> session [

	^ self bridge debugSessions at: (request at: 'session' ifAbsent: [ nil ])
]

{ #category : 'private' }
PharoMcpDebuggingService >> sessionOn: source [

	| method |
	method := self bridge workspace compile: source.
	^ PharoMcpDebugSession doing: [ nil withArgs: #(  ) executeMethod: method ] entry: method
]

{ #category : 'private' }
PharoMcpDebuggingService >> sessionOnTest [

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
			  [ [ PharoMcpDebugTestEnvironment new beActiveDuring: [ test runCase ]. test shouldPass ifTrue: [ #passed ] ifFalse: [ #unexpectedPass ] ] on: TestSkipped do: [ #skipped ] ]
				  ensure: [ TestResource resetResources: test resources ] ]
		  entry: (class lookupSelector: selector asSymbol)
]

{ #category : 'private' }
PharoMcpDebuggingService >> sessionOnToolNamed: aName [

	| tool arguments |
	tool := (self bridge registry entryOf: #tool named: aName) tool.
	arguments := request at: 'arguments'.
	^ PharoMcpDebugSession doing: [ tool runWith: arguments ] entry: tool handler compiledBlock
]

{ #category : 'requests' }
PharoMcpDebuggingService >> start [

	<request: 'debugStart'>
	| session |
	session := self newSession.
	session idleSeconds: (request at: 'idleSeconds').
	^ (self bridge debugSessions add: session) asJson
]

{ #category : 'requests' }
PharoMcpDebuggingService >> state [

	<request: 'debugState'>
	^ self session asJson
]

{ #category : 'requests' }
PharoMcpDebuggingService >> terminate [

	<request: 'debugTerminate'>
	^ self session terminate; asJson
]

{ #category : 'private' }
PharoMcpDebuggingService >> valueInFrame [

	^ (self session frameAt: self frameIndex) evaluate: (request at: 'source')
]

{ #category : 'requests' }
PharoMcpDebuggingService >> variables [

	<request: 'debugVariables'>
	^ (self session frameAt: self frameIndex) variables
]
