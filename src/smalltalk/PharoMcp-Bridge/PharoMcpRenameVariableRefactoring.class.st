"
I rename an instance or class variable or, given a selector, an argument or a temporary of that method.
"
Class {
	#name : 'PharoMcpRenameVariableRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpRenameVariableRefactoring class >> kind [

	^ 'rename-variable'
]

{ #category : 'planning' }
PharoMcpRenameVariableRefactoring >> changeModel [

	| engine |
	self hasSelector ifTrue: [ ^ self renameTemporary ].
	engine := PharoMcpPlatform engineClass: (self isClassVariable ifTrue: [ 'RenameSharedVariableRefactoring' ] ifFalse: [ 'RenameInstanceVariableRefactoring' ]).
	(engine model: model rename: self variable asSymbol to: self newName asSymbol in: (model classFor: self variableOwner)) generateChanges
]

{ #category : 'private' }
PharoMcpRenameVariableRefactoring >> renameTemporary [

	| nodes node |
	nodes := self method parseTree allChildren select: [ :each | each isVariable ].
	node := nodes
		        detect: [ :each | each name = self variable ]
		        ifNone: [ PharoMcpRefusal noSuch: 'variable' named: self variable among: (nodes collect: [ :each | each name ] as: Set) ].
	((PharoMcpPlatform engineClass: 'RenameArgumentOrTemporaryRefactoring')
		 model: model renameTemporaryFrom: (node startWithoutParentheses to: node stopWithoutParentheses) to: self newName in: self modelClass selector: self method selector) generateChanges
]
