"
I answer the requests that look after the image: saving it, bringing back lost changes, and listing and ending the processes that requests have left running.
"
Class {
	#name : 'PharoMcpCareService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Services',
	#package : 'PharoMcp-Bridge',
	#tag : 'Services'
}

{ #category : 'requests' }
PharoMcpCareService >> applyChange [

	<request: 'applyChange'>
	PharoMcpJob current takeCodeLock.
	(PharoMcpChange fromJson: (request at: 'change')) apply.
	^ nil
]

{ #category : 'private' }
PharoMcpCareService >> others [

	^ PharoMcpBridge default watchdog guarded reject: [ :each | each process == Processor activeProcess ]
]

{ #category : 'private' }
PharoMcpCareService >> processWithId: anId [

	^ self others
		  detect: [ :each | each id = anId ]
		  ifNone: [ PharoMcpRefusal signal: 'No running process that a request started has the id ' , anId printString , '.' ]
]

{ #category : 'requests' }
PharoMcpCareService >> processes [

	<request: 'processes'>
	| ids |
	ids := request at: 'terminate'.
	(ids collect: [ :each | self processWithId: each ]) do: [ :each | each endFor: request ].
	[ self others anySatisfy: [ :each | ids includes: each id ] ] whileTrue: [ (Delay forMilliseconds: 10) wait ].
	^ self others collect: [ :each | each asJson ]
]

{ #category : 'requests' }
PharoMcpCareService >> save [

	<request: 'save'>
	| journal |
	PharoMcpJob current takeCodeLock.
	journal := PharoMcpBridge default journal.
	Smalltalk snapshot: true andQuit: false.
	PharoMcpBridge default journal == journal ifTrue: [ PharoMcpRefusal signal: 'Pharo could not write ' , Smalltalk imagePath , '.' ].
	^ { #imagePath -> Smalltalk imagePath. #bytes -> Smalltalk imageFile size } asDictionary
]
