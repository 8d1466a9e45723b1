"
I hold no messages. See `McpTransport`.
"
Class {
	#name : 'McpInMemoryTransport',
	#superclass : 'McpTransport',
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}
