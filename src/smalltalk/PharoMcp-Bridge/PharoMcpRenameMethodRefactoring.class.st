"
I rename a method with its implementors and senders.
"
Class {
	#name : 'PharoMcpRenameMethodRefactoring',
	#superclass : 'PharoMcpSelectorRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpRenameMethodRefactoring class >> kind [

	^ 'rename-method'
]

{ #category : 'planning' }
PharoMcpRenameMethodRefactoring >> changeKeywordsOf: aNode in: aMethodText [

	newSelector keywords withIndexDo: [ :each :index | self put: each at: index of: aNode in: aMethodText ]
]

{ #category : 'planning' }
PharoMcpRenameMethodRefactoring >> newSelector [

	self checkSelector: self newName takes: selector numArgs.
	^ self newName
]
