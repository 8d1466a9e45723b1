"
I rename a package, with its extension protocols and the places where the user's baselines name it.
"
Class {
	#name : 'PharoMcpRenamePackageRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpRenamePackageRefactoring class >> kind [

	^ 'rename-package'
]

{ #category : 'private' }
PharoMcpRenamePackageRefactoring >> checkNewNameFor: aPackage [

	(self newName first isAlphaNumeric and: [ self newName allSatisfy: [ :each | each isAlphaNumeric or: [ '-_.' includes: each ] ] ]) ifFalse: [
		self refuse: self newName , ' is not a valid name for a package. Use letters, digits, hyphens, underscores and dots.' ].
	PharoMcpPlatform packages do: [ :each |
		(each name sameAs: self newName) ifTrue: [ self refuse: 'There is a package named ' , each name , ' already.' ] ]
]

{ #category : 'planning' }
PharoMcpRenamePackageRefactoring >> fillPlan [

	| package rename isName baselines |
	package := PharoMcpNames packageNamed: (request at: 'package').
	package name = self newName ifTrue: [ ^ self ].
	self checkNewNameFor: package.
	rename := PharoMcpChange from: (PharoMcpPackageState named: package name) to: (PharoMcpPackageState named: self newName).
	plan afterMethodsDo: rename; show: rename in: package.
	package extensionMethods do: [ :each | each isFromTrait ifFalse: [ self showProtocolOf: each in: package ] ].
	isName := [ :each | each = package name asString ].
	baselines := ((self mentions withString: isName) , (self mentions withSymbol: package name)) select: [ :each | self isBaseline: each ].
	baselines do: [ :method | self edit: method by: [ :edited | self rename: package in: edited ] ].
	self
		warn: 'A string or a symbol has the name ' , package name , ', and is left as it is in'
		of: (((self mentions withString: isName) , (self mentions withSymbol: package name)) reject: [ :each | self isBaseline: each ]).
	(package name beginsWith: 'BaselineOf') ifTrue: [ plan warn: 'Metacello finds a baseline by the name of its package, which must be that of its class.' ].
	baselines ifEmpty: [ plan note: 'No baseline in the image names the package. If one on disk does, change it there.' ]
]

{ #category : 'private' }
PharoMcpRenamePackageRefactoring >> isBaseline: aMethod [

	^ aMethod methodClass name beginsWith: 'BaselineOf'
]

{ #category : 'private' }
PharoMcpRenamePackageRefactoring >> rename: aPackage in: aMethodText [
	"The same word may be the name of a project or a group."

	aMethodText nodes do: [ :each |
		(each isLiteralNode and: [ each value isString and: [ each value asString = aPackage name asString ] ]) ifTrue: [
			(each parent isMessage and: [ each parent arguments first == each and: [ #( 'baseline:' 'project:' 'group:' ) includes: each parent selector keywords first ] ])
				ifTrue: [ plan warn: aMethodText printString , ' also has a project or a group named ' , aPackage name , ', so check what it requires.' ]
				ifFalse: [ aMethodText rename: each to: (each value isSymbol ifTrue: [ self newName asSymbol ] ifFalse: [ self newName ]) printString ] ] ]
]

{ #category : 'private' }
PharoMcpRenamePackageRefactoring >> showProtocolOf: aMethod in: aPackage [
	"Pharo renames the protocol itself, and would not bring back a spelling in lower case. So that is first mended, in a change that can be undone."

	| changeTo |
	changeTo := [ :name |
	            PharoMcpChange
		            from: (PharoMcpMethodState of: aMethod)
		            to: (PharoMcpMethodState of: aMethod in: aMethod methodClass name protocol: '*' , name , (aMethod protocolName allButFirst: aPackage name size + 1)) ].
	plan beforeMethodsDo: (changeTo value: aPackage name); show: (changeTo value: self newName) in: aPackage
]
