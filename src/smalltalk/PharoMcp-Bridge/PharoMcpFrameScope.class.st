"
I compile a do-it that sees the variables of a context, and behind them those of the shared workspace.
"
Class {
	#name : 'PharoMcpFrameScope',
	#superclass : 'PharoMcpWorkspace',
	#instVars : [
		'context'
	],
	#category : 'PharoMcp-Bridge-Debugging',
	#package : 'PharoMcp-Bridge',
	#tag : 'Debugging'
}

{ #category : 'instance creation' }
PharoMcpFrameScope class >> on: aContext [

	^ self new setContext: aContext
]

{ #category : 'compiler callbacks' }
PharoMcpFrameScope >> bindingOf: aName [

	^ PharoMcpBridge default workspace bindingOf: aName
]

{ #category : 'private' }
PharoMcpFrameScope >> declareAssignedIn: aTree [

	^ PharoMcpBridge default workspace declareAssignedIn: aTree
]

{ #category : 'compiler callbacks' }
PharoMcpFrameScope >> hasBindingOf: aName [

	^ (((PharoMcpPlatform temporaryNamesOf: context) includes: aName) or: [ context receiver class hasSlotNamed: aName ]) not and: [
		  PharoMcpBridge default workspace hasBindingOf: aName ]
]

{ #category : 'private' }
PharoMcpFrameScope >> parse: source for: aReceiver [

	^ Smalltalk compiler
		  context: context;
		  source: source;
		  requestor: self;
		  isScripting: true;
		  permitFaulty: true;
		  parse;
		  yourself
]

{ #category : 'initialization' }
PharoMcpFrameScope >> setContext: aContext [

	context := aContext
]
