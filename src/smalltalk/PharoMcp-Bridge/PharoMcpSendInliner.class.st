"
I put the body of a method in place of one send of it, or refuse if the code could then do something else.

An argument is written where the parameter was if that cannot change what it gives or does. Otherwise it gets a temporary. Those, and all but the last statement of the body, go before the statement that has the send.
"
Class {
	#name : 'PharoMcpSendInliner',
	#superclass : 'Object',
	#instVars : [
		'caller',
		'send',
		'callee',
		'statements',
		'names',
		'bindings',
		'substitutes'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'inlining' }
PharoMcpSendInliner class >> inline: aMethod at: aSend in: aMethodText [
	"Answer the new source of aMethodText."

	^ (self new setCallee: aMethod send: aSend caller: aMethodText) result
]

{ #category : 'the body' }
PharoMcpSendInliner >> answersReceiver [

	^ self valueNode isNil and: [ (PharoMcpSyntax alwaysReturns: callee tree body) not and: [ PharoMcpSyntax isValueUsed: send ] ]
]

{ #category : 'the body' }
PharoMcpSendInliner >> blocksAround: aNode [

	^ PharoMcpSyntax blocksAround: aNode below: callee tree
]

{ #category : 'the body' }
PharoMcpSendInliner >> calleeFrom: start to: stop [

	^ callee from: start to: stop indentedBy: self indent
]

{ #category : 'checking' }
PharoMcpSendInliner >> checkMayGoFirst [
	"What goes before the statement then runs ahead of the parts of it that came before the send."

	| earlier moved |
	(bindings isEmpty and: [ self leadingStatements isEmpty ]) ifTrue: [ ^ self ].
	moved := { self effectsOf: { send receiver } , send arguments asArray. PharoMcpEffects of: self leadingStatements in: callee methodClass }.
	earlier := PharoMcpSyntax evaluatedBefore: send in: self statement.
	earlier do: [ :node |
		(moved anySatisfy: [ :each | (self effectsOf: { node }) conflictsWith: each ]) ifTrue: [
			self refuse: 'The statements of ' , callee printString , ' would have to run before ' , (caller quote: node) , ', and one may affect the other.' ] ].
	(self temporaries notEmpty and: [
		 (PharoMcpSyntax blocksAround: send below: caller tree) anySatisfy: [ :each | PharoMcpSyntax isInlinedLoop: each ] ]) ifTrue: [
		(callee nodes anySatisfy: [ :each | each isBlock and: [ PharoMcpSyntax mayRunLater: each ] ]) ifTrue: [
			self refuse: 'The blocks of ' , callee printString , ' would share their variables between the rounds of a loop.' ] ]
]

{ #category : 'checking' }
PharoMcpSendInliner >> checkNames [

	callee outerVariables do: [ :each |
		| name |
		name := each name asSymbol.
		((PharoMcpSyntax declarationOf: name at: send) isNil and: [
			 (callee methodClass hasSlotNamed: name)
				 ifTrue: [ self isToSelf and: [ caller methodClass hasSlotNamed: name ] ]
				 ifFalse: [ (callee methodClass lookupVar: name) == (caller methodClass lookupVar: name) ] ]) ifFalse: [
			self refuse: callee printString , ' uses ' , name , ', which the sender cannot see.' ] ]
]

{ #category : 'checking' }
PharoMcpSendInliner >> checkReturns [
	"A return before the end can stay one if the sender returns the same at once."

	(self earlyReturns isEmpty or: [ send parent isReturn ]) ifTrue: [ ^ self ].
	(self isToSelf and: [
		 (PharoMcpSyntax isLastOfMethod: send) and: [ self earlyReturns allSatisfy: [ :each | PharoMcpSyntax is: each value named: 'self' ] ] ]) ifFalse: [
		self refuse: callee printString , ' returns before its end, which would end the sender too.' ]
]

{ #category : 'checking' }
PharoMcpSendInliner >> checkSend [

	send parent isCascade ifTrue: [ self refuse: 'The send is part of a cascade.' ].
	(callee sendsOf: callee tree selector) do: [ :each |
		(PharoMcpSyntax is: each receiver named: 'super') ifFalse: [ self refuse: callee printString , ' sends its own selector.' ] ].
	(callee superSends isEmpty or: [ self isToSelf and: [ callee methodClass == caller methodClass and: [ (callee sendsOf: callee tree selector) isEmpty ] ] ]) ifFalse: [
		self refuse: callee printString , ' sends to super, which would mean another method there.' ]
]

{ #category : 'writing' }
PharoMcpSendInliner >> comments [
	"Answer those in the send and in the body that lie outside what is copied. What comes before the body describes the method, and goes with it."

	| copied |
	copied := self leadingStatements ifEmpty: [ #(  ) ] ifNotEmpty: [ :leading | { leading first start to: leading last stop } ].
	self valueNode ifNotNil: [ :value | copied := copied copyWith: (value startWithoutParentheses to: value stopWithoutParentheses) ].
	^ (caller commentsFrom: send start to: send stop outside: (send children asArray collect: [ :each | each startWithoutParentheses to: each stopWithoutParentheses ]))
	  , (statements ifEmpty: [ #(  ) ] ifNotEmpty: [ callee commentsFrom: statements first start to: callee source size outside: copied ])
]

{ #category : 'the body' }
PharoMcpSendInliner >> earlyReturns [

	^ PharoMcpSyntax returnsInAll: (self valueNode ifNil: [ statements ] ifNotNil: [ :value | self leadingStatements copyWith: value ])
]

{ #category : 'private' }
PharoMcpSendInliner >> effectsOf: nodes [

	^ PharoMcpEffects of: nodes in: caller methodClass
]

{ #category : 'names' }
PharoMcpSendInliner >> freeNameLike: aName [
	"Blocks that lie side by side may use one name."

	| taken |
	taken := (callee variables collect: [ :each | each name ]) copyWithout: aName.
	^ names add: (caller freeNameLike: aName besides: taken , names asArray)
]

{ #category : 'the body' }
PharoMcpSendInliner >> indent [
	"Lines that follow one that a block opens go one level deeper."

	| start |
	start := self statement start.
	^ (caller indentAt: start) , (((caller startsLine: start) or: [ bindings isEmpty and: [ self leadingStatements size <= 1 ] ]) ifTrue: [ '' ] ifFalse: [ String tab ])
]

{ #category : 'private' }
PharoMcpSendInliner >> isToSelf [

	^ PharoMcpSyntax isSelfSend: send
]

{ #category : 'the body' }
PharoMcpSendInliner >> leadingStatements [

	^ self valueNode ifNil: [ statements ] ifNotNil: [ statements allButLast ]
]

{ #category : 'arguments' }
PharoMcpSendInliner >> mayWrite: aValue at: uses besides: otherValues [

	| effects count others |
	(PharoMcpSyntax is: aValue named: 'super') ifTrue: [ ^ false ].
	effects := self effectsOf: { aValue }.
	effects isConstant ifTrue: [ ^ true ].
	count := uses size + ((aValue == send receiver and: [ self answersReceiver ]) ifTrue: [ 1 ] ifFalse: [ 0 ]).
	count = 0 ifTrue: [ ^ effects acts not ].
	aValue isBlock ifTrue: [ ^ count = 1 and: [ uses notEmpty and: [ (self blocksAround: uses first) allSatisfy: [ :each | PharoMcpSyntax isBranch: each ] ] ] ].
	others := self effectsOf: otherValues.
	(effects conflictsWith: others) ifTrue: [ ^ false ].
	aValue isVariable ifTrue: [ ^ self staysTheSame: aValue at: uses ].
	^ count = 1 and: [ uses notEmpty and: [
		  (self blocksAround: uses first) isEmpty and: [
			  (PharoMcpSyntax evaluatedBefore: uses first in: callee tree body) noneSatisfy: [ :each | effects conflictsWith: (PharoMcpEffects of: { each } in: callee methodClass) ] ] ] ]
]

{ #category : 'arguments' }
PharoMcpSendInliner >> passArguments [
	"The receiver counts as the first argument, unless it is self."

	| values uses |
	values := send arguments asArray.
	uses := callee tree arguments asArray collect: [ :each | each name -> (PharoMcpSyntax usesOf: each) ].
	self isToSelf ifFalse: [
		values := { send receiver } , values.
		uses := { 'receiver' -> (callee variables select: [ :each | each name = 'self' ]) } , uses ].
	values withIndexDo: [ :value :index |
		| nodes |
		nodes := (uses at: index) value.
		(self mayWrite: value at: nodes besides: (values copyWithoutIndex: index))
			ifTrue: [ self substitute: nodes by: (self textOf: value) precedence: (PharoMcpSyntax precedenceOf: value) for: value ]
			ifFalse: [
				| name |
				name := self freeNameLike: (uses at: index) key.
				bindings add: name -> value.
				self substitute: nodes by: name precedence: 0 for: value ] ]
]

{ #category : 'checking' }
PharoMcpSendInliner >> refuse: aString [

	PharoMcpRefusal signal: aString
]

{ #category : 'names' }
PharoMcpSendInliner >> renameLocals [

	callee variables do: [ :each |
		((PharoMcpSyntax isDeclaration: each) and: [ each parent isMethod not ]) ifTrue: [
			| name |
			name := self freeNameLike: each name.
			name = each name ifFalse: [ ((PharoMcpSyntax usesOf: each) copyWith: each) do: [ :use | callee rename: use to: name ] ].
			substitutes at: each put: name -> 0 ] ]
]

{ #category : 'inlining' }
PharoMcpSendInliner >> result [

	| lines value |
	self checkSend; checkNames; checkReturns.
	self renameLocals; passArguments.
	lines := bindings collect: [ :each | each key , ' := ' , (self textOf: each value) ].
	value := self valueNode.
	self leadingStatements ifNotEmpty: [ :leading | lines add: (self calleeFrom: leading first start to: leading last stop) ].
	self checkMayGoFirst.
	self write: lines value: value.
	^ caller result
]

{ #category : 'initialization' }
PharoMcpSendInliner >> setCallee: aMethod send: aSend caller: aMethodText [

	callee := PharoMcpMethodText of: aMethod.
	send := aSend.
	caller := aMethodText.
	statements := callee tree body statements asArray.
	names := OrderedCollection new.
	bindings := OrderedCollection new.
	substitutes := IdentityDictionary new
]

{ #category : 'private' }
PharoMcpSendInliner >> statement [

	^ PharoMcpSyntax statementOf: send
]

{ #category : 'arguments' }
PharoMcpSendInliner >> staysTheSame: aVariable at: uses [
	"A block that the method is handed may set the variable too."

	| key handed body |
	key := PharoMcpEffects keyOf: aVariable.
	(uses anySatisfy: [ :each | PharoMcpSyntax mayRunLater: each below: callee tree ]) ifTrue: [
		^ key isSymbol not and: [ (PharoMcpSyntax writesOf: key) allSatisfy: [ :each |
			  each parent stop < send start and: [ (PharoMcpSyntax blocksAround: each below: key parent) isEmpty ] ] ] ].
	handed := self effectsOf: (send arguments asArray select: [ :each | each isBlock ] thenCollect: [ :each | each body ]).
	body := PharoMcpEffects of: statements in: (self isToSelf ifTrue: [ caller methodClass ] ifFalse: [ callee methodClass ]).
	(key isSymbol and: [ self isToSelf not ]) ifTrue: [ ^ (body acts or: [ handed acts ]) not or: [ ((self effectsOf: { send }) mayChange: key) not ] ].
	^ ((handed mayChange: key) or: [ body mayChange: key ]) not
]

{ #category : 'arguments' }
PharoMcpSendInliner >> substitute: nodes by: aString precedence: aNumber for: aValue [

	substitutes at: aValue put: aString -> aNumber.
	nodes do: [ :each |
		substitutes at: each put: aString -> aNumber.
		callee replace: each with: aString precedence: (each == self valueNode ifTrue: [ 0 ] ifFalse: [ aNumber ]) ]
]

{ #category : 'names' }
PharoMcpSendInliner >> temporaries [

	^ (bindings collect: [ :each | each key ]) asArray , (callee tree body temporaries asArray collect: [ :each | (substitutes at: each) key ])
]

{ #category : 'private' }
PharoMcpSendInliner >> textOf: aNode [

	^ caller textOf: aNode
]

{ #category : 'the body' }
PharoMcpSendInliner >> valueNode [
	"Answer what the last statement returns, or nil."

	^ (statements notEmpty and: [ statements last isReturn ]) ifTrue: [ statements last value ]
]

{ #category : 'writing' }
PharoMcpSendInliner >> valueOf: aNodeOrNil [
	"Answer the text and the precedence of what stands for the send, or nil if nothing needs to."

	aNodeOrNil ifNil: [ ^ self answersReceiver ifTrue: [ substitutes at: send receiver ifAbsent: [ 'self' -> 0 ] ] ].
	((PharoMcpSyntax isValueUsed: send) not and: [ aNodeOrNil isLiteralNode or: [ aNodeOrNil isVariable and: [ (substitutes at: aNodeOrNil ifAbsent: [ nil -> 0 ]) value = 0 ] ] ])
		ifTrue: [ ^ nil ].
	^ substitutes at: aNodeOrNil ifAbsent: [
		  (self calleeFrom: aNodeOrNil startWithoutParentheses to: aNodeOrNil stopWithoutParentheses) -> (PharoMcpSyntax precedenceOf: aNodeOrNil) ]
]

{ #category : 'writing' }
PharoMcpSendInliner >> write: lines value: aNodeOrNil [

	| statement break value |
	statement := self statement.
	break := '.' , ((lines anySatisfy: [ :each | each includesAny: String crlf ]) ifTrue: [ caller lineEnd , self indent ] ifFalse: [ caller breakAt: statement start ]).
	value := self valueOf: aNodeOrNil.
	caller declare: self temporaries in: statement parent.
	(break = '. ' or: [ self indent = (caller indentAt: statement start) ]) ifFalse: [ caller at: statement start insert: break allButFirst ].
	value ifNil: [
		self comments do: [ :each | caller at: statement start insert: each , break allButFirst ].
		^ lines ifEmpty: [ caller removeStatement: statement ] ifNotEmpty: [ caller from: statement start to: statement stop put: (break join: lines) ] ].
	lines ifNotEmpty: [ caller at: statement start insert: (break join: lines) , break ].
	self comments do: [ :each | caller at: statement start insert: each , break allButFirst ].
	caller replace: send with: value key precedence: value value
]
