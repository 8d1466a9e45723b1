"
I move a method or a variable to the superclass. A method takes along the variables that it uses.
"
Class {
	#name : 'PharoMcpPushUpRefactoring',
	#superclass : 'PharoMcpMoveRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpPushUpRefactoring class >> kind [

	^ 'push-up'
]

{ #category : 'planning' }
PharoMcpPushUpRefactoring >> changeModel [

	self targetClass instanceSide superclass ifNil: [ PharoMcpRefusal signal: self targetClass name , ' has no superclass.' ].
	self hasSelector ifFalse: [ ^ self pullUp: self variable from: self variableOwner ].
	self variablesOfMethod do: [ :each |
		self warn: 'The method uses ' , each , ', so that variable is pushed up too.'.
		self pullUp: each from: ((self targetClass instVarNames includes: each) ifTrue: [ self targetClass ] ifFalse: [ self targetClass instanceSide ]) ].
	((PharoMcpPlatform engineClass: 'PullUpMethodRefactoring') model: model pullUp: { self method selector } from: self modelClass) generateChanges
]

{ #category : 'private' }
PharoMcpPushUpRefactoring >> pullUp: aName from: aClass [

	(Object includesBehavior: aClass instanceSide superclass) ifTrue: [
		PharoMcpRefusal signal: aName , ' cannot go into ' , aClass superclass name , ', since every object would get it.' ].
	self move: aName by: 'PullUp' in: aClass superclass
]

{ #category : 'private' }
PharoMcpPushUpRefactoring >> variablesOfMethod [
	"Answer those of my class's own variables that my method uses."

	| used |
	used := self method ast allChildren select: [ :each | each isVariable ] thenCollect: [ :each | each name asSymbol ].
	^ self targetClass instVarNames , self targetClass instanceSide classVarNames select: [ :each | used includes: each ]
]
