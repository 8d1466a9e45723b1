"
My subclasses change an instance variable, a class-side instance variable or a class variable.
"
Class {
	#name : 'PharoMcpVariableRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'variables' }
PharoMcpVariableRefactoring >> checkIsPlain: aName in: aBehavior [

	(self definitionOf: aName in: aBehavior) first = $# ifTrue: [
		self refuse: aName , ' is a special slot, whose values cannot be carried over. Evaluate the class''s definition instead.' ]
]

{ #category : 'variables' }
PharoMcpVariableRefactoring >> definitionOf: aName in: aBehavior [

	| state |
	state := PharoMcpClassState of: aBehavior instanceSide.
	^ (aBehavior isMeta ifTrue: [ state classSlots ] ifFalse: [ state slots , state classVariables ]) detect: [ :each | (state variableNameIn: each) = aName ]
]

{ #category : 'variables' }
PharoMcpVariableRefactoring >> in: aState listOf: aName in: aBehavior do: aBlock [
	"Replace the list of aState that holds such a variable as aBehavior's by what aBlock makes of it."

	aBehavior isMeta ifTrue: [ ^ aState classSlots: (aBlock value: aState classSlots) ].
	(self isShared: aName in: aBehavior)
		ifTrue: [ aState classVariables: ((aBlock value: aState classVariables) collect: [ :each | each asSymbol ]) sorted ]
		ifFalse: [ aState slots: (aBlock value: aState slots) ]
]

{ #category : 'variables' }
PharoMcpVariableRefactoring >> isShared: aName in: aBehavior [

	^ aBehavior isMeta not and: [ aBehavior classVarNames includes: aName asSymbol ]
]

{ #category : 'variables' }
PharoMcpVariableRefactoring >> mayOwn: aBehavior [

	^ aBehavior instanceSide == self targetClass instanceSide
]

{ #category : 'variables' }
PharoMcpVariableRefactoring >> ownerOf: aName [
	"Answer the class that defines it, which is a metaclass for a class-side instance variable."

	| class |
	class := self targetClass.
	{ class. class instanceSide. class classSide } do: [ :side |
		side withAllSuperclasses asArray , side allTraits asArray do: [ :each |
			((self mayOwn: each) and: [ (self variablesOf: each) includes: aName asSymbol ]) ifTrue: [ ^ each ] ] ].
	^ PharoMcpRefusal
		  noSuch: 'variable defined in ' , class name
		  named: aName
		  among: (self variablesOf: class instanceSide) , (self variablesOf: class classSide)
]

{ #category : 'variables' }
PharoMcpVariableRefactoring >> usersOf: aName in: aBehavior [

	| candidates |
	candidates := (self isShared: aName in: aBehavior)
		              ifTrue: [ (aBehavior lookupVar: aName asSymbol) usingMethods ]
		              ifFalse: [ (PharoMcpReceivers heirsOf: aBehavior) flatCollect: [ :each | each localMethods ] ].
	^ candidates asIdentitySet asArray select: [ :method |
		  method isFromTrait not and: [
			  (method sourceCode includesSubstring: aName) and: [ (PharoMcpMethodText of: method) outerVariables anySatisfy: [ :each | each name = aName ] ] ] ]
]

{ #category : 'variables' }
PharoMcpVariableRefactoring >> variablesOf: aBehavior [

	| state |
	state := PharoMcpClassState of: aBehavior instanceSide.
	^ (aBehavior isMeta ifTrue: [ state classSlots ] ifFalse: [ state slots , state classVariables ]) collect: [ :each | (state variableNameIn: each) asSymbol ]
]
