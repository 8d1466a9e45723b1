"
I let a client follow the Transcript.
"
Class {
	#name : 'PharoMcpTranscriptService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Transcript',
	#package : 'PharoMcp-Bridge',
	#tag : 'Transcript'
}

{ #category : 'requests' }
PharoMcpTranscriptService >> followTranscript [

	<request: 'followTranscript'>
	(request at: 'follow')
		ifTrue: [ PharoMcpTranscriptFeed openFor: request connection ]
		ifFalse: [ PharoMcpTranscriptFeed closeFor: request connection ].
	^ nil
]
