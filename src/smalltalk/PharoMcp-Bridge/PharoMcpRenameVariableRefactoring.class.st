"
I rename an instance or class variable or, given a selector, an argument or a temporary of that method.
"
Class {
	#name : 'PharoMcpRenameVariableRefactoring',
	#superclass : 'PharoMcpVariableRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpRenameVariableRefactoring class >> kind [

	^ 'rename-variable'
]

{ #category : 'private' }
PharoMcpRenameVariableRefactoring >> checkNameIsFreeIn: aBehavior [

	| seers |
	seers := PharoMcpReceivers heirsOf: aBehavior.
	(self isShared: self variable in: aBehavior) ifTrue: [
		seers := seers , (seers collect: [ :each | each classSide ]) , ((self usersOf: self variable in: aBehavior) collect: [ :each | each methodClass ]) ].
	seers do: [ :each |
		(each lookupVar: self newName asSymbol) ifNotNil: [ self refuse: self newName , ' already names a variable that ' , each name , ' can see.' ] ]
]

{ #category : 'private' }
PharoMcpRenameVariableRefactoring >> does: aBehavior know: classes [

	^ (classes includes: aBehavior instanceSide) or: [
		  aBehavior methods anySatisfy: [ :method | classes anySatisfy: [ :each | method refersToLiteral: each binding ] ] ]
]

{ #category : 'planning' }
PharoMcpRenameVariableRefactoring >> fillPlan [

	| owner |
	self newName = self variable ifTrue: [ ^ self ].
	self checkIdentifier: self newName.
	self hasSelector ifTrue: [ ^ self renameLocal ].
	owner := self ownerOf: self variable.
	self checkIsPlain: self variable in: owner.
	self checkNameIsFreeIn: owner.
	self renameIn: owner.
	(self usersOf: self variable in: owner) do: [ :method |
		self edit: method by: [ :edited |
			edited outerVariables do: [ :each | each name = self variable ifTrue: [ self rename: each in: edited ] ] ] ].
	self warnOfReflectionOn: owner
]

{ #category : 'private' }
PharoMcpRenameVariableRefactoring >> mayOwn: aBehavior [

	^ (Class includesBehavior: aBehavior) not or: [ super mayOwn: aBehavior ]
]

{ #category : 'private' }
PharoMcpRenameVariableRefactoring >> refuseNameIn: aMethodText [

	self refuse: self newName , ' already names a variable in ' , aMethodText printString , '.'
]

{ #category : 'private' }
PharoMcpRenameVariableRefactoring >> rename: aNode in: aMethodText [

	(PharoMcpSyntax declarationOf: self newName at: aNode) ifNotNil: [ self refuseNameIn: aMethodText ].
	aMethodText rename: aNode to: self newName
]

{ #category : 'private' }
PharoMcpRenameVariableRefactoring >> renameIn: aBehavior [
	"The class has both variables while its methods change."

	| class old both new |
	class := aBehavior instanceSide.
	old := PharoMcpClassState of: class.
	both := PharoMcpClassState of: class.
	new := PharoMcpClassState of: class.
	self in: both listOf: self variable in: aBehavior do: [ :names | names copyWith: self newName asSymbol ].
	self in: new listOf: self variable in: aBehavior do: [ :names |
		names collect: [ :each | each = self variable ifTrue: [ self newName asSymbol ] ifFalse: [ each ] ] ].
	plan
		beforeMethodsDo: (PharoMcpChange from: old to: both);
		afterMethodsDo: (PharoMcpChange from: both to: new);
		show: (PharoMcpChange from: old to: new) in: class package;
		keep: (PharoMcpVariableValues inClassesNamed: { aBehavior name } renaming: self variable to: self newName)
]

{ #category : 'private' }
PharoMcpRenameVariableRefactoring >> renameLocal [

	| declaration |
	declaration := self declaration.
	(self text methodClass lookupVar: self newName asSymbol) ifNotNil: [ self refuseNameIn: self text ].
	((PharoMcpSyntax variablesInAll: { declaration parent }) anySatisfy: [ :each | each name = self newName ]) ifTrue: [ self refuseNameIn: self text ].
	((PharoMcpSyntax usesOf: declaration) copyWith: declaration) do: [ :each | self rename: each in: self text ].
	((self text symbols: self variable) anySatisfy: [ :each | each parent isLiteralArray and: [ self text source includesSubstring: 'ffiCall:' ] ]) ifTrue: [
		plan warn: 'The foreign call names ' , self variable , ', and is left as it is.' ].
	plan compile: self text result beside: self method
]

{ #category : 'private' }
PharoMcpRenameVariableRefactoring >> warnOfReflectionOn: aBehavior [

	| classes named |
	classes := (PharoMcpReceivers heirsOf: aBehavior) collect: [ :each | each instanceSide ].
	named := (self mentions withSymbol: self variable) , (self mentions withString: [ :string |
		          string = self variable or: [ #( '"' '#' ) anySatisfy: [ :mark | PharoMcpMentions does: string haveWord: mark , self variable ] ] ]).
	self
		warn: 'A symbol or a string may name the variable, and is left as it is in'
		of: (self mentions namingSlots ifEmpty: [ named select: [ :each | self does: each methodClass know: classes ] ] ifNotEmpty: [ named ]).
	(self isShared: self variable in: aBehavior) ifFalse: [
		self warn: 'These list instance variables, and would see the new name' of: self mentions listingSlots ]
]
