"
I move a piece of a method into a new method.
"
Class {
	#name : 'PharoMcpExtractMethodRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpExtractMethodRefactoring class >> kind [

	^ 'extract-method'
]

{ #category : 'planning' }
PharoMcpExtractMethodRefactoring >> changeModel [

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

{ #category : 'private' }
PharoMcpExtractMethodRefactoring >> intervalToExtract [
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
