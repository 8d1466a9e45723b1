"
I carry nothing, since Pharo MCP talks to the clients itself. My subclasses are here so that code which sets a transport compiles, and can be told that none is needed.
"
Class {
	#name : 'McpTransport',
	#superclass : 'Object',
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'accessing' }
McpTransport class >> advice [

	^ 'No transport is needed: Pharo MCP itself offers a started server''s tools, resources and prompts to its clients.'
]

{ #category : 'refused' }
McpTransport >> isRunning [

	^ self refuse
]

{ #category : 'refused' }
McpTransport >> lastSentMessage [

	^ self refuse
]

{ #category : 'refused' }
McpTransport >> lastSentParsed [

	^ self refuse
]

{ #category : 'private' }
McpTransport >> refuse [

	^ Error signal: self class advice , ' To test one, send it executeWith:, read, readWithUri: or getWithArguments:.'
]

{ #category : 'refused' }
McpTransport >> sendMessage: aString [

	^ self refuse
]

{ #category : 'refused' }
McpTransport >> sentMessages [

	^ self refuse
]

{ #category : 'refused' }
McpTransport >> simulateReceive: aString [

	^ self refuse
]

{ #category : 'refused' }
McpTransport >> start [

	^ self refuse
]
