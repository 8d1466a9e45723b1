"
I replace a pattern in a method, a class or some packages. Whether the replacement does the same is up to who asks for it.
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
PharoMcpRewriteRefactoring >> fillPlan [

	| rewriter |
	rewriter := self rewriter.
	PharoMcpWorkarounds withWorkingFormatter: [
		self methodsToRewrite do: [ :method |
			(rewriter executeTree: method parseTree) ifTrue: [ self replace: method with: rewriter tree newSource ] ] ]
]

{ #category : 'private' }
PharoMcpRewriteRefactoring >> methodsToRewrite [

	| names |
	self hasSelector ifTrue: [ ^ { self method } ].
	names := self packageNames.
	(self optional: 'className') ifNil: [ ^ self methodsOfPackages: (names ifNil: [ #(  ) ]) ].
	^ self targetClass localMethods select: [ :each | names isNil or: [ names includes: each package name ] ]
]

{ #category : 'private' }
PharoMcpRewriteRefactoring >> patternVariablesIn: anArgument [

	| tree |
	tree := [ (PharoMcpPlatform syntaxClass: 'Parser') parseRewriteExpression: (request at: anArgument) ] on: Error do: [ :error |
		        self refuse: 'The ' , anArgument , ' is not a valid pattern: ' , error messageText ].
	^ (PharoMcpPlatform nodesOf: tree) select: [ :each | each isVariable and: [ each isPatternNode ] ] thenCollect: [ :each | each name copyWithoutAll: '`' ]
]

{ #category : 'private' }
PharoMcpRewriteRefactoring >> replace: aMethod with: source [

	[ aMethod methodClass compiler permitUndeclared: false; compile: source ] on: Error do: [ :error |
		self refuse: aMethod printString , ' would not compile: ' , error messageText ].
	plan compile: (PharoMcpFormatPreserver layOut: source like: aMethod sourceCode) beside: aMethod
]

{ #category : 'private' }
PharoMcpRewriteRefactoring >> rewriter [

	| known |
	known := self patternVariablesIn: 'source'.
	(self patternVariablesIn: 'replacement') do: [ :each |
		(known includes: each) ifFalse: [ self refuse: 'The replacement has ' , each , ', which the pattern lacks.' ] ].
	^ (PharoMcpPlatform syntaxClass: 'ParseTreeRewriter') new replace: (request at: 'source') with: (request at: 'replacement'); yourself
]
