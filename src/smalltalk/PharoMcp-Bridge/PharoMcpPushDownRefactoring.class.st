"
I move a method to every subclass that has none of its own, or a variable to the subclasses that use it.
"
Class {
	#name : 'PharoMcpPushDownRefactoring',
	#superclass : 'PharoMcpMoveRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpPushDownRefactoring class >> kind [

	^ 'push-down'
]

{ #category : 'private' }
PharoMcpPushDownRefactoring >> mayBeUsedItself [

	| class |
	class := self targetClass instanceSide.
	^ class usingMethods notEmpty or: [
		  (class inheritsFrom: TestCase) or: [
			  class allInstances notEmpty or: [
				  (self mentions withSymbol: class name) notEmpty or: [
					  self mentions listingClasses notEmpty or: [
						  (class classSide includesSelector: #initialize) or: [ self targetClass isMeta and: [ self targetClass superclass canUnderstand: self method selector ] ] ] ] ] ] ]
]

{ #category : 'planning' }
PharoMcpPushDownRefactoring >> move [

	self targetClass instanceSide subclasses ifEmpty: [ self refuse: self targetClass name , ' has no subclasses.' ].
	self hasSelector ifTrue: [ self pushDownMethod ] ifFalse: [ self pushDownVariable ]
]

{ #category : 'private' }
PharoMcpPushDownRefactoring >> pushDownMethod [

	| class method |
	class := self targetClass.
	method := self method.
	self checkMayLeave: method.
	self text superSends do: [ :each |
		(each selector ~= method selector and: [ class includesSelector: each selector ]) ifTrue: [
			self refuse: 'Its send of ' , each selector , ' to super would reach the method of ' , class name , ' instead.' ] ].
	(self subclassesOf: class) do: [ :each |
		(self superSendersOf: method selector in: each) ifNotEmpty: [ :senders | self refuse: (PharoMcpNames describeMethods: senders) , ' sends it to super.' ].
		(each includesSelector: method selector) ifFalse: [
			self checkNamesOf: self text meanTheSameIn: each except: #(  ).
			self copy: method to: each ] ].
	plan remove: method.
	self mayBeUsedItself ifTrue: [ plan warn: class name , ' itself would no longer have this method, so check that only its subclasses get the message.' ]
]

{ #category : 'private' }
PharoMcpPushDownRefactoring >> pushDownVariable [

	| name owner users heirs |
	name := self variable.
	owner := self ownerOf: name.
	users := self usersOf: name in: owner.
	(users reject: [ :each | each methodClass instanceSide inheritsFrom: owner instanceSide ]) ifNotEmpty: [ :own |
		self refuse: name , ' is still used by ' , (PharoMcpNames describeMethods: own) , '. Push that down first.' ].
	heirs := ((self subclassesOf: owner) select: [ :class | users anySatisfy: [ :each | each methodClass instanceSide includesBehavior: class instanceSide ] ])
		         ifEmpty: [ self subclassesOf: owner ].
	(heirs size > 1 and: [ self isShared: name in: owner ]) ifTrue: [
		self refuse: (', ' join: (heirs collect: [ :each | each name ])) , ' share ' , name , ', and would each have their own.' ].
	self warn: 'A symbol or a string may name the variable in' of: (self mentions withSymbol: name) , (self mentions withString: [ :each | each = name ]).
	self take: name from: owner.
	heirs do: [ :each | self give: name of: owner to: each ]
]

{ #category : 'private' }
PharoMcpPushDownRefactoring >> subclassesOf: aBehavior [

	^ aBehavior subclasses sorted: [ :a :b | a name <= b name ]
]
