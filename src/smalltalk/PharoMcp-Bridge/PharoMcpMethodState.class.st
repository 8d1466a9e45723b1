"
I describe a method by its class, selector, source and protocol. An extension's protocol names its package.
"
Class {
	#name : 'PharoMcpMethodState',
	#superclass : 'PharoMcpCodeState',
	#category : 'PharoMcp-Bridge-Changes',
	#package : 'PharoMcp-Bridge',
	#tag : 'Changes'
}

{ #category : 'applying' }
PharoMcpMethodState class >> change: before to: after [

	| class |
	class := PharoMcpNames classNamed: ((after ifNil: [ before ]) at: 'className').
	after
		ifNil: [ class removeSelector: (before at: 'selector') asSymbol ]
		ifNotNil: [ class compile: (after at: 'source') classified: (after at: 'protocol') ]
]

{ #category : 'describing' }
PharoMcpMethodState class >> currentFor: aState [

	^ (self methodFor: aState) ifNotNil: [ :method | self of: method ]
]

{ #category : 'accessing' }
PharoMcpMethodState class >> kind [

	^ #method
]

{ #category : 'describing' }
PharoMcpMethodState class >> methodFor: aState [

	| class method |
	class := PharoMcpNames classNamed: (aState at: 'className') ifAbsent: [ ^ nil ].
	method := class compiledMethodAt: (aState at: 'selector') asSymbol ifAbsent: [ ^ nil ].
	^ method isFromTrait ifFalse: [ method ]
]

{ #category : 'describing' }
PharoMcpMethodState class >> of: aMethod [

	^ self of: aMethod in: aMethod methodClass name protocol: aMethod protocolName
]

{ #category : 'describing' }
PharoMcpMethodState class >> of: aMethod in: aClassName protocol: aProtocol [

	^ {
		  'className' -> aClassName.
		  'selector' -> aMethod selector.
		  'source' -> aMethod sourceCode.
		  'protocol' -> (PharoMcpPlatform nameOfProtocol: aProtocol) } asDictionary
]

{ #category : 'describing' }
PharoMcpMethodState class >> subjectOf: aState [

	^ (aState at: 'className') , '>>' , (aState at: 'selector')
]
