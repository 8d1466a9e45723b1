"
I answer questions about the nodes of a syntax tree. They are not methods of the nodes, because the nodes' classes have another name in each version of Pharo.
"
Class {
	#name : 'PharoMcpSyntax',
	#superclass : 'Object',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'control flow' }
PharoMcpSyntax class >> alwaysReturns: aNode [

	aNode isReturn ifTrue: [ ^ true ].
	aNode isSequence ifTrue: [ ^ aNode statements notEmpty and: [ self alwaysReturns: aNode statements last ] ].
	^ aNode isMessage and: [
		  (#( #ifTrue:ifFalse: #ifFalse:ifTrue: #ifNil:ifNotNil: #ifNotNil:ifNil: ) includes: aNode selector) and: [
			  aNode arguments allSatisfy: [ :each | each isBlock and: [ self alwaysReturns: each body ] ] ] ]
]

{ #category : 'enumerating' }
PharoMcpSyntax class >> ancestorsOf: aNode [

	^ aNode parent ifNil: [ #(  ) ] ifNotNil: [ :parent | { parent } , (self ancestorsOf: parent) ]
]

{ #category : 'enumerating' }
PharoMcpSyntax class >> blocksAround: aNode below: anAncestor [

	| ancestors |
	ancestors := self ancestorsOf: aNode.
	^ (ancestors first: (ancestors identityIndexOf: anAncestor ifAbsent: [ 1 ]) - 1) select: [ :each | each isBlock ]
]

{ #category : 'enumerating' }
PharoMcpSyntax class >> commentsIn: aNode [

	^ ((self nodesIn: aNode) flatCollect: [ :each | each comments ] as: IdentitySet) asArray
]

{ #category : 'private' }
PharoMcpSyntax class >> conditionals [

	^ #( #ifTrue: #ifFalse: #ifTrue:ifFalse: #ifFalse:ifTrue: #and: #or: #ifNil: #ifNotNil: #ifNil:ifNotNil: #ifNotNil:ifNil: )
]

{ #category : 'variables' }
PharoMcpSyntax class >> declarationOf: aVariableNode [
	"Answer the argument or temporary that it names, or nil if it is not one."

	^ self declarationOf: aVariableNode name at: aVariableNode
]

{ #category : 'variables' }
PharoMcpSyntax class >> declarationOf: aName at: aNode [

	(self ancestorsOf: aNode) do: [ :scope |
		(self declaredBy: scope) do: [ :each | each name = aName ifTrue: [ ^ each ] ] ].
	^ nil
]

{ #category : 'variables' }
PharoMcpSyntax class >> declaredBy: aNode [

	aNode isSequence ifTrue: [ ^ aNode temporaries ].
	^ (aNode isBlock or: [ aNode isMethod ]) ifTrue: [ aNode arguments ] ifFalse: [ #(  ) ]
]

{ #category : 'enumerating' }
PharoMcpSyntax class >> evaluatedBefore: aNode in: anAncestor [
	"Answer the parts of anAncestor that have run when aNode starts."

	^ Array streamContents: [ :out |
		  | inner |
		  inner := aNode.
		  [ inner == anAncestor ] whileFalse: [
			  inner parent children do: [ :each |
				  (each stop < aNode start and: [ (each isVariable and: [ (self isRead: each) not ]) not ]) ifTrue: [ out nextPut: each ] ].
			  inner := inner parent ] ]
]

{ #category : 'variables' }
PharoMcpSyntax class >> is: aNode named: aName [

	^ aNode isVariable and: [ aNode name = aName ]
]

{ #category : 'control flow' }
PharoMcpSyntax class >> is: aBlockNode partOf: selectors [

	^ aBlockNode parent isMessage and: [ selectors includes: aBlockNode parent selector ]
]

{ #category : 'control flow' }
PharoMcpSyntax class >> is: aNode within: nodes [

	^ ({ aNode } , (self ancestorsOf: aNode)) anySatisfy: [ :each | nodes identityIncludes: each ]
]

{ #category : 'control flow' }
PharoMcpSyntax class >> isBranch: aBlockNode [

	^ self is: aBlockNode partOf: self conditionals
]

{ #category : 'variables' }
PharoMcpSyntax class >> isDeclaration: aNode [

	^ (self declaredBy: aNode parent) identityIncludes: aNode
]

{ #category : 'precedence' }
PharoMcpSyntax class >> isExpression: aNode [
	"Answer whether any other expression could stand in its place."

	(aNode isMethod or: [ aNode isSequence or: [ aNode isReturn or: [ aNode isPragma ] ] ]) ifTrue: [ ^ false ].
	(aNode parent isCascade or: [ aNode parent isLiteralArray or: [ aNode parent isPragma ] ]) ifTrue: [ ^ false ].
	^ aNode isVariable not or: [ (self isRead: aNode) and: [ aNode name ~= 'super' ] ]
]

{ #category : 'control flow' }
PharoMcpSyntax class >> isInlinedLoop: aBlockNode [

	^ self is: aBlockNode partOf: self loops
]

{ #category : 'control flow' }
PharoMcpSyntax class >> isInlinedSelector: aSelector [
	"The compiler sends no message for these."

	^ (self conditionals , self loops , #( #== #caseOf: #caseOf:otherwise: )) includes: aSelector
]

{ #category : 'control flow' }
PharoMcpSyntax class >> isLastOfMethod: aNode [

	^ aNode parent isSequence and: [ aNode parent parent isMethod and: [ aNode parent statements last == aNode ] ]
]

{ #category : 'variables' }
PharoMcpSyntax class >> isOuter: aVariableNode [
	"Answer whether it names an instance variable, a class variable or a global."

	^ (self declarationOf: aVariableNode) isNil and: [ (self reservedNames includes: aVariableNode name asString) not ]
]

{ #category : 'variables' }
PharoMcpSyntax class >> isRead: aVariableNode [

	^ ((self isWrite: aVariableNode) or: [ self isDeclaration: aVariableNode ]) not
]

{ #category : 'variables' }
PharoMcpSyntax class >> isSelfSend: aNode [

	^ aNode isMessage and: [ (self is: aNode receiver named: 'self') or: [ self is: aNode receiver named: 'super' ] ]
]

{ #category : 'control flow' }
PharoMcpSyntax class >> isValueUsed: aNode [

	| block |
	aNode parent isSequence ifFalse: [ ^ true ].
	block := aNode parent parent.
	(block isBlock and: [ aNode parent statements last == aNode ]) ifFalse: [ ^ false ].
	(self isBranch: block) ifTrue: [ ^ self isValueUsed: block parent ].
	^ ((self is: block partOf: #( #do: #to:do: #to:by:do: #timesRepeat: #whileTrue: #whileFalse: #keysAndValuesDo: #withIndexDo: )) and: [
		   block parent arguments last == block ]) not
]

{ #category : 'variables' }
PharoMcpSyntax class >> isWrite: aNode [

	^ aNode parent isAssignment and: [ aNode parent variable == aNode ]
]

{ #category : 'private' }
PharoMcpSyntax class >> loops [

	^ #( #whileTrue: #whileFalse: #whileTrue #whileFalse #repeat #to:do: #to:by:do: #timesRepeat: )
]

{ #category : 'control flow' }
PharoMcpSyntax class >> mayRunLater: aBlockNode [
	"Answer false if the block is known to run only during the message that it is part of."

	^ (self is: aBlockNode partOf: self conditionals , self loops , #(
		   #do: #do:separatedBy: #doWithIndex: #withIndexDo: #reverseDo: #keysDo: #valuesDo: #keysAndValuesDo: #associationsDo: #with:do:
		   #collect: #collect:as: #flatCollect: #select: #reject: #select:thenCollect: #detect: #detect:ifNone: #inject:into: #count: #anySatisfy: #allSatisfy: #noneSatisfy:
		   #at:ifAbsent: #at:ifAbsentPut: #at:ifPresent: #at:ifPresent:ifAbsent: #remove:ifAbsent: #removeKey:ifAbsent:
		   #ifEmpty: #ifNotEmpty: #ifEmpty:ifNotEmpty: #ifNotEmpty:ifEmpty: #streamContents: #new:streamContents: #ensure: #ifCurtailed: #on:do: #should:raise: )) not
]

{ #category : 'control flow' }
PharoMcpSyntax class >> mayRunLater: aNode below: anAncestor [

	^ (self blocksAround: aNode below: anAncestor) anySatisfy: [ :each | self mayRunLater: each ]
]

{ #category : 'precedence' }
PharoMcpSyntax class >> message: aSelector with: argumentTexts [
	"Answer the text of a message without its receiver, which is also how a method starts."

	argumentTexts ifEmpty: [ ^ aSelector asString ].
	^ ' ' join: (aSelector asSymbol keywords asArray with: argumentTexts asArray collect: [ :keyword :each | keyword asString , ' ' , each ])
]

{ #category : 'enumerating' }
PharoMcpSyntax class >> nodesIn: aNode [
	"Answer aNode and all below it. The messages of a cascade share their receiver, which comes once."

	| seen |
	seen := IdentitySet new.
	^ Array streamContents: [ :out | self visit: aNode seen: seen on: out ]
]

{ #category : 'enumerating' }
PharoMcpSyntax class >> nodesInAll: nodes [

	^ nodes flatCollect: [ :each | self nodesIn: each ] as: Array
]

{ #category : 'precedence' }
PharoMcpSyntax class >> precedenceAllowedAt: aNode [

	| send |
	send := aNode parent.
	send isMessage ifFalse: [ ^ 4 ].
	send receiver == aNode ifFalse: [ ^ (self precedenceOf: send) - 1 ].
	^ (self precedenceOf: (send parent isCascade ifTrue: [ send parent messages first ] ifFalse: [ send ])) min: 2
]

{ #category : 'precedence' }
PharoMcpSyntax class >> precedenceOf: aNode [
	"Answer how loosely it binds without its parentheses: 0 for a variable or a literal, and 4 for a cascade or an assignment."

	aNode isMessage ifTrue: [ ^ self precedenceOfSelector: aNode selector ].
	^ (aNode isCascade or: [ aNode isAssignment ]) ifTrue: [ 4 ] ifFalse: [ 0 ]
]

{ #category : 'precedence' }
PharoMcpSyntax class >> precedenceOfSelector: aSelector [
	"Answer 1 for a unary selector, 2 for a binary one and 3 for keywords."

	aSelector numArgs = 0 ifTrue: [ ^ 1 ].
	^ aSelector last = $: ifTrue: [ 3 ] ifFalse: [ 2 ]
]

{ #category : 'variables' }
PharoMcpSyntax class >> reservedNames [

	^ #( 'self' 'super' 'nil' 'true' 'false' 'thisContext' 'thisProcess' )
]

{ #category : 'control flow' }
PharoMcpSyntax class >> returnsInAll: nodes [

	^ (self nodesInAll: nodes) select: [ :each | each isReturn ]
]

{ #category : 'control flow' }
PharoMcpSyntax class >> speaksOfItsMethod: aNode [
	"Answer whether it would mean something else in another method."

	(self is: aNode named: 'thisContext') ifTrue: [ ^ true ].
	^ (self isSelfSend: aNode) and: [
		  #( 'deprecated:' 'ffiCall:' 'subclassResponsibility' 'explicitRequirement' 'requirement' 'shouldNotImplement' ) includes: aNode selector keywords first ]
]

{ #category : 'enumerating' }
PharoMcpSyntax class >> statementOf: aNode [

	^ aNode parent isSequence ifTrue: [ aNode ] ifFalse: [ self statementOf: aNode parent ]
]

{ #category : 'variables' }
PharoMcpSyntax class >> usesOf: aDeclaration [

	^ ((self variablesInAll: { aDeclaration parent }) select: [ :each |
		   each ~~ aDeclaration and: [ each name = aDeclaration name and: [ (self declarationOf: each) == aDeclaration ] ] ])
		  sorted: [ :a :b | a start <= b start ]
]

{ #category : 'enumerating' }
PharoMcpSyntax class >> variablesInAll: nodes [

	^ (self nodesInAll: nodes) select: [ :each | each isVariable ]
]

{ #category : 'private' }
PharoMcpSyntax class >> visit: aNode seen: aSet on: aStream [

	(aSet includes: aNode) ifTrue: [ ^ self ].
	aStream nextPut: (aSet add: aNode).
	aNode children do: [ :each | self visit: each seen: aSet on: aStream ]
]

{ #category : 'variables' }
PharoMcpSyntax class >> writesOf: aDeclaration [

	^ (self usesOf: aDeclaration) select: [ :each | self isWrite: each ]
]
