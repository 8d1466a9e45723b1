"
I move a method or a variable to the superclass, and take the same from its other subclasses. A method takes along the variables that it uses.
"
Class {
	#name : 'PharoMcpPushUpRefactoring',
	#superclass : 'PharoMcpMoveRefactoring',
	#instVars : [
		'superclass'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpPushUpRefactoring class >> kind [

	^ 'push-up'
]

{ #category : 'private' }
PharoMcpPushUpRefactoring >> check: aName isUnseenIn: aBehavior [

	(aBehavior withAllSuperclasses anySatisfy: [ :each | (self variablesOf: each) includes: aName asSymbol ]) ifTrue: [ ^ self ].
	(aBehavior lookupVar: aName asSymbol) ifNotNil: [ self refuse: aName , ' already names another variable in ' , aBehavior name , '.' ]
]

{ #category : 'private' }
PharoMcpPushUpRefactoring >> checkWhatChangesFor: above [

	| selector inherited |
	selector := self method selector.
	inherited := above lookupSelector: selector.
	inherited ifNil: [
		^ self
			  warn: above name , ' and its other subclasses would now understand ' , selector , ', which may matter to'
			  of: (self mentions withSymbol: selector) , (self mentions catchAlls select: [ :each | (PharoMcpReceivers relativesOf: above) includes: each methodClass ]) ].
	((self superSendersOf: selector in: self targetClass) copyWithout: self method) ifNotEmpty: [ :senders |
		self refuse: (PharoMcpNames describeMethods: senders) , ' would reach it with super, instead of ' , (PharoMcpNames describeMethod: inherited) , '.' ].
	((inherited sendsSelector: #subclassResponsibility) or: [ self is: inherited sameAs: self method ]) ifTrue: [ ^ self ].
	(above includesLocalSelector: selector) ifTrue: [ self refuse: above name , ' has another method ' , selector , ', which would be lost.' ].
	plan warn: above name , ' and its other subclasses would get this method instead of ' , (PharoMcpNames describeMethod: inherited) , '.'
]

{ #category : 'planning' }
PharoMcpPushUpRefactoring >> move [

	| variables |
	superclass := self targetClass instanceSide superclass ifNil: [ self refuse: self targetClass name , ' has no superclass.' ].
	variables := self hasSelector ifTrue: [ self variablesOfMethod ] ifFalse: [ { self variable } ].
	variables do: [ :each | self takeAll: each ].
	variables do: [ :each | self give: each of: (self ownerOf: each) to: superclass ].
	self hasSelector ifTrue: [ self pushUpMethodWith: variables ]
]

{ #category : 'private' }
PharoMcpPushUpRefactoring >> pushUpMethodWith: variables [

	| method above |
	method := self method.
	above := self targetClass superclass.
	variables do: [ :each | plan warn: 'The method uses ' , each , ', so that variable is pushed up too.' ].
	self checkMayLeave: method; warnIfPharos.
	self checkNamesOf: self text meanTheSameIn: above except: variables.
	self text superSends do: [ :each |
		(above includesSelector: each selector) ifTrue: [ self refuse: 'Its send of ' , each selector , ' to super would pass over the method of ' , above name , '.' ] ].
	self checkWhatChangesFor: above.
	self copy: method to: above.
	above subclasses do: [ :each |
		(PharoMcpNames localMethod: method selector in: each name) ifNotNil: [ :other |
			(other == method or: [ (self is: other sameAs: method) and: [ (self hidesTraitMethod: other) not and: [ other package == method package ] ] ])
				ifTrue: [ plan remove: other ] ] ]
]

{ #category : 'private' }
PharoMcpPushUpRefactoring >> takeAll: aName [

	| owner isShared |
	owner := self ownerOf: aName.
	isShared := self isShared: aName in: owner.
	(Object includesBehavior: superclass) ifTrue: [ self refuse: aName , ' cannot go into ' , superclass name , ', since every object would get it.' ].
	self warnIfPharos.
	owner superclass allSubclasses do: [ :each |
		((self variablesOf: each) includes: aName asSymbol)
			ifTrue: [
				(each ~~ owner and: [ isShared or: [ self isShared: aName in: each ] ]) ifTrue: [
					self refuse: each name , ' has its own ' , aName , ', and the two would become one.' ].
				self take: aName from: each ]
			ifFalse: [ self check: aName isUnseenIn: each ] ].
	self check: aName isUnseenIn: owner superclass
]

{ #category : 'private' }
PharoMcpPushUpRefactoring >> variablesOfMethod [

	| own |
	own := (self variablesOf: self targetClass) , self targetClass instanceSide classVarNames.
	^ (self text outerVariables collect: [ :each | each name asSymbol ] as: Set) sorted select: [ :each | own includes: each ]
]

{ #category : 'private' }
PharoMcpPushUpRefactoring >> warnIfPharos [

	(self mentions includesPackage: superclass package) ifFalse: [
		plan warn: 'That changes ' , superclass name , ', which is in ' , superclass package name , ' and not in a package of yours.' ]
]
