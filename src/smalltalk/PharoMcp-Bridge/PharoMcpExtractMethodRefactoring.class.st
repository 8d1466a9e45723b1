"
I move a piece of a method into a new method. The variables that it reads become parameters, those that only it uses go with it, and one that it sets for the rest of the method is what it answers.
"
Class {
	#name : 'PharoMcpExtractMethodRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#instVars : [
		'nodes',
		'interval',
		'parameters',
		'temporaries',
		'output',
		'returns'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpExtractMethodRefactoring class >> kind [

	^ 'extract-method'
]

{ #category : 'writing' }
PharoMcpExtractMethodRefactoring >> answersLastValue [
	"The last statement is then all that sets the variable."

	^ output isNotNil and: [ (temporaries identityIncludes: output) not ]
]

{ #category : 'writing' }
PharoMcpExtractMethodRefactoring >> body [

	| copy start stop |
	copy := PharoMcpMethodText of: self method.
	start := self isStatements ifTrue: [ self start ] ifFalse: [ nodes first startWithoutParentheses ].
	stop := self isStatements ifTrue: [ self stop ] ifFalse: [ nodes first stopWithoutParentheses ].
	self answersLastValue ifTrue: [
		copy from: nodes last start to: nodes last value start - 1 put: '^ ' , (nodes last hasParentheses ifTrue: [ '(' ] ifFalse: [ '' ]) ].
	(output isNil and: [ self needsValue ]) ifTrue: [ copy at: (nodes last start max: start) insert: '^ ' ].
	^ copy from: start to: stop indentedBy: String tab
]

{ #category : 'analysing' }
PharoMcpExtractMethodRefactoring >> checkSharingOf: aDeclaration inside: inside outside: outside [
	"The new method gets a value, and no longer shares the variable with a block that runs at another time."

	| isLate isSet late |
	isSet := [ :uses | uses anySatisfy: [ :each | PharoMcpSyntax isWrite: each ] ].
	isLate := inside anySatisfy: [ :each | PharoMcpSyntax mayRunLater: each below: nodes first parent ].
	late := outside select: [ :use |
		        (PharoMcpSyntax blocksAround: use below: aDeclaration parent) anySatisfy: [ :block |
			        (PharoMcpSyntax mayRunLater: block) and: [ block start < interval first and: [ (PharoMcpSyntax is: nodes first within: { block }) not ] ] ] ].
	((isSet value: late) or: [
		 (late notEmpty and: [ isSet value: inside ]) or: [
			 isLate and: [
				 (isSet value: inside)
					 ifTrue: [ outside notEmpty or: [ self isRepeatedUnder: aDeclaration ] ]
					 ifFalse: [ isSet value: (outside select: [ :each | self mayFollow: each for: aDeclaration ]) ] ] ] ])
		ifTrue: [ plan warn: 'A block that may run at another time shares ' , aDeclaration name , ' with the other part of the method, and would no longer see it change.' ].
	((isSet value: inside) and: [ outside notEmpty and: [
		 (PharoMcpSyntax blocksAround: nodes first below: aDeclaration parent) anySatisfy: [ :each |
			 (PharoMcpSyntax mayRunLater: each) or: [ PharoMcpSyntax is: each partOf: #( #ensure: #ifCurtailed: #on:do: #should:raise: ) ] ] ] ]) ifTrue: [
		plan warn: aDeclaration name , ' would be set only once the new method has ended, and not if an exception ends it.' ]
]

{ #category : 'planning' }
PharoMcpExtractMethodRefactoring >> fillPlan [

	| selection selector message |
	selection := self selection.
	nodes := selection nodes.
	interval := (selection interval first min: nodes first start) to: (selection interval last max: nodes last stop).
	self checkMayLeaveTheirMethod: nodes of: self text.
	self findReturns.
	self sortVariables.
	selector := self selector.
	self checkSelector: selector isNewTo: self targetClass.
	message := PharoMcpSyntax message: selector with: (parameters collect: [ :each | each name ]).
	plan compile: (self methodStarting: message) beside: self method.
	self replaceBy: 'self ' , message precedence: (PharoMcpSyntax precedenceOfSelector: selector).
	plan compile: self text result beside: self method
]

{ #category : 'analysing' }
PharoMcpExtractMethodRefactoring >> findReturns [
	"The new method can return for the old one only if nothing of that would run after it."

	returns := (PharoMcpSyntax returnsInAll: nodes) notEmpty.
	(returns not or: [ nodes last parent isReturn ]) ifTrue: [ ^ self ].
	(self isStatements and: [ (PharoMcpSyntax alwaysReturns: nodes last) or: [ PharoMcpSyntax isLastOfMethod: nodes last ] ]) ifFalse: [
		self refuse: 'That source returns only in some cases, and a new method cannot return for the old one. Take in all that follows it, or leave out the return.' ]
]

{ #category : 'analysing' }
PharoMcpExtractMethodRefactoring >> isDead: aDeclaration outside: uses [

	^ uses noneSatisfy: [ :each | (PharoMcpSyntax isRead: each) and: [ self mayFollow: each for: aDeclaration ] ]
]

{ #category : 'analysing' }
PharoMcpExtractMethodRefactoring >> isInside: aNode [

	^ PharoMcpSyntax is: aNode within: nodes
]

{ #category : 'analysing' }
PharoMcpExtractMethodRefactoring >> isLastSetting: aDeclaration [

	^ nodes last isAssignment and: [ (PharoMcpSyntax declarationOf: nodes last variable) == aDeclaration ]
]

{ #category : 'analysing' }
PharoMcpExtractMethodRefactoring >> isRepeatedUnder: aDeclaration [

	^ (PharoMcpSyntax blocksAround: nodes first below: aDeclaration parent) anySatisfy: [ :each | (PharoMcpSyntax isBranch: each) not ]
]

{ #category : 'analysing' }
PharoMcpExtractMethodRefactoring >> isSetFirst: uses [
	"Answer whether the piece always sets the variable before it reads it."

	| write |
	write := uses first.
	^ (PharoMcpSyntax isWrite: write) and: [
		  (PharoMcpSyntax blocksAround: write below: nodes first parent) isEmpty and: [
			  uses allButFirst noneSatisfy: [ :each | PharoMcpSyntax is: each within: { write parent } ] ] ]
]

{ #category : 'analysing' }
PharoMcpExtractMethodRefactoring >> isStatements [

	^ nodes first parent isSequence
]

{ #category : 'analysing' }
PharoMcpExtractMethodRefactoring >> mayFollow: aNode for: aDeclaration [

	^ aNode parent stop >= interval last or: [ self isRepeatedUnder: aDeclaration ]
]

{ #category : 'writing' }
PharoMcpExtractMethodRefactoring >> methodStarting: aPattern [

	| break |
	break := self text lineEnd , String tab.
	^ aPattern , self text lineEnd , break
	  , (temporaries ifEmpty: [ '' ] ifNotEmpty: [ '| ' , (' ' join: (temporaries collect: [ :each | each name ])) , ' |' , break ])
	  , self body
	  , ((output isNil or: [ self answersLastValue ]) ifTrue: [ '' ] ifFalse: [ '.' , break , '^ ' , output name ])
]

{ #category : 'writing' }
PharoMcpExtractMethodRefactoring >> needsValue [

	self isStatements ifFalse: [ ^ true ].
	^ returns not and: [ PharoMcpSyntax isValueUsed: nodes last ]
]

{ #category : 'writing' }
PharoMcpExtractMethodRefactoring >> replaceBy: aSend precedence: aNumber [

	| prefix |
	self text undeclare: (temporaries select: [ :declaration | declaration ~~ output and: [ (PharoMcpSyntax usesOf: declaration) allSatisfy: [ :each | self isInside: each ] ] ]).
	self isStatements ifFalse: [ ^ self text replace: nodes first with: aSend precedence: aNumber ].
	prefix := output ifNotNil: [ output name , ' := ' ] ifNil: [ returns ifTrue: [ '^ ' ] ifFalse: [ '' ] ].
	self text from: self start to: self stop put: prefix , aSend
]

{ #category : 'analysing' }
PharoMcpExtractMethodRefactoring >> selector [
	"The editor asks for a name before it can know the parameters, so its plain word gets their keywords."

	| name |
	name := self newName.
	((self optional: 'textBefore') isNotNil and: [ parameters notEmpty and: [ name numArgs = 0 ] ]) ifTrue: [
		name := name , ':' , ('' join: (parameters allButFirst collect: [ :each | each name , ':' ])) ].
	self checkSelector: name.
	name numArgs = parameters size ifFalse: [
		self refuse: ('The method takes {1} arguments, and {2} takes {3}.' format: { parameters size. name. name numArgs })
			, (parameters ifEmpty: [ '' ] ifNotEmpty: [ ' They are ' , (', ' join: (parameters collect: [ :each | each name ])) , '.' ]) ].
	^ name asSymbol
]

{ #category : 'analysing' }
PharoMcpExtractMethodRefactoring >> sort: aDeclaration [

	| uses inside outside writes |
	uses := PharoMcpSyntax usesOf: aDeclaration.
	inside := uses select: [ :each | self isInside: each ].
	outside := uses reject: [ :each | self isInside: each ].
	writes := inside select: [ :each | PharoMcpSyntax isWrite: each ].
	self checkSharingOf: aDeclaration inside: inside outside: outside.
	writes ifEmpty: [ ^ parameters add: aDeclaration ].
	(outside isEmpty and: [ (self isSetFirst: inside) or: [ (PharoMcpSyntax blocksAround: nodes first below: aDeclaration parent) isEmpty ] ]) ifTrue: [
		^ temporaries add: aDeclaration ].
	(returns not and: [ self isStatements and: [ writes size = 1 and: [ writes first parent == nodes last ] ] ])
		ifTrue: [ inside size > 1 ifTrue: [ parameters add: aDeclaration ] ]
		ifFalse: [
			(self isSetFirst: inside) ifFalse: [
				self refuse: 'That source both needs the value that ' , aDeclaration name , ' has and changes it, which a method cannot do to its argument. Take in where it is first set.' ].
			temporaries add: aDeclaration.
			(returns or: [ self isDead: aDeclaration outside: outside ]) ifTrue: [ ^ self ] ].
	output ifNotNil: [ self refuse: 'That source sets both ' , output name , ' and ' , aDeclaration name , ' for the rest of the method, and a method answers only one value.' ].
	(self isStatements and: [ (PharoMcpSyntax isValueUsed: nodes last) not or: [ self isLastSetting: aDeclaration ] ]) ifFalse: [
		self refuse: 'That source has a value and also sets ' , aDeclaration name , ' for the rest of the method, and a method answers only one value.' ].
	output := aDeclaration
]

{ #category : 'analysing' }
PharoMcpExtractMethodRefactoring >> sortVariables [

	| used |
	parameters := OrderedCollection new.
	temporaries := OrderedCollection new.
	used := ((PharoMcpSyntax variablesInAll: nodes) sorted: [ :a :b | a start <= b start ]) collect: [ :each | PharoMcpSyntax declarationOf: each ].
	used withIndexDo: [ :each :index |
		(each isNil or: [ (used identityIndexOf: each) < index or: [ self isInside: each ] ]) ifFalse: [ self sort: each ] ]
]

{ #category : 'writing' }
PharoMcpExtractMethodRefactoring >> start [
	"Quoted temporaries are no part of the piece."

	^ (nodes first parent rightBar ifNil: [ 0 ]) >= interval first ifTrue: [ self text skipBlanksFrom: nodes first parent rightBar + 1 ] ifFalse: [ interval first ]
]

{ #category : 'writing' }
PharoMcpExtractMethodRefactoring >> stop [
	"A last period stays in the old method, and with it a comment that follows it."

	^ (nodes first parent periods anySatisfy: [ :each | each between: nodes last stop and: interval last ]) ifTrue: [ nodes last stop ] ifFalse: [ interval last ]
]
