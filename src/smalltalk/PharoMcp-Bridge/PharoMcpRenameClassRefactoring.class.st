"
I rename a class and the references to it.
"
Class {
	#name : 'PharoMcpRenameClassRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpRenameClassRefactoring class >> kind [

	^ 'rename-class'
]

{ #category : 'planning' }
PharoMcpRenameClassRefactoring >> changeModel [

	((PharoMcpPlatform engineClass: 'RenameClassRefactoring') model: model rename: self targetClass instanceSide name to: self newName) generateChanges
]
