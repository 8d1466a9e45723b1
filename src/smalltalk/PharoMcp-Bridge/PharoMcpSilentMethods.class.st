"
I hold the methods that were recorded although they were compiled silently, and find those that have gone as silently. Recovery would otherwise bring back what a test made for a moment.
I know a method by its source pointer, which stays when its class is rebuilt.
"
Class {
	#name : 'PharoMcpSilentMethods',
	#superclass : 'Object',
	#instVars : [
		'methods'
	],
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'accessing' }
PharoMcpSilentMethods >> add: aMethod [

	methods at: aMethod sourcePointer put: aMethod
]

{ #category : 'accessing' }
PharoMcpSilentMethods >> forget: aMethod [

	methods ifNotEmpty: [ methods removeKey: aMethod sourcePointer ifAbsent: [  ] ]
]

{ #category : 'testing' }
PharoMcpSilentMethods >> hasGone [

	^ methods notEmpty and: [ methods anySatisfy: [ :each | self isGone: each ] ]
]

{ #category : 'initialization' }
PharoMcpSilentMethods >> initialize [

	super initialize.
	methods := Dictionary new
]

{ #category : 'private' }
PharoMcpSilentMethods >> isGone: aMethod [

	^ (aMethod methodClass includesLocalSelector: aMethod selector) not
]

{ #category : 'accessing' }
PharoMcpSilentMethods >> takeGone [

	^ methods keys select: [ :each | self isGone: (methods at: each) ] thenCollect: [ :each | methods removeKey: each ]
]
