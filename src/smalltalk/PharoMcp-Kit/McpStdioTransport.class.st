"
I read and write nothing. See `McpTransport`.
"
Class {
	#name : 'McpStdioTransport',
	#superclass : 'McpTransport',
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'instance creation' }
McpStdioTransport class >> stdin: anInputStream stdout: anOutputStream [

	^ self new
]
