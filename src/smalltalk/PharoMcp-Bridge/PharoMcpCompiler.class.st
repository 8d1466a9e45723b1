"
I am Pharo's compiler while the bridge runs. Pharo announces a change only once it is made, or later still. So I make a job wait for the code lock before it compiles a method, and tell the recorder of a method whose announcement is delayed or will never come. An image that has a compiler of its own keeps it.
"
Class {
	#name : 'PharoMcpCompiler',
	#superclass : 'OpalCompiler',
	#instVars : [
		'replaced',
		'replacedProtocol',
		'overrides'
	],
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'installing' }
PharoMcpCompiler class >> activate [

	Smalltalk compilerClass == self superclass ifTrue: [ Smalltalk compilerClass: self ]
]

{ #category : 'installing' }
PharoMcpCompiler class >> deactivate [

	Smalltalk compilerClass == self ifTrue: [ Smalltalk compilerClass: self superclass ]
]

{ #category : 'installing' }
PharoMcpCompiler class >> unload [

	self deactivate
]

{ #category : 'compiling' }
PharoMcpCompiler >> compile [

	^ self watchCompiling: [ super compile ]
]

{ #category : 'compiling' }
PharoMcpCompiler >> compileOrFail [
	"Pharo 14 compiles a method through this, and not through compile."

	^ self watchCompiling: [ super compileOrFail ]
]

{ #category : 'compiling' }
PharoMcpCompiler >> install [

	| method recorder |
	method := super install.
	method isCompiledMethod ifFalse: [ ^ method ].
	self isRecompiling ifTrue: [ ^ method ].
	recorder := PharoMcpBridge default recorder.
	PharoMcpPlatform isDelayingAnnouncements ifTrue: [
		recorder compiled: method source: self ast source over: replaced protocol: replacedProtocol.
		^ method ].
	PharoMcpPlatform codeAnnouncer isSuspended ifTrue: [ recorder compiledSilently: method over: replaced protocol: replacedProtocol ].
	overrides ifNotNil: [ PharoMcpWorkarounds keepProtocols: overrides ].
	^ method
]

{ #category : 'private' }
PharoMcpCompiler >> isRecompiling [
	"Pharo 14 installs a recompiled method as it does a new one."

	^ self priorMethod isNotNil and: [ self logged == false ]
]

{ #category : 'private' }
PharoMcpCompiler >> watchCompiling: aBlock [

	| method |
	self isScripting ifTrue: [ ^ aBlock value ].
	PharoMcpJob current ifNotNil: [ :job | PharoMcpBridge default codeLock takeFor: job ].
	method := aBlock value.
	method isCompiledMethod ifFalse: [ ^ method ].
	overrides := PharoMcpWorkarounds overridesOf: method selector in: self methodClass.
	PharoMcpPlatform codeAnnouncer isSuspended ifTrue: [
		replaced := self methodClass compiledMethodAt: method selector ifAbsent: [ nil ].
		replacedProtocol := replaced ifNotNil: [ replaced protocolName ] ].
	^ method
]
