"
I run the handlers of the tools, resources and prompts that this image defines.
"
Class {
	#name : 'PharoMcpCustomService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Custom',
	#package : 'PharoMcp-Bridge',
	#tag : 'Custom'
}

{ #category : 'requests' }
PharoMcpCustomService >> callTool [

	<request: 'callTool'>
	^ self run: #tool
]

{ #category : 'requests' }
PharoMcpCustomService >> getPrompt [

	<request: 'getPrompt'>
	^ self run: #prompt
]

{ #category : 'requests' }
PharoMcpCustomService >> readResource [

	<request: 'readResource'>
	^ self run: #resource
]

{ #category : 'private' }
PharoMcpCustomService >> run: aKind [

	| entry |
	entry := self bridge registry entryOf: aKind named: (request at: 'name').
	entry revision = (request at: 'revision') ifFalse: [
		PharoMcpRefusal signal: 'The ' , aKind , ' ' , entry name , ' was just redefined, so it was not run. Call it again.' ].
	^ entry answerTo: (request at: 'arguments')
]
