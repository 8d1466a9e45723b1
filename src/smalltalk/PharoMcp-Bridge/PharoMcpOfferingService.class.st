"
I run the handlers of the tools, resources and prompts that this image defines.
"
Class {
	#name : 'PharoMcpOfferingService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Services',
	#package : 'PharoMcp-Bridge',
	#tag : 'Services'
}

{ #category : 'requests' }
PharoMcpOfferingService >> callTool [

	<request: 'callTool'>
	^ self run: #tool
]

{ #category : 'requests' }
PharoMcpOfferingService >> getPrompt [

	<request: 'getPrompt'>
	^ self run: #prompt
]

{ #category : 'requests' }
PharoMcpOfferingService >> readResource [

	<request: 'readResource'>
	^ self run: #resource
]

{ #category : 'private' }
PharoMcpOfferingService >> run: aKind [

	| entry |
	entry := PharoMcpToolShelf default entryOf: aKind named: (request at: 'name').
	entry revision = (request at: 'revision') ifFalse: [
		PharoMcpRefusal signal: 'The ' , aKind , ' ' , entry name , ' was just redefined, so it was not run. Call it again.' ].
	^ entry answerTo: (request at: 'arguments')
]
