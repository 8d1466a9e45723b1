"
I test that handles find their objects, and which of them expire.
"
Class {
	#name : 'PharoMcpHandlesTest',
	#superclass : 'TestCase',
	#instVars : [
		'handles'
	],
	#category : 'PharoMcp-Tests-Inspecting',
	#package : 'PharoMcp-Tests',
	#tag : 'Inspecting'
}

{ #category : 'running' }
PharoMcpHandlesTest >> setUp [

	super setUp.
	handles := PharoMcpHandles new
]

{ #category : 'tests' }
PharoMcpHandlesTest >> testAHandleAnswersItsObject [

	{ nil. 3. Object new } do: [ :each | self assert: (handles objectAt: (handles handleFor: each)) identicalTo: each ]
]

{ #category : 'tests' }
PharoMcpHandlesTest >> testAHandleLastsForTheCapacity [

	| handle |
	PharoMcpHandles capacity - 1 timesRepeat: [ handles handleFor: nil ].
	handle := handles handleFor: #kept.
	PharoMcpHandles capacity timesRepeat: [ handles handleFor: nil ].
	self assert: (handles objectAt: handle) equals: #kept
]

{ #category : 'tests' }
PharoMcpHandlesTest >> testOnlyUnusedHandlesExpire [

	| used unused |
	used := handles handleFor: #used.
	unused := handles handleFor: #unused.
	PharoMcpHandles capacity * 2 timesRepeat: [ handles handleFor: nil; objectAt: used ].
	self assert: (handles objectAt: used) equals: #used.
	self should: [ handles objectAt: unused ] raise: PharoMcpRefusal
]
