"
I hold the constants that code written for pharo-llm/pharo-mcp may name. Pharo MCP agrees on a protocol version with each client, and mine is one that it speaks.
"
Class {
	#name : 'McpConstants',
	#superclass : 'Object',
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'constants' }
McpConstants class >> errorCodeInternalError [

	^ -32603
]

{ #category : 'constants' }
McpConstants class >> errorCodeInvalidParams [

	^ -32602
]

{ #category : 'constants' }
McpConstants class >> errorCodeInvalidRequest [

	^ -32600
]

{ #category : 'constants' }
McpConstants class >> errorCodeMethodNotFound [

	^ -32601
]

{ #category : 'constants' }
McpConstants class >> errorCodeParseError [

	^ -32700
]

{ #category : 'constants' }
McpConstants class >> mcpProtocolVersion [

	^ '2025-03-26'
]

{ #category : 'constants' }
McpConstants class >> mcpServerName [

	^ 'pharo-mcp'
]

{ #category : 'constants' }
McpConstants class >> mcpServerVersion [

	^ '0.1.0'
]
