"
I give an expression a name: a new temporary, which is set just before the statement that has the expression.
"
Class {
	#name : 'PharoMcpExtractTemporaryRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpExtractTemporaryRefactoring class >> kind [

	^ 'extract-temporary'
]

{ #category : 'private' }
PharoMcpExtractTemporaryRefactoring >> checkOrderOf: aNode in: aStatement [

	| own |
	own := PharoMcpEffects of: { aNode } in: self targetClass.
	(PharoMcpSyntax evaluatedBefore: aNode in: aStatement)
		detect: [ :each | own conflictsWith: (PharoMcpEffects of: { each } in: self targetClass) ]
		ifFound: [ :each | plan warn: 'It would be evaluated before ' , (self text quote: each) , ' and no longer after, so check that neither affects the other.' ]
]

{ #category : 'planning' }
PharoMcpExtractTemporaryRefactoring >> fillPlan [

	| node statement assignment |
	node := self selection expression.
	self checkLocalName: self newName isFreeIn: self text.
	statement := PharoMcpSyntax statementOf: node.
	self checkOrderOf: node in: statement.
	assignment := self newName , ' := '
	              , (self text from: node startWithoutParentheses to: node stopWithoutParentheses indentedBy: (self text indentAt: statement start)).
	self text declare: { self newName } in: statement parent.
	node == statement
		ifTrue: [ self text from: node start to: node stop put: assignment ]
		ifFalse: [
			self text
				at: statement start insert: assignment , '.' , (self text breakAt: statement start);
				replace: node with: self newName precedence: 0 ].
	plan compile: self text result beside: self method
]
