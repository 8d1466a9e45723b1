"
I rename a method with its implementors and senders, in the whole image or in some packages.
"
Class {
	#name : 'PharoMcpRenameMethodRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpRenameMethodRefactoring class >> kind [

	^ 'rename-method'
]

{ #category : 'planning' }
PharoMcpRenameMethodRefactoring >> changeModel [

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

{ #category : 'arguments' }
PharoMcpRenameMethodRefactoring >> renamedSelector [

	^ self method selector
]

{ #category : 'private' }
PharoMcpRenameMethodRefactoring >> scope [

	^ self packageNames ifNil: [ self wholeImage ] ifNotNil: [ :names | self wholeImage forPackageNames: names ]
]

{ #category : 'private' }
PharoMcpRenameMethodRefactoring >> warnOf: methods outsideScope: aString [

	| names |
	names := (methods reject: [ :each | each isFromTrait or: [ self isInScope: each ] ] thenCollect: [ :each | each printString ]) asArray sorted.
	names ifEmpty: [ ^ self ].
	self warn: aString , ': ' , (', ' join: (names first: (names size min: 3)))
		, (names size > 3 ifTrue: [ ' and ' , (names size - 3) printString , ' more.' ] ifFalse: [ '.' ])
]
