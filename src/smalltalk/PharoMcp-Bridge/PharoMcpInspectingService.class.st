"
I answer the requests that look into objects and running code. The subject of each is the object with a `handle`, or the value of a `source`, in which that object is `self`.
"
Class {
	#name : 'PharoMcpInspectingService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Inspecting',
	#package : 'PharoMcp-Bridge',
	#tag : 'Inspecting'
}

{ #category : 'private' }
PharoMcpInspectingService >> hasHandle [

	^ (request at: 'handle' ifAbsent: [ nil ]) isNotNil
]

{ #category : 'private' }
PharoMcpInspectingService >> hasSource [

	^ (request at: 'source' ifAbsent: [ nil ]) isNotNil
]

{ #category : 'requests' }
PharoMcpInspectingService >> inspectObject [

	<request: 'inspect'>
	^ self withSubjectDo: [ :object |
		  | printer |
		  printer := PharoMcpPrinter on: object.
		  printer asReference
			  at: #handle put: (self hasSource ifTrue: [ printer handle ] ifFalse: [ request at: 'handle' ]);
			  at: #text put: (printer safeTextLimitedTo: 1000);
			  at: #slots put: printer slotFields;
			  at: #elementCount put: printer elementCount;
			  at: #elements put: (printer elementFieldsAfter: (request at: 'offset') count: (request at: 'count'));
			  yourself ]
]

{ #category : 'requests' }
PharoMcpInspectingService >> profile [

	<request: 'profile'>
	| method |
	method := self bridge workspace compile: (request at: 'source').
	PharoMcpJob current doIt: method.
	^ PharoMcpJob current run: [ (PharoMcpProfiler on: method) run; asJson ] executing: method
]

{ #category : 'requests' }
PharoMcpInspectingService >> screenshot [

	<request: 'screenshot'>
	| screenshot |
	screenshot := PharoMcpScreenshot maxSide: (request at: 'maxSide') maxParts: (request at: 'maxParts' ifAbsent: [ 0 ]).
	(self hasHandle or: [ self hasSource ]) ifFalse: [ ^ screenshot of: screenshot world ].
	^ self withSubjectDo: [ :object | screenshot of: object ]
]

{ #category : 'private' }
PharoMcpInspectingService >> withSubjectDo: aBlock [

	| receiver method |
	receiver := self hasHandle ifTrue: [ self bridge handles objectAt: (request at: 'handle') ].
	self hasSource ifFalse: [ ^ aBlock value: receiver ].
	method := self bridge workspace compile: (request at: 'source') for: receiver.
	PharoMcpJob current doIt: method.
	^ PharoMcpJob current run: [ aBlock value: (method valueWithReceiver: receiver arguments: #( )) ] executing: method
]
