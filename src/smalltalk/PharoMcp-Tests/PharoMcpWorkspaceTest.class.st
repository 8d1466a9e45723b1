"
I test workspace variables and the errors of compiling a do-it.
"
Class {
	#name : 'PharoMcpWorkspaceTest',
	#superclass : 'TestCase',
	#instVars : [
		'workspace'
	],
	#category : 'PharoMcp-Tests-Evaluation',
	#package : 'PharoMcp-Tests',
	#tag : 'Evaluation'
}

{ #category : 'helpers' }
PharoMcpWorkspaceTest >> evaluate: source [

	^ nil withArgs: #(  ) executeMethod: (workspace compile: source)
]

{ #category : 'helpers' }
PharoMcpWorkspaceTest >> refusalOf: source [

	[ workspace compile: source ] on: PharoMcpRefusal do: [ :refusal | ^ refusal asFailure asJson ].
	self fail
]

{ #category : 'running' }
PharoMcpWorkspaceTest >> setUp [

	super setUp.
	workspace := PharoMcpWorkspace new
]

{ #category : 'tests' }
PharoMcpWorkspaceTest >> testAMisspelledVariableIsRefusedWithTheRealName [

	| failure |
	self evaluate: 'width := 6'.
	failure := self refusalOf: '1 + widht'.
	self assert: (failure at: #kind) equals: #undeclared.
	self assert: (failure at: #suggestions) equals: #( 'width' ).
	self assert: ((failure at: #position) at: #start) equals: 5
]

{ #category : 'tests' }
PharoMcpWorkspaceTest >> testASyntaxErrorHasAPosition [

	| failure |
	failure := self refusalOf: '3 +'.
	self assert: (failure at: #kind) equals: #syntax.
	self assert: ((failure at: #position) at: #start) equals: 4
]

{ #category : 'tests' }
PharoMcpWorkspaceTest >> testATemporaryShadowsAVariable [

	self evaluate: 'width := 6'.
	self assert: (self evaluate: '| width | width := 1. width') equals: 1.
	self assert: (self evaluate: 'width') equals: 6
]

{ #category : 'tests' }
PharoMcpWorkspaceTest >> testAnAssignmentThatNeverRanLeavesNoValue [

	self evaluate: 'false ifTrue: [ width := 6 ]'.
	self should: [ self evaluate: 'width' ] raise: Error
]

{ #category : 'tests' }
PharoMcpWorkspaceTest >> testVariablesPersist [

	self evaluate: 'width := 6. nothing := nil'.
	self assert: (self evaluate: '{ width * 7. nothing }') equals: #( 42 nil )
]
