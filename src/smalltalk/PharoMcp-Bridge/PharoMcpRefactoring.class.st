"
I set up one of Pharo's refactorings from a request, and run it on a model of the code, which leaves the image as it is. What the engine would ask a person becomes a warning in my plan, and what it will not do becomes a refusal.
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

{ #category : 'instance creation' }
PharoMcpRefactoring class >> for: aRequest [

	^ self new setRequest: aRequest
]

{ #category : 'planning' }
PharoMcpRefactoring >> action [

	^ {
		  'rename-method' -> #renameMethod.
		  'rename-class' -> #renameClass.
		  'rename-variable' -> #renameVariable.
		  'extract-method' -> #extractMethod.
		  'push-up' -> #pushUp.
		  'push-down' -> #pushDown.
		  'rewrite' -> #rewrite } asDictionary at: (request at: 'kind')
]

{ #category : 'private' }
PharoMcpRefactoring >> checkNewSelectorTakes: aNumber [

	self newName isValidSelector ifFalse: [ PharoMcpRefusal signal: self newName , ' is not a valid selector.' ].
	self newName numArgs = aNumber ifFalse: [
		PharoMcpRefusal signal: ('The method takes {1} arguments, and {2} takes {3}.' format: { aNumber. self newName. self newName numArgs }) ]
]

{ #category : 'private' }
PharoMcpRefactoring >> checkVariableIsUnused [

	| owner users |
	owner := self variableOwner.
	users := (owner lookupVar: self variable asSymbol) usingMethods select: [ :each | each methodClass instanceSide == owner instanceSide ].
	users ifNotEmpty: [ PharoMcpRefusal signal: self variable , ' is still used by ' , users anyOne printString , '. Push that down first.' ]
]

{ #category : 'refactorings' }
PharoMcpRefactoring >> extractMethod [

	| engine |
	engine := (PharoMcpPlatform engineClass: 'ExtractMethodRefactoring') model: model extract: self intervalToExtract from: self method selector in: self modelClass.
	engine setOption: #extractAssignment toUse: [ :refactoring :name | false ].
	engine setOption: #alreadyDefined toUse: [ :refactoring :class :selector |
		PharoMcpRefusal signal: selector , ' is already defined in the hierarchy of ' , class name , '.' ].
	engine setOption: #methodName toUse: [ :name |
		self checkNewSelectorTakes: name arguments size.
		name selector: self newName asSymbol; yourself ].
	engine generateChanges.
	(model changes changes anySatisfy: [ :each | each selector = self newName asSymbol ]) ifFalse: [
		self warn: 'A method with that code exists already, so it is used instead of ' , self newName , '.' ]
]

{ #category : 'arguments' }
PharoMcpRefactoring >> hasSelector [

	^ (request at: 'selector' ifAbsent: [ nil ]) isNotNil
]

{ #category : 'private' }
PharoMcpRefactoring >> intervalToExtract [
	"Answer the one place where the method has the source, however either is spaced."

	| source positions dense wanted start |
	source := self method sourceCode.
	positions := (self method parseTree body start to: source size) reject: [ :each | (source at: each) isSeparator ].
	dense := positions collect: [ :each | source at: each ] as: WideString.
	wanted := ((request at: 'source') reject: [ :each | each isSeparator ]) asWideString.
	start := dense findString: wanted startingAt: 1.
	start = 0 ifTrue: [ PharoMcpRefusal signal: self method printString , ' does not contain that source.' ].
	(dense findString: wanted startingAt: start + 1) = 0 ifFalse: [
		PharoMcpRefusal signal: self method printString , ' contains that source more than once. Give a longer piece.' ].
	^ (positions at: start) to: (positions at: start + wanted size - 1)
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

{ #category : 'private' }
PharoMcpRefactoring >> methodsToRewrite [

	self hasSelector ifTrue: [ ^ { self method } ].
	(request at: 'className' ifAbsent: [ nil ]) ifNotNil: [ ^ self targetClass localMethods select: [ :each | self isInScope: each ] ].
	^ self packageNames asSet asArray flatCollect: [ :each | (PharoMcpNames packageNamed: each) methods reject: [ :method | method isFromTrait ] ]
]

{ #category : 'arguments' }
PharoMcpRefactoring >> modelClass [

	^ model classFor: self targetClass
]

{ #category : 'private' }
PharoMcpRefactoring >> modelOn: anEnvironment [

	^ (PharoMcpPlatform engineClass: 'Namespace') onEnvironment: anEnvironment
]

{ #category : 'private' }
PharoMcpRefactoring >> move: aName by: direction in: aClass [

	| isShared engine |
	isShared := self targetClass instanceSide classVarNames includes: aName asSymbol.
	engine := PharoMcpPlatform engineClass: direction , (isShared ifTrue: [ 'Class' ] ifFalse: [ 'Instance' ]) , 'VariableRefactoring'.
	(engine model: model variable: aName asSymbol class: (model classFor: aClass)) generateChanges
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
PharoMcpRefactoring >> patternVariablesIn: anArgument [

	| tree |
	tree := [ (PharoMcpPlatform syntaxClass: 'Parser') parseRewriteExpression: (request at: anArgument) ] on: Error do: [ :error |
		        PharoMcpRefusal signal: 'The ' , anArgument , ' is not a valid pattern: ' , error messageText ].
	^ tree allChildren select: [ :each | each isVariable and: [ each isPatternNode ] ] thenCollect: [ :each | each name copyWithoutAll: '`' ]
]

{ #category : 'private' }
PharoMcpRefactoring >> plain: aString [

	^ ' ' join: (aString asString copyReplaceAll: '<n>' with: ' ') substrings
]

{ #category : 'planning' }
PharoMcpRefactoring >> plan [

	| plan |
	model := self modelOn: self wholeImage.
	PharoMcpPlatform withWorkingFormatter: [ self listenToEngineDuring: [ self perform: self action ] ].
	plan := PharoMcpRefactoringPlan of: model changes renaming: self renamedSelector warnings: warnings asArray.
	self packageNames ifNotNil: [ :names | plan checkIsWithin: names ].
	^ plan
]

{ #category : 'private' }
PharoMcpRefactoring >> pullUp: aName from: aClass [

	(Object includesBehavior: aClass instanceSide superclass) ifTrue: [
		PharoMcpRefusal signal: aName , ' cannot go into ' , aClass superclass name , ', since every object would get it.' ].
	self move: aName by: 'PullUp' in: aClass superclass
]

{ #category : 'refactorings' }
PharoMcpRefactoring >> pushDown [

	self targetClass subclasses ifEmpty: [ PharoMcpRefusal signal: self targetClass name , ' has no subclasses.' ].
	self hasSelector ifFalse: [ self checkVariableIsUnused. ^ self move: self variable by: 'PushDown' in: self variableOwner ].
	((PharoMcpPlatform engineClass: 'PushDownMethodRefactoring') model: model pushDown: { self method selector } from: self targetClass name) generateChanges
]

{ #category : 'refactorings' }
PharoMcpRefactoring >> pushUp [

	self targetClass instanceSide superclass ifNil: [ PharoMcpRefusal signal: self targetClass name , ' has no superclass.' ].
	self hasSelector ifFalse: [ ^ self pullUp: self variable from: self variableOwner ].
	self variablesOfMethod do: [ :each |
		self warn: 'The method uses ' , each , ', so that variable is pushed up too.'.
		self pullUp: each from: ((self targetClass instVarNames includes: each) ifTrue: [ self targetClass ] ifFalse: [ self targetClass instanceSide ]) ].
	((PharoMcpPlatform engineClass: 'PullUpMethodRefactoring') model: model pullUp: { self method selector } from: self modelClass) generateChanges
]

{ #category : 'refactorings' }
PharoMcpRefactoring >> renameClass [

	((PharoMcpPlatform engineClass: 'RenameClassRefactoring') model: model rename: self targetClass instanceSide name to: self newName) generateChanges
]

{ #category : 'refactorings' }
PharoMcpRefactoring >> renameMethod [

	| selector |
	selector := self method selector.
	self checkNewSelectorTakes: selector numArgs.
	model := self modelOn: self scope.
	(self isInScope: self method) ifFalse: [ PharoMcpRefusal signal: self method printString , ' is in ' , self method package name , ', which is not among the packages.' ].
	self warnOf: (SystemNavigation default allImplementorsOf: selector) outsideScope: 'Other implementors keep the old name, so check that each renamed send is meant for this method'.
	self warnOf: (SystemNavigation default allSendersOf: selector) outsideScope: 'Senders outside the packages keep the old name'.
	((PharoMcpPlatform engineClass: 'RenameMethodRefactoring')
		 model: model renameMethod: selector in: self modelClass to: self newName asSymbol permutation: (1 to: selector numArgs)) generateChanges
]

{ #category : 'refactorings' }
PharoMcpRefactoring >> renameTemporary [

	| nodes node |
	nodes := self method parseTree allChildren select: [ :each | each isVariable ].
	node := nodes
		        detect: [ :each | each name = self variable ]
		        ifNone: [ PharoMcpRefusal noSuch: 'variable' named: self variable among: (nodes collect: [ :each | each name ] as: Set) ].
	((PharoMcpPlatform engineClass: 'RenameArgumentOrTemporaryRefactoring')
		 model: model renameTemporaryFrom: (node startWithoutParentheses to: node stopWithoutParentheses) to: self newName in: self modelClass selector: self method selector) generateChanges
]

{ #category : 'refactorings' }
PharoMcpRefactoring >> renameVariable [

	| engine |
	self hasSelector ifTrue: [ ^ self renameTemporary ].
	engine := PharoMcpPlatform engineClass: (self isClassVariable ifTrue: [ 'RenameSharedVariableRefactoring' ] ifFalse: [ 'RenameInstanceVariableRefactoring' ]).
	(engine model: model rename: self variable asSymbol to: self newName asSymbol in: (model classFor: self variableOwner)) generateChanges
]

{ #category : 'arguments' }
PharoMcpRefactoring >> renamedSelector [

	^ self action == #renameMethod ifTrue: [ self method selector ]
]

{ #category : 'private' }
PharoMcpRefactoring >> replace: aMethod with: source [

	[ aMethod methodClass compiler permitUndeclared: false; compile: source ] on: Error do: [ :error |
		PharoMcpRefusal signal: aMethod printString , ' would not compile: ' , error messageText ].
	model compile: source in: (model classFor: aMethod methodClass) classified: aMethod protocolName
]

{ #category : 'refactorings' }
PharoMcpRefactoring >> rewrite [

	| rewriter |
	rewriter := self rewriter.
	self methodsToRewrite do: [ :method |
		(rewriter executeTree: method parseTree) ifTrue: [ self replace: method with: rewriter tree newSource ] ]
]

{ #category : 'private' }
PharoMcpRefactoring >> rewriter [

	| known |
	known := self patternVariablesIn: 'source'.
	(self patternVariablesIn: 'replacement') do: [ :each |
		(known includes: each) ifFalse: [ PharoMcpRefusal signal: 'The replacement has ' , each , ', which the pattern lacks.' ] ].
	^ (PharoMcpPlatform syntaxClass: 'ParseTreeRewriter') new replace: (request at: 'source') with: (request at: 'replacement'); yourself
]

{ #category : 'private' }
PharoMcpRefactoring >> scope [

	^ self packageNames ifNil: [ self wholeImage ] ifNotNil: [ :names | self wholeImage forPackageNames: names ]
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
PharoMcpRefactoring >> variablesOfMethod [
	"Answer those of my class's own variables that my method uses."

	| used |
	used := self method ast allChildren select: [ :each | each isVariable ] thenCollect: [ :each | each name asSymbol ].
	^ self targetClass instVarNames , self targetClass instanceSide classVarNames select: [ :each | used includes: each ]
]

{ #category : 'private' }
PharoMcpRefactoring >> warn: aString [

	(warnings includes: (self plain: aString)) ifFalse: [ warnings add: (self plain: aString) ]
]

{ #category : 'private' }
PharoMcpRefactoring >> warnOf: methods outsideScope: aString [

	| names |
	names := (methods reject: [ :each | each isFromTrait or: [ self isInScope: each ] ] thenCollect: [ :each | each printString ]) asArray sorted.
	names ifEmpty: [ ^ self ].
	self warn: aString , ': ' , (', ' join: (names first: (names size min: 3)))
		, (names size > 3 ifTrue: [ ' and ' , (names size - 3) printString , ' more.' ] ifFalse: [ '.' ])
]

{ #category : 'private' }
PharoMcpRefactoring >> wholeImage [

	^ (PharoMcpPlatform engineClass: 'BrowserEnvironment') new
]
