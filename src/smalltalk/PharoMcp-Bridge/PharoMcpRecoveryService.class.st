"
I replay one change from a journal, to bring back code that was not saved.
"
Class {
	#name : 'PharoMcpRecoveryService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Recovery',
	#package : 'PharoMcp-Bridge',
	#tag : 'Recovery'
}

{ #category : 'requests' }
PharoMcpRecoveryService >> applyChange [

	<request: 'applyChange'>
	PharoMcpJob current takeCodeLock.
	(PharoMcpChange fromJson: (request at: 'change')) apply.
	^ nil
]
