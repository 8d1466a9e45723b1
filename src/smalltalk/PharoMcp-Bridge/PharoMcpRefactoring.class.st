"
Each of my subclasses sets up one of Pharo's refactorings from a request, and runs it on a model of the code, which leaves the image as it is. What the engine would ask a person becomes a warning in my plan, and what it will not do becomes a refusal.
"
Class {
	#name : 'PharoMcpRefactoring',
	#superclass : 'Object',
	#instVars : [
		'request',
		'model',
		'warnings'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpRefactoring class >> featureName [

	^ self kind ifNotNil: [ :kind | 'Refactoring ' , kind ]
]

{ #category : 'instance creation' }
PharoMcpRefactoring class >> for: aRequest [

	| kind class |
	kind := aRequest at: 'kind'.
	class := self allSubclasses detect: [ :each | each kind = kind ] ifNone: [ PharoMcpRefusal signal: 'Unknown refactoring: ' , kind ].
	PharoMcpBridge default features require: class.
	^ class new setRequest: aRequest
]

{ #category : 'accessing' }
PharoMcpRefactoring class >> kind [
	"Answer the name that requests give me, or nil if I am abstract."

	^ nil
]

{ #category : 'planning' }
PharoMcpRefactoring >> changeModel [
	"Run Pharo's engine on my model."

	self subclassResponsibility
]

{ #category : 'private' }
PharoMcpRefactoring >> checkNewSelectorTakes: aNumber [

	self newName isValidSelector ifFalse: [ PharoMcpRefusal signal: self newName , ' is not a valid selector.' ].
	self newName numArgs = aNumber ifFalse: [
		PharoMcpRefusal signal: ('The method takes {1} arguments, and {2} takes {3}.' format: { aNumber. self newName. self newName numArgs }) ]
]

{ #category : 'arguments' }
PharoMcpRefactoring >> hasSelector [

	^ (request at: 'selector' ifAbsent: [ nil ]) isNotNil
]

{ #category : 'arguments' }
PharoMcpRefactoring >> isClassVariable [

	^ self targetClass instanceSide classVarNames includes: self variable asSymbol
]

{ #category : 'private' }
PharoMcpRefactoring >> isInScope: aMethod [

	^ (request at: 'packages' ifAbsent: [ ^ true ]) includes: aMethod package name asString
]

{ #category : 'planning' }
PharoMcpRefactoring >> listenToEngineDuring: aBlock [

	[
	[ PharoMcpPlatform evaluate: aBlock onQuestion: [ :question |
		self warn: question messageText , ' (Taken as yes.)'.
		question resume: true ] ]
		on: (PharoMcpPlatform engineClass: 'RefactoringWarning')
		do: [ :warning | self warn: warning messageText. warning resume: true ] ]
		on: (PharoMcpPlatform engineClass: 'RefactoringError')
		do: [ :error | PharoMcpRefusal signal: (self plain: error messageText) ]
]

{ #category : 'arguments' }
PharoMcpRefactoring >> method [

	| selector |
	selector := (request at: 'selector') asSymbol.
	(self targetClass includesLocalSelector: selector) ifFalse: [
		PharoMcpRefusal noSuch: 'method of ' , self targetClass name named: selector among: self targetClass localSelectors ].
	^ self targetClass >> selector
]

{ #category : 'arguments' }
PharoMcpRefactoring >> modelClass [

	^ model classFor: self targetClass
]

{ #category : 'private' }
PharoMcpRefactoring >> modelOn: anEnvironment [

	^ (PharoMcpPlatform engineClass: 'Namespace') onEnvironment: anEnvironment
]

{ #category : 'arguments' }
PharoMcpRefactoring >> newName [

	^ request at: 'newName'
]

{ #category : 'arguments' }
PharoMcpRefactoring >> packageNames [

	^ (request at: 'packages' ifAbsent: [ nil ]) ifNotNil: [ :names | names collect: [ :each | (PharoMcpNames packageNamed: each) name ] ]
]

{ #category : 'private' }
PharoMcpRefactoring >> plain: aString [

	^ ' ' join: (aString asString copyReplaceAll: '<n>' with: ' ') substrings
]

{ #category : 'planning' }
PharoMcpRefactoring >> plan [

	| plan |
	model := self modelOn: self wholeImage.
	PharoMcpWorkarounds withWorkingFormatter: [ self listenToEngineDuring: [ self changeModel ] ].
	plan := PharoMcpRefactoringPlan of: model changes renaming: self renamedSelector warnings: warnings asArray.
	self packageNames ifNotNil: [ :names | plan checkIsWithin: names ].
	^ plan
]

{ #category : 'arguments' }
PharoMcpRefactoring >> renamedSelector [

	^ nil
]

{ #category : 'initialization' }
PharoMcpRefactoring >> setRequest: aRequest [

	request := aRequest.
	warnings := OrderedCollection new
]

{ #category : 'arguments' }
PharoMcpRefactoring >> targetClass [

	^ PharoMcpNames classNamed: (request at: 'className')
]

{ #category : 'arguments' }
PharoMcpRefactoring >> variable [

	^ request at: 'variable'
]

{ #category : 'arguments' }
PharoMcpRefactoring >> variableOwner [

	self isClassVariable ifTrue: [ ^ self targetClass instanceSide ].
	(self targetClass instVarNames includes: self variable asSymbol) ifTrue: [ ^ self targetClass ].
	^ PharoMcpRefusal
		  noSuch: 'variable defined in ' , self targetClass name
		  named: self variable
		  among: self targetClass instVarNames , self targetClass instanceSide classVarNames
]

{ #category : 'private' }
PharoMcpRefactoring >> warn: aString [

	(warnings includes: (self plain: aString)) ifFalse: [ warnings add: (self plain: aString) ]
]

{ #category : 'private' }
PharoMcpRefactoring >> wholeImage [

	^ (PharoMcpPlatform engineClass: 'BrowserEnvironment') new
]
