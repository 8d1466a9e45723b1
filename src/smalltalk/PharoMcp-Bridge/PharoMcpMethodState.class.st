"
I describe a method by its class, selector, source and protocol. An extension's protocol names its package.
PharoMcpMethodState of: Point >> #x
"
Class {
	#name : 'PharoMcpMethodState',
	#superclass : 'PharoMcpCodeState',
	#instVars : [
		'className',
		'selector',
		'source',
		'protocol'
	],
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'instance creation' }
PharoMcpMethodState class >> className: aClassName selector: aSelector source: aString protocol: aProtocol [

	^ self new setClassName: aClassName selector: aSelector source: aString protocol: (PharoMcpPlatform nameOfProtocol: aProtocol)
]

{ #category : 'accessing' }
PharoMcpMethodState class >> kind [

	^ #method
]

{ #category : 'instance creation' }
PharoMcpMethodState class >> of: aMethod [

	^ self of: aMethod in: aMethod methodClass name protocol: aMethod protocolName
]

{ #category : 'instance creation' }
PharoMcpMethodState class >> of: aMethod in: aClassName protocol: aProtocol [

	^ self className: aClassName selector: aMethod selector source: aMethod sourceCode protocol: aProtocol
]

{ #category : 'accessing' }
PharoMcpMethodState >> className [

	^ className
]

{ #category : 'accessing' }
PharoMcpMethodState >> current [

	^ self method ifNotNil: [ :method | self class of: method ]
]

{ #category : 'applying' }
PharoMcpMethodState >> install [

	PharoMcpPlatform install: source in: (PharoMcpNames classNamed: className) classified: protocol
]

{ #category : 'accessing' }
PharoMcpMethodState >> method [
	"Answer the method that the image has under my name now, or nil."

	^ PharoMcpNames localMethod: selector in: className
]

{ #category : 'accessing' }
PharoMcpMethodState >> protocol [

	^ protocol
]

{ #category : 'applying' }
PharoMcpMethodState >> remove [

	(PharoMcpNames classNamed: className) removeSelector: selector asSymbol
]

{ #category : 'accessing' }
PharoMcpMethodState >> selector [

	^ selector
]

{ #category : 'initialization' }
PharoMcpMethodState >> setClassName: aClassName selector: aSelector source: aString protocol: aProtocolName [

	className := aClassName.
	selector := aSelector.
	source := aString.
	protocol := aProtocolName
]

{ #category : 'accessing' }
PharoMcpMethodState >> source [

	^ source
]

{ #category : 'accessing' }
PharoMcpMethodState >> subject [

	^ className , '>>' , selector
]
