"
I rename a class, the references to it, and the symbols of its name in the user's packages.
"
Class {
	#name : 'PharoMcpRenameClassRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpRenameClassRefactoring class >> kind [

	^ 'rename-class'
]

{ #category : 'planning' }
PharoMcpRenameClassRefactoring >> fillPlan [

	| class rename |
	class := self targetClass instanceSide.
	self newName = class name ifTrue: [ ^ self ].
	self checkNewClassName.
	rename := PharoMcpChange from: (PharoMcpClassState of: class) to: ((PharoMcpClassState of: class) name: self newName).
	plan beforeMethodsDo: rename; show: rename in: class package.
	((class usingMethods reject: [ :each | each isFromTrait ]) asArray , (self mentions withSymbol: class name)) asIdentitySet do: [ :method |
		self edit: method by: [ :edited | self rename: class in: edited ] ].
	plan compileUnderNewNameOf: rename.
	self warn: 'A string has the name ' , class name , ', and is left as it is in' of: (self mentions withWord: class name).
	(PharoMcpPlatform packages anySatisfy: [ :each | each name = class name ]) ifTrue: [
		self warn: 'The symbol ' , class name printString , ' is renamed too, but may mean the package in' of: (self mentions withSymbol: class name) ].
	((class name beginsWith: 'BaselineOf') or: [ class name beginsWith: 'ConfigurationOf' ]) ifTrue: [
		plan warn: 'Metacello finds this class by its name, which must be that of its package.' ]
]

{ #category : 'private' }
PharoMcpRenameClassRefactoring >> rename: aClass in: aMethodText [

	| references |
	references := (aMethodText methodClass lookupVar: aClass name) == aClass binding
		              ifTrue: [ aMethodText outerVariables select: [ :each | each name = aClass name ] ]
		              ifFalse: [ #(  ) ].
	references do: [ :each |
		((PharoMcpSyntax declarationOf: self newName at: each) isNil and: [
			 (aMethodText methodClass lookupVar: self newName asSymbol) isNil ]) ifFalse: [
			self refuse: self newName , ' already names a variable in ' , aMethodText printString , '.' ].
		aMethodText rename: each to: self newName ].
	(aMethodText symbols: aClass name) do: [ :each |
		aMethodText rename: each to: ((aMethodText textOf: each) copyReplaceAll: aClass name with: self newName) ]
]
