"
I say which of its tools, resources and prompts a named `McpServer` offers when it starts. No client can subscribe to a resource, whatever I say.
"
Class {
	#name : 'McpServerCapabilities',
	#superclass : 'Object',
	#instVars : [
		'supportsTools',
		'supportsResources',
		'supportsPrompts',
		'supportsResourceSubscriptions'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'converting' }
McpServerCapabilities >> asDictionary [

	| json |
	json := OrderedDictionary new.
	self kinds do: [ :each | json at: each asString , 's' put: (OrderedDictionary newFrom: { 'listChanged' -> true }) ].
	json at: 'resources' ifPresent: [ :flags | flags at: 'subscribe' put: supportsResourceSubscriptions ].
	^ json
]

{ #category : 'initialization' }
McpServerCapabilities >> initialize [

	super initialize.
	supportsTools := supportsResources := supportsPrompts := true.
	supportsResourceSubscriptions := false
]

{ #category : 'accessing' }
McpServerCapabilities >> kinds [

	^ { #tool -> supportsTools. #resource -> supportsResources. #prompt -> supportsPrompts }
		  select: [ :each | each value ]
		  thenCollect: [ :each | each key ]
]

{ #category : 'accessing' }
McpServerCapabilities >> supportsPrompts [

	^ supportsPrompts
]

{ #category : 'accessing' }
McpServerCapabilities >> supportsPrompts: aBoolean [

	supportsPrompts := aBoolean
]

{ #category : 'accessing' }
McpServerCapabilities >> supportsResources [

	^ supportsResources
]

{ #category : 'accessing' }
McpServerCapabilities >> supportsResources: aBoolean [

	supportsResources := aBoolean
]

{ #category : 'accessing' }
McpServerCapabilities >> supportsResourceSubscriptions [

	^ supportsResourceSubscriptions
]

{ #category : 'accessing' }
McpServerCapabilities >> supportsResourceSubscriptions: aBoolean [

	supportsResourceSubscriptions := aBoolean
]

{ #category : 'accessing' }
McpServerCapabilities >> supportsTools [

	^ supportsTools
]

{ #category : 'accessing' }
McpServerCapabilities >> supportsTools: aBoolean [

	supportsTools := aBoolean
]
