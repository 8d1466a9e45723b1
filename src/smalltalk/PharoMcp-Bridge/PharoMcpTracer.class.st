"
I stand in a method dictionary for a method until it is first sent, and then put it back. Tools that meet me there take me for that method.
"
Class {
	#name : 'PharoMcpTracer',
	#superclass : 'ProtoObject',
	#instVars : [
		'method',
		'wasHit'
	],
	#category : 'PharoMcp-Bridge-Testing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Testing'
}

{ #category : 'instance creation' }
PharoMcpTracer class >> on: aMethod [

	^ self basicNew setTracedMethod: aMethod
]

{ #category : 'reflective operations' }
PharoMcpTracer >> doesNotUnderstand: aMessage [

	^ aMessage sendTo: method
]

{ #category : 'installing' }
PharoMcpTracer >> installTracer [

	self swapTraced: method for: self
]

{ #category : 'evaluating' }
PharoMcpTracer >> run: aSelector with: arguments in: aReceiver [
	"The VM sends this to whatever it finds in place of a method."

	wasHit := true.
	self uninstallTracer.
	^ method valueWithReceiver: aReceiver arguments: arguments
]

{ #category : 'initialization' }
PharoMcpTracer >> setTracedMethod: aMethod [

	method := aMethod.
	wasHit := false
]

{ #category : 'private' }
PharoMcpTracer >> swapTraced: old for: new [
	"Leave a method that was compiled or removed meanwhile."

	| methods |
	methods := method methodClass methodDict.
	(methods at: method selector ifAbsent: [ nil ]) == old ifFalse: [ ^ self ].
	methods at: method selector put: new.
	method flushCache
]

{ #category : 'accessing' }
PharoMcpTracer >> tracedMethod [

	^ method
]

{ #category : 'accessing' }
PharoMcpTracer >> tracerWasHit [

	^ wasHit
]

{ #category : 'installing' }
PharoMcpTracer >> uninstallTracer [

	self swapTraced: self for: method
]
