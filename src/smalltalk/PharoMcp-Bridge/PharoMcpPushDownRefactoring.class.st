"
I move a method or a variable to every subclass.
"
Class {
	#name : 'PharoMcpPushDownRefactoring',
	#superclass : 'PharoMcpMoveRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpPushDownRefactoring class >> kind [

	^ 'push-down'
]

{ #category : 'planning' }
PharoMcpPushDownRefactoring >> changeModel [

	self targetClass subclasses ifEmpty: [ PharoMcpRefusal signal: self targetClass name , ' has no subclasses.' ].
	self hasSelector ifFalse: [ self checkVariableIsUnused. ^ self move: self variable by: 'PushDown' in: self variableOwner ].
	((PharoMcpPlatform engineClass: 'PushDownMethodRefactoring') model: model pushDown: { self method selector } from: self targetClass name) generateChanges
]

{ #category : 'private' }
PharoMcpPushDownRefactoring >> checkVariableIsUnused [

	| owner users |
	owner := self variableOwner.
	users := (owner lookupVar: self variable asSymbol) usingMethods select: [ :each | each methodClass instanceSide == owner instanceSide ].
	users ifNotEmpty: [ PharoMcpRefusal signal: self variable , ' is still used by ' , users anyOne printString , '. Push that down first.' ]
]
