"
I am Pharo's compiler while the bridge runs. Pharo announces a change only once it is made, or later still. So I make a job wait for the code lock before it compiles a method, and tell the recorder of a method whose announcement is delayed. An image that has a compiler of its own keeps it.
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

	| method |
	self isScripting ifTrue: [ ^ super compile ].
	PharoMcpJob current ifNotNil: [ :job | PharoMcpBridge default codeLock takeFor: job ].
	method := super compile.
	method isCompiledMethod ifFalse: [ ^ method ].
	overrides := PharoMcpWorkarounds overridesOf: method selector in: self methodClass.
	PharoMcpPlatform isDelayingAnnouncements ifTrue: [
		replaced := self methodClass compiledMethodAt: method selector ifAbsent: [ nil ].
		replacedProtocol := replaced ifNotNil: [ replaced protocolName ] ].
	^ method
]

{ #category : 'compiling' }
PharoMcpCompiler >> install [

	| method |
	method := super install.
	method isCompiledMethod ifFalse: [ ^ method ].
	PharoMcpPlatform isDelayingAnnouncements
		ifTrue: [ PharoMcpBridge default recorder compiled: method over: replaced protocol: replacedProtocol ]
		ifFalse: [ overrides ifNotNil: [ PharoMcpWorkarounds keepProtocols: overrides ] ].
	^ method
]
