"
I replace a pattern in a method, a class or some packages.
"
Class {
	#name : 'PharoMcpRewriteRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpRewriteRefactoring class >> kind [

	^ 'rewrite'
]

{ #category : 'planning' }
PharoMcpRewriteRefactoring >> changeModel [

	| rewriter |
	rewriter := self rewriter.
	self methodsToRewrite do: [ :method |
		(rewriter executeTree: method parseTree) ifTrue: [ self replace: method with: rewriter tree newSource ] ]
]

{ #category : 'private' }
PharoMcpRewriteRefactoring >> methodsToRewrite [

	self hasSelector ifTrue: [ ^ { self method } ].
	(request at: 'className' ifAbsent: [ nil ]) ifNotNil: [ ^ self targetClass localMethods select: [ :each | self isInScope: each ] ].
	^ self packageNames asSet asArray flatCollect: [ :each | (PharoMcpNames packageNamed: each) methods reject: [ :method | method isFromTrait ] ]
]

{ #category : 'private' }
PharoMcpRewriteRefactoring >> patternVariablesIn: anArgument [

	| tree |
	tree := [ (PharoMcpPlatform syntaxClass: 'Parser') parseRewriteExpression: (request at: anArgument) ] on: Error do: [ :error |
		        PharoMcpRefusal signal: 'The ' , anArgument , ' is not a valid pattern: ' , error messageText ].
	^ tree allChildren select: [ :each | each isVariable and: [ each isPatternNode ] ] thenCollect: [ :each | each name copyWithoutAll: '`' ]
]

{ #category : 'private' }
PharoMcpRewriteRefactoring >> replace: aMethod with: source [

	[ aMethod methodClass compiler permitUndeclared: false; compile: source ] on: Error do: [ :error |
		PharoMcpRefusal signal: aMethod printString , ' would not compile: ' , error messageText ].
	model compile: source in: (model classFor: aMethod methodClass) classified: aMethod protocolName
]

{ #category : 'private' }
PharoMcpRewriteRefactoring >> rewriter [

	| known |
	known := self patternVariablesIn: 'source'.
	(self patternVariablesIn: 'replacement') do: [ :each |
		(known includes: each) ifFalse: [ PharoMcpRefusal signal: 'The replacement has ' , each , ', which the pattern lacks.' ] ].
	^ (PharoMcpPlatform syntaxClass: 'ParseTreeRewriter') new replace: (request at: 'source') with: (request at: 'replacement'); yourself
]
