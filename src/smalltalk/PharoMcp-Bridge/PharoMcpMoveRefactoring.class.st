"
My subclasses move a method or a variable along the class hierarchy.
"
Class {
	#name : 'PharoMcpMoveRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'private' }
PharoMcpMoveRefactoring >> move: aName by: direction in: aClass [

	| isShared engine |
	isShared := self targetClass instanceSide classVarNames includes: aName asSymbol.
	engine := PharoMcpPlatform engineClass: direction , (isShared ifTrue: [ 'Class' ] ifFalse: [ 'Instance' ]) , 'VariableRefactoring'.
	(engine model: model variable: aName asSymbol class: (model classFor: aClass)) generateChanges
]
