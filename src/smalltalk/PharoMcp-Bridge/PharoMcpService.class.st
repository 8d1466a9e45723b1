"
My subclasses answer requests. A method with the pragma `<request: 'name'>` answers the request of that name with something that JSON can hold. It runs in a job.
"
Class {
	#name : 'PharoMcpService',
	#superclass : 'Object',
	#instVars : [
		'request'
	],
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'answering' }
PharoMcpService class >> answer: aRequest [

	| method |
	method := self methodFor: aRequest name.
	PharoMcpBridge default features requireAllFor: method.
	^ (method methodClass new setRequest: aRequest) perform: method selector
]

{ #category : 'private' }
PharoMcpService class >> methodFor: aName [

	self subclassesDo: [ :class |
		class methodsDo: [ :method |
			(method pragmaAt: #request:) ifNotNil: [ :pragma | pragma arguments first = aName ifTrue: [ ^ method ] ] ] ].
	^ PharoMcpRefusal signal: 'This bridge does not know the request ' , aName , '.'
]

{ #category : 'accessing' }
PharoMcpService >> bridge [

	^ PharoMcpBridge default
]

{ #category : 'initialization' }
PharoMcpService >> setRequest: aRequest [

	request := aRequest
]
