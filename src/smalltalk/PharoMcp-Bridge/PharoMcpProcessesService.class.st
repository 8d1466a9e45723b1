"
I list and end the processes that requests have left running.
"
Class {
	#name : 'PharoMcpProcessesService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Processes',
	#package : 'PharoMcp-Bridge',
	#tag : 'Processes'
}

{ #category : 'private' }
PharoMcpProcessesService >> others [

	^ self bridge watchdog guarded reject: [ :each | each process == Processor activeProcess ]
]

{ #category : 'private' }
PharoMcpProcessesService >> processWithId: anId [

	^ self others
		  detect: [ :each | each id = anId ]
		  ifNone: [ PharoMcpRefusal signal: 'No running process that a request started has the id ' , anId printString , '.' ]
]

{ #category : 'requests' }
PharoMcpProcessesService >> processes [

	<request: 'processes'>
	| ids |
	ids := request at: 'terminate'.
	(ids collect: [ :each | self processWithId: each ]) do: [ :each | each endFor: request ].
	[ self others anySatisfy: [ :each | ids includes: each id ] ] whileTrue: [ (Delay forMilliseconds: 10) wait ].
	^ self others collect: [ :each | each asJson ]
]
