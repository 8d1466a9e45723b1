"
I hold the methods that were recorded although they were compiled silently, and find those that have gone as silently. Recovery would otherwise bring back what a test made for a moment.
"
Class {
	#name : 'PharoMcpSilentMethods',
	#superclass : 'Object',
	#instVars : [
		'byClass'
	],
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'accessing' }
PharoMcpSilentMethods >> add: aMethod [

	(byClass at: aMethod methodClass ifAbsentPut: [ IdentityDictionary new ]) at: aMethod selector put: aMethod
]

{ #category : 'accessing' }
PharoMcpSilentMethods >> forget: aMethod [
	"Forget whichever method has its class and selector."

	byClass at: aMethod methodClass ifPresent: [ :methods |
		methods removeKey: aMethod selector ifAbsent: [  ].
		methods ifEmpty: [ byClass removeKey: aMethod methodClass ] ]
]

{ #category : 'accessing' }
PharoMcpSilentMethods >> gone [

	byClass ifEmpty: [ ^ #(  ) ].
	^ byClass values flatCollect: [ :methods | methods values reject: [ :each | each methodClass includesLocalSelector: each selector ] ]
]

{ #category : 'initialization' }
PharoMcpSilentMethods >> initialize [

	super initialize.
	byClass := IdentityDictionary new
]
