"
I move the body of a method to another class, and leave a method that sends it there. Its new receiver is what an instance variable or an argument holds, or else a class. The old receiver is passed along if the body needs it.
"
Class {
	#name : 'PharoMcpMoveMethodRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#instVars : [
		'target',
		'holder',
		'owner'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpMoveMethodRefactoring class >> kind [

	^ 'move-method'
]

{ #category : 'writing' }
PharoMcpMoveMethodRefactoring >> addMoved: source [
	"It stays in its package, which may know things that the target's does not."

	| package protocol |
	package := self method package.
	protocol := package == target package
		            ifTrue: [ self method isExtension ifFalse: [ self method protocolName ] ]
		            ifFalse: [ '*' , package name ].
	plan compile: source in: target name protocol: protocol package: package
]

{ #category : 'variables' }
PharoMcpMoveMethodRefactoring >> argumentNames [

	^ self text tree arguments asArray collect: [ :each | each name ]
]

{ #category : 'writing' }
PharoMcpMoveMethodRefactoring >> bodyStarting: aPattern [

	| moved last |
	moved := self text forgetEdits.
	moved from: 1 to: self patternEnd put: aPattern.
	moved tree pragmas do: [ :each | moved from: (moved skipBlanksBackFrom: each start - 1) + 1 to: each stop put: '' ].
	moved variables do: [ :each | each name = 'self' ifTrue: [ moved rename: each to: owner ] ].
	self holderUses do: [ :each | moved rename: each to: 'self' ].
	self slotUses do: [ :each | moved replace: each with: owner , ' ' , (self getterOf: each) precedence: 1 ].
	self fallsOffAfterReturns ifTrue: [
		last := moved tree body statements last.
		moved at: last stop + 1 insert: '.' , (moved breakAt: last start) , '^ ' , owner ].
	^ moved result
]

{ #category : 'checking' }
PharoMcpMoveMethodRefactoring >> checkNames [

	self checkNamesOf: self text meanTheSameIn: target except: self targetClass allInstVarNames.
	self text variables do: [ :each |
		((PharoMcpSyntax isDeclaration: each) and: [ each name ~= holder and: [ (target lookupVar: each name asSymbol) isNotNil ] ]) ifTrue: [
			self refuse: each name , ' already names a variable in ' , target name , '. Rename it first.' ] ]
]

{ #category : 'variables' }
PharoMcpMoveMethodRefactoring >> fallsOffAfterReturns [

	^ self hasReturns and: [ (PharoMcpSyntax alwaysReturns: self text tree body) not ]
]

{ #category : 'planning' }
PharoMcpMoveMethodRefactoring >> fillPlan [

	| selector parameters arguments |
	target := PharoMcpNames classNamed: (request at: 'target').
	self checkIsMovable: self text; checkMayLeaveTheirMethod: { self text tree } of: self text.
	self text superSends ifNotEmpty: [ self refuse: self text printString , ' sends to super, which would mean another method there.' ].
	self findHolder.
	owner := self needsOwner ifTrue: [ self ownerName ].
	parameters := self parametersWith: owner.
	arguments := self parametersWith: 'self'.
	selector := self selectorFor: parameters.
	self checkSelector: selector isNewTo: target.
	self checkNames.
	self addMoved: (self bodyStarting: (PharoMcpSyntax message: selector with: parameters)).
	plan compile: (self forwarderSending: (PharoMcpSyntax message: selector with: arguments)) beside: self method
]

{ #category : 'checking' }
PharoMcpMoveMethodRefactoring >> findHolder [

	| uses classes |
	holder := self optional: 'variable'.
	holder ifNil: [
		target isMeta ifFalse: [ self refuse: 'Name the variable that holds the ' , target name , ', or move the method to ' , target name , ' class.' ].
		target isTrait ifTrue: [ self refuse: target instanceSide name , ' is a trait, which gets no messages itself.' ].
		^ self ].
	(self holderIndex > 0 or: [ self targetClass hasSlotNamed: holder asSymbol ]) ifFalse: [
		PharoMcpRefusal noSuch: 'argument or instance variable' named: holder among: self targetClass allInstVarNames asArray , self argumentNames ].
	uses := self holderUses.
	(uses anySatisfy: [ :each | PharoMcpSyntax isWrite: each ]) ifTrue: [ self refuse: self text printString , ' assigns to ' , holder , '.' ].
	classes := PharoMcpReceivers new classesOf: self holderNode in: self targetClass.
	(classes isNotNil and: [ classes noneSatisfy: [ :each | (PharoMcpReceivers heirsOf: target) includes: each ] ]) ifTrue: [
		self refuse: holder , ' holds instances of ' , classes first name , ', not of ' , target name , '.' ].
	(classes isNotNil and: [ (classes allSatisfy: [ :each | each includesBehavior: target ]) and: [ self isSentToAtOnce: uses ] ]) ifFalse: [
		plan warn: 'The code does not show that ' , holder , ' holds an instance of ' , target name , ' whenever the method runs, so check that.' ].
	(self holderIndex = 0 and: [
		 ((PharoMcpEffects of: self text tree body statements in: self targetClass) mayChange: holder asSymbol) or: [
			 uses anySatisfy: [ :each | PharoMcpSyntax mayRunLater: each below: self text tree ] ] ]) ifTrue: [
		plan warn: holder , ' may be assigned while the method runs, which would then go on with its old value.' ]
]

{ #category : 'writing' }
PharoMcpMoveMethodRefactoring >> forwarderSending: aMessage [

	| break |
	break := self text lineEnd , String tab.
	^ (self text source first: self patternEnd) , self text lineEnd , break
	  , ('' join: (self text tree pragmas asArray collect: [ :each | (self text source copyFrom: each start to: each stop) , break ]))
	  , (self hasReturns ifTrue: [ '^ ' ] ifFalse: [ '' ]) , (holder ifNil: [ target instanceSide name ]) , ' ' , aMessage
]

{ #category : 'variables' }
PharoMcpMoveMethodRefactoring >> getterOf: aUse [

	| slot getter |
	(PharoMcpSyntax isWrite: aUse) ifTrue: [ self refuse: self text printString , ' assigns to ' , aUse name , ', which ' , target name , ' cannot see.' ].
	slot := self targetClass slotNamed: aUse name asSymbol.
	getter := self targetClass lookupSelector: aUse name asSymbol.
	(getter isNotNil and: [
		 getter ~~ self method and: [ getter isQuick and: [
			 (slot isReadIn: getter) and: [ (PharoMcpReceivers heirsOf: self targetClass) allSatisfy: [ :each | (each lookupSelector: getter selector) == getter ] ] ] ] ])
		ifFalse: [ self refuse: self text printString , ' reads ' , aUse name , ', which ' , target name , ' cannot see. Add a method ' , aUse name , ' that only answers it.' ].
	^ getter selector
]

{ #category : 'variables' }
PharoMcpMoveMethodRefactoring >> hasReturns [

	^ (PharoMcpSyntax returnsInAll: { self text tree }) notEmpty
]

{ #category : 'variables' }
PharoMcpMoveMethodRefactoring >> holderIndex [

	^ self argumentNames indexOf: holder
]

{ #category : 'variables' }
PharoMcpMoveMethodRefactoring >> holderNode [

	^ self holderIndex > 0
		  ifTrue: [ self text tree arguments at: self holderIndex ]
		  ifFalse: [ (PharoMcpMethodText source: 'holder ^ ' , holder in: self targetClass) variables first ]
]

{ #category : 'variables' }
PharoMcpMoveMethodRefactoring >> holderUses [

	holder ifNil: [ ^ #(  ) ].
	^ self holderIndex > 0
		  ifTrue: [ PharoMcpSyntax usesOf: (self text tree arguments at: self holderIndex) ]
		  ifFalse: [ self text outerVariables select: [ :each | each name = holder ] ]
]

{ #category : 'checking' }
PharoMcpMoveMethodRefactoring >> isSentToAtOnce: uses [
	"Answer whether the method would fail anyway if the variable were nil."

	^ uses notEmpty and: [
		  | use |
		  use := uses detectMin: [ :each | each start ].
		  use parent isMessage and: [
			  use parent receiver == use and: [
				  (nil respondsTo: use parent selector) not and: [
					  (PharoMcpSyntax blocksAround: use below: self text tree) isEmpty and: [
						  (PharoMcpEffects of: (PharoMcpSyntax evaluatedBefore: use in: self text tree body) in: self targetClass) acts not ] ] ] ] ]
]

{ #category : 'variables' }
PharoMcpMoveMethodRefactoring >> needsOwner [

	^ (self text uses: 'self') or: [ self slotUses notEmpty or: [ self fallsOffAfterReturns ] ]
]

{ #category : 'variables' }
PharoMcpMoveMethodRefactoring >> ownerName [

	| class |
	class := self targetClass.
	^ self text
		  freeNameLike: (class isMeta ifTrue: [ 'aClass' ] ifFalse: [ (class name first isVowel ifTrue: [ 'an' ] ifFalse: [ 'a' ]) , class name ])
		  besides: target allInstVarNames
]

{ #category : 'writing' }
PharoMcpMoveMethodRefactoring >> parametersWith: aName [

	| names |
	names := self argumentNames.
	self holderIndex = 0 ifTrue: [ ^ owner ifNil: [ names ] ifNotNil: [ names copyWith: aName ] ].
	^ owner ifNil: [ names copyWithoutIndex: self holderIndex ] ifNotNil: [ names copy at: self holderIndex put: aName; yourself ]
]

{ #category : 'writing' }
PharoMcpMoveMethodRefactoring >> patternEnd [

	| tree |
	tree := self text tree.
	^ tree arguments ifEmpty: [ tree keywordsPositions first + tree selector size - 1 ] ifNotEmpty: [ tree arguments last stop ]
]

{ #category : 'writing' }
PharoMcpMoveMethodRefactoring >> selectorFor: parameters [

	| old name |
	old := self method selector.
	name := (self optional: 'newName') ifNil: [
		        parameters size = old numArgs
			        ifTrue: [ old ]
			        ifFalse: [
				        (PharoMcpSyntax precedenceOfSelector: old) = 2 ifTrue: [ self refuse: 'The new method takes ' , parameters size printString , ' arguments, so it needs a newName.' ].
				        parameters size > old numArgs
					        ifTrue: [ old , (old numArgs = 0 ifTrue: [ 'For:' ] ifFalse: [ 'for:' ]) ]
					        ifFalse: [ old numArgs = 1 ifTrue: [ old allButLast ] ifFalse: [ '' join: (old keywords asArray copyWithoutIndex: self holderIndex) ] ] ] ].
	self checkSelector: name takes: parameters size.
	^ name asSymbol
]

{ #category : 'variables' }
PharoMcpMoveMethodRefactoring >> slotUses [

	^ (self text outerVariables select: [ :each | self targetClass hasSlotNamed: each name asSymbol ]) reject: [ :each | self holderUses identityIncludes: each ]
]
