"
I put a new class between some classes and their superclass. If they are several, it gets the instance variables and the methods that they all have alike.
"
Class {
	#name : 'PharoMcpExtractSuperclassRefactoring',
	#superclass : 'PharoMcpMoveRefactoring',
	#instVars : [
		'classes',
		'slots'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpExtractSuperclassRefactoring class >> kind [

	^ 'extract-superclass'
]

{ #category : 'private' }
PharoMcpExtractSuperclassRefactoring >> commonSlots [

	^ (PharoMcpClassState of: classes first) slots select: [ :slot |
		  slot first ~= $# and: [ classes allSatisfy: [ :each | (PharoMcpClassState of: each) slots includes: slot ] ] ]
]

{ #category : 'private' }
PharoMcpExtractSuperclassRefactoring >> findClasses [

	| class |
	class := self targetClass instanceSide.
	class superclass ifNil: [ self refuse: class name , ' has no superclass.' ].
	classes := OrderedCollection with: class.
	((self optional: 'siblings') ifNil: [ #(  ) ]) do: [ :name |
		| sibling |
		sibling := (PharoMcpNames classNamed: name) instanceSide.
		sibling superclass == class superclass ifFalse: [ self refuse: name , ' is not a direct subclass of ' , class superclass name , ', as ' , class name , ' is.' ].
		(classes includes: sibling) ifFalse: [ classes add: sibling ] ]
]

{ #category : 'private' }
PharoMcpExtractSuperclassRefactoring >> mayPullUp: aMethod [
	"Pharo finds tests, initializers and pragmas by the class that they are in."

	| class |
	class := aMethod methodClass.
	(aMethod isExtension or: [ aMethod pragmas notEmpty or: [ (self hidesTraitMethod: aMethod) or: [ self isTest: aMethod selector in: class ] ] ]) ifTrue: [ ^ false ].
	(class isMeta and: [ #( #initialize #isAbstract ) includes: aMethod selector ]) ifTrue: [ ^ false ].
	((self superSendersOf: aMethod selector in: class) copyWithout: aMethod) ifNotEmpty: [ ^ false ].
	^ (PharoMcpMethodText of: aMethod) outerVariables allSatisfy: [ :each |
		  | name |
		  name := each name asSymbol.
		  (class isMeta not and: [ slots includes: name ]) or: [
			  (class hasSlotNamed: name) ifTrue: [ class superclass hasSlotNamed: name ] ifFalse: [ (class lookupVar: name) == (class superclass lookupVar: name) ] ] ]
]

{ #category : 'planning' }
PharoMcpExtractSuperclassRefactoring >> move [

	| class state |
	class := self targetClass instanceSide.
	self checkNewClassName; findClasses.
	slots := classes size = 1 ifTrue: [ #(  ) ] ifFalse: [ self commonSlots ].
	state := (PharoMcpClassState blankNamed: self newName asSymbol)
		         superclass: class superclass name;
		         layout: class superclass classLayout class name;
		         slots: slots;
		         package: class package name;
		         tag: (class packageTag isRoot ifFalse: [ class packageTag name ]);
		         yourself.
	plan beforeMethodsDo: (PharoMcpChange from: nil to: state); show: (PharoMcpChange from: nil to: state) in: class package.
	classes do: [ :each |
		(self stateOf: each) superclass: self newName asSymbol.
		slots do: [ :slot | self take: slot from: each ] ].
	classes size > 1 ifTrue: [
		self pullUpMethodsOf: classes to: self newName.
		self pullUpMethodsOf: (classes collect: [ :each | each classSide ]) to: self newName , ' class' ].
	self warnOfReflection
]

{ #category : 'private' }
PharoMcpExtractSuperclassRefactoring >> pullUpMethodsOf: sides to: aClassName [

	sides first localMethods do: [ :method |
		| copies |
		copies := sides collect: [ :each | PharoMcpNames localMethod: method selector in: each name ].
		((copies allSatisfy: [ :each | each isNotNil and: [ (self is: method sameAs: each) and: [ self mayPullUp: each ] ] ])) ifTrue: [
			plan compile: method sourceCode in: aClassName protocol: method protocolName package: method package.
			copies do: [ :each | plan remove: each ] ] ]
]

{ #category : 'private' }
PharoMcpExtractSuperclassRefactoring >> warnOfReflection [

	| above |
	above := classes first superclass.
	((above includesBehavior: TestCase) and: [ above withAllSuperclasses anySatisfy: [ :each | (each inheritsFrom: TestCase) and: [ each testSelectors notEmpty ] ] ]) ifTrue: [
		plan warn: 'SUnit would run the tests of ' , above name , ' in ' , self newName , ' and no longer in its subclasses, unless ' , self newName , ' class>>isAbstract answers true for it.' ].
	(self mentions includesPackage: above package) ifTrue: [
		self warn: 'These walk the class hierarchy, and may meet the new class' of: self mentions listingClasses ]
]
