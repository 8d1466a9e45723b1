"
I put the one value that a temporary is given in the places that read it, and remove the temporary.
"
Class {
	#name : 'PharoMcpInlineTemporaryRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#instVars : [
		'assignment',
		'reads',
		'effects'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpInlineTemporaryRefactoring class >> kind [

	^ 'inline-temporary'
]

{ #category : 'private' }
PharoMcpInlineTemporaryRefactoring >> checkNamesAt: aRead [

	(PharoMcpSyntax variablesInAll: { assignment value }) do: [ :each |
		| declaration |
		declaration := PharoMcpSyntax declarationOf: each.
		((declaration isNotNil and: [ PharoMcpSyntax is: declaration within: { assignment } ])
			 ifTrue: [ (PharoMcpSyntax declarationOf: each name at: aRead) == (PharoMcpSyntax declarationOf: each name at: assignment) ]
			 ifFalse: [ (PharoMcpSyntax declarationOf: each name at: aRead) == declaration ]) ifFalse: [
			self refuse: each name , ' is the name of another variable where ' , self variable , ' is read.' ].
		each name = 'thisContext' ifTrue: [ self refuse: 'The value of ' , self variable , ' depends on thisContext.' ] ]
]

{ #category : 'private' }
PharoMcpInlineTemporaryRefactoring >> checkOrderAt: aRead [

	| blocks loops between |
	effects isConstant ifTrue: [ ^ self ].
	blocks := PharoMcpSyntax blocksAround: aRead below: assignment parent.
	loops := blocks reject: [ :each | PharoMcpSyntax isBranch: each ].
	((blocks notEmpty and: [ effects acts ]) or: [
		 (loops notEmpty and: [ effects isRepeatable not or: [ loops anySatisfy: [ :each | effects observes and: [ PharoMcpSyntax is: each partOf: #( #on:do: #should:raise: ) ] ] ] ]) or: [
			 blocks anySatisfy: [ :each | PharoMcpSyntax mayRunLater: each ] ] ]) ifTrue: [
		^ plan warn: (self text quote: assignment value) , ' would move into a block, which may run later, more often or not at all.' ].
	between := ((PharoMcpSyntax evaluatedBefore: aRead in: assignment parent) select: [ :each | each start > assignment stop ])
	           , (loops collect: [ :each | each parent ]).
	between
		detect: [ :each | effects conflictsWith: (PharoMcpEffects of: { each } in: self targetClass) ]
		ifFound: [ :each |
			plan warn: (self text quote: assignment value) , ' would be evaluated after ' , (self text quote: each) , ' and no longer before, so check that neither affects the other.' ]
]

{ #category : 'planning' }
PharoMcpInlineTemporaryRefactoring >> fillPlan [

	| declaration value |
	declaration := self declaration.
	self findUsesOf: declaration.
	value := assignment value.
	effects := PharoMcpEffects of: { value } in: self targetClass.
	reads do: [ :each |
		self checkNamesAt: each.
		self checkOrderAt: each.
		self text
			replace: each
			with: (self text from: value startWithoutParentheses to: value stopWithoutParentheses indentedBy: (self text indentAt: each start))
			precedence: (PharoMcpSyntax precedenceOf: value) ].
	(reads size > 1 and: [ effects isRepeatable not ]) ifTrue: [
		plan warn: (self text quote: value) , ' would be evaluated in ' , reads size printString , ' places instead of one.' ].
	self text undeclare: { declaration }; removeStatement: assignment.
	plan compile: self text result beside: self method
]

{ #category : 'private' }
PharoMcpInlineTemporaryRefactoring >> findUsesOf: aDeclaration [

	| writes |
	aDeclaration parent isSequence ifFalse: [ self refuse: self variable , ' is an argument, not a temporary.' ].
	writes := PharoMcpSyntax writesOf: aDeclaration.
	writes size = 1 ifFalse: [ self refuse: self variable , ' is assigned ' , writes size printString , ' times, and so has no one value.' ].
	assignment := writes first parent.
	assignment parent isSequence ifFalse: [ self refuse: 'The assignment to ' , self variable , ' is not a statement of its own.' ].
	(PharoMcpSyntax is: assignment value named: 'super') ifTrue: [ self refuse: 'A message to super is not the same as one to ' , self variable , '.' ].
	reads := (PharoMcpSyntax usesOf: aDeclaration) select: [ :each | PharoMcpSyntax isRead: each ].
	reads ifEmpty: [ self refuse: self variable , ' is never read.' ].
	(reads allSatisfy: [ :each | each start > assignment stop and: [ PharoMcpSyntax is: each within: { assignment parent } ] ]) ifFalse: [
		self refuse: self variable , ' may be read when it has not been assigned.' ]
]
