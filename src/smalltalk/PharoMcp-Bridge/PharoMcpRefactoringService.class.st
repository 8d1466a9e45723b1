"
I answer the request to preview or apply a refactoring. I keep no preview: to apply one I work it out again, and its digest tells whether it is still the same.
"
Class {
	#name : 'PharoMcpRefactoringService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'requests' }
PharoMcpRefactoringService >> formatSource [

	<request: 'formatSource'>
	^ PharoMcpFormatRefactoring format: (request at: 'source') isMethod: (request at: 'isMethod')
]

{ #category : 'requests' }
PharoMcpRefactoringService >> refactor [

	<request: 'refactor'>
	| plan applies |
	PharoMcpJob current takeCodeLock.
	plan := (PharoMcpRefactoring for: request) plan.
	applies := self shouldApply: plan.
	(request at: 'findTests' ifAbsent: [ false ]) ifTrue: [ plan findTests ].
	applies ifTrue: [
		self bridge history atomically: [ plan apply ].
		(self bridge history setOf: request) ifNotNil: [ :set | set variableValues: plan variableValues ] ].
	^ plan asJson at: #isApplied put: applies; yourself
]

{ #category : 'private' }
PharoMcpRefactoringService >> shouldApply: aPlan [

	| expected |
	expected := request at: 'digest' ifAbsent: [ ^ (request at: 'apply') and: [ aPlan warnings isEmpty ] ].
	expected = aPlan digest ifFalse: [ PharoMcpRefusal signal: 'The code has changed since that preview. Preview it again.' ].
	^ request at: 'apply'
]
