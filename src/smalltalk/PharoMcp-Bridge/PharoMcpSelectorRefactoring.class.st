"
My subclasses change a selector in its implementors and its senders: in the whole image, in some packages, or in one hierarchy.

A send that is known to reach another implementor is left alone. One that could reach either is changed, unless I am held to a hierarchy; then it is changed only if its receiver is named after one of the classes, and I name it either way.
"
Class {
	#name : 'PharoMcpSelectorRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#instVars : [
		'selector',
		'newSelector',
		'owners',
		'others',
		'packageNames',
		'receivers',
		'texts'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'senders' }
PharoMcpSelectorRefactoring >> attribute: aSend in: aMethod [
	"Answer #ours, #other, #guessed or #unknown."

	| classes reached |
	(others isEmpty and: [ (self mentions catchAllsNear: aMethod methodClass) isEmpty ]) ifTrue: [ ^ #ours ].
	classes := receivers classesOf: aSend receiver in: aMethod methodClass.
	classes ifNil: [ ^ (self is: aSend receiver namedAfter: owners andNot: (others collect: [ :each | each methodClass ])) ifTrue: [ #guessed ] ifFalse: [ #unknown ] ].
	reached := (classes collect: [ :each | each lookupSelector: selector ]) copyWithout: nil.
	(reached noneSatisfy: [ :each | owners includes: each origin ]) ifTrue: [ ^ #other ].
	^ (reached allSatisfy: [ :each | owners includes: each origin ]) ifTrue: [ #ours ] ifFalse: [ #unknown ]
]

{ #category : 'planning' }
PharoMcpSelectorRefactoring >> changeImplementor: aMethodText [

	self changeKeywordsOf: aMethodText tree in: aMethodText
]

{ #category : 'planning' }
PharoMcpSelectorRefactoring >> changeKeywordsOf: aNode in: aMethodText [
	"aNode is a send or a method."

	self subclassResponsibility
]

{ #category : 'senders' }
PharoMcpSelectorRefactoring >> changeSend: aSend in: aMethodText [

	| precedence |
	precedence := PharoMcpSyntax precedenceOfSelector: newSelector.
	((aSend parent isCascade not or: [ aSend parent messages first == aSend ]) and: [
		 precedence = 1 and: [ (PharoMcpSyntax precedenceOf: aSend receiver) > 1 ] ]) ifTrue: [ aMethodText parenthesize: aSend receiver ].
	precedence = 2 ifTrue: [
		(self keptArgumentsOf: aSend) do: [ :each | (PharoMcpSyntax precedenceOf: each) > 1 ifTrue: [ aMethodText parenthesize: each ] ] ].
	self changeKeywordsOf: aSend in: aMethodText.
	precedence > (PharoMcpSyntax precedenceAllowedAt: aSend) ifTrue: [ aMethodText parenthesize: aSend ]
]

{ #category : 'senders' }
PharoMcpSelectorRefactoring >> changeSenders [

	| outside unknown guessed symbols |
	outside := OrderedCollection new.
	unknown := OrderedCollection new.
	guessed := OrderedCollection new.
	symbols := OrderedCollection new.
	self senders do: [ :method |
		(self isInPackages: method)
			ifFalse: [ (self mayReachOwners: method) ifTrue: [ outside add: method ] ]
			ifTrue: [
				((self textOf: method) sendsOf: selector) do: [ :send |
					| verdict |
					verdict := self attribute: send in: method.
					verdict = #unknown ifTrue: [ unknown add: method ].
					verdict = #guessed ifTrue: [ guessed add: method ].
					(verdict = #other or: [ verdict = #unknown and: [ self isHeldToHierarchy ] ]) ifFalse: [ self changeSend: send in: (self textOf: method) ] ].
				((self textOf: method) symbols: selector) do: [ :each | (self changeSymbol: each in: (self textOf: method)) ifFalse: [ symbols add: method ] ] ] ].
	self isHeldToHierarchy
		ifTrue: [
			self warn: 'These sends could not be attributed to a class, and keep the old name' of: unknown.
			self warn: 'These sends were attributed only by the name of their receiver, and are changed' of: guessed ]
		ifFalse: [ self warnOfChanged: unknown , guessed ].
	self warnOfOutside: outside.
	self
		warn: (self renamesSymbols
				 ifTrue: [ 'The symbol ' , selector printString , ' is renamed too, so check that it means this method in' ]
				 ifFalse: [ 'The symbol ' , selector printString , ' may mean this method, and is left as it is in' ])
		of: symbols
]

{ #category : 'senders' }
PharoMcpSelectorRefactoring >> changeSymbol: aNode in: aMethodText [
	"Answer whether it surely means my method, and has followed it."

	self renamesSymbols ifFalse: [ ^ false ].
	aMethodText rename: aNode to: ((aMethodText textOf: aNode) first = $# ifTrue: [ newSelector printString ] ifFalse: [ newSelector ]).
	^ others isEmpty and: [
		  selector last = $: or: [
			  aNode parent isMessage and: [ (aNode parent selector beginsWith: 'perform:') or: [ #( #respondsTo: #canUnderstand: ) includes: aNode parent selector ] ] ] ]
]

{ #category : 'private' }
PharoMcpSelectorRefactoring >> changesArguments [

	^ selector numArgs ~= newSelector numArgs
]

{ #category : 'implementors' }
PharoMcpSelectorRefactoring >> checkImplementor: aMethod [

	| class |
	class := aMethod methodClass.
	(class includesLocalSelector: newSelector) ifTrue: [ self refuse: class name , ' has a method ' , newSelector , ' already.' ].
	self
		warn: newSelector , ' is in the hierarchy already, so one method would override another'
		of: ((PharoMcpReceivers relativesOf: class) select: [ :each | each includesSelector: newSelector ] thenCollect: [ :each | each >> newSelector ]).
	(self isTest: selector in: class) = (self isTest: newSelector in: class) ifFalse: [
		plan warn: 'SUnit finds a test by its name, so it would run only one of ' , selector , ' and ' , newSelector , '.' ].
	(class isMeta and: [ { selector. newSelector } includes: #initialize ]) ifTrue: [ plan warn: 'Pharo sends initialize to a class when it loads it.' ].
	(PharoMcpReceivers heirsOf: class) do: [ :each |
		(each hasTraitComposition and: [ PharoMcpMentions does: each traitCompositionString haveWord: selector ]) ifTrue: [
			plan warn: 'The trait composition of ' , each name , ' names ' , selector , ', and is not changed.' ] ].
	self changesArguments ifFalse: [ ^ self ].
	self checkIsMovable: (self textOf: aMethod).
	aMethod pragmas ifNotEmpty: [ self warn: 'What finds a method by its pragma still passes the old arguments' of: { aMethod } ]
]

{ #category : 'implementors' }
PharoMcpSelectorRefactoring >> family [
	"Answer the classes and traits that share my method by inheritance, from the highest that defines it or sends it to itself."

	| family pending |
	family := IdentitySet new.
	pending := OrderedCollection with: self targetClass.
	[ pending isEmpty ] whileFalse: [
		(PharoMcpReceivers heirsOf: pending removeFirst) do: [ :heir |
			(family includes: heir) ifFalse: [
				family add: heir.
				pending addAll: (heir allSuperclasses asArray , heir allTraits asArray select: [ :each | (family includes: each) not and: [ self sharesSelector: each ] ]) ] ] ].
	^ family
]

{ #category : 'planning' }
PharoMcpSelectorRefactoring >> fillPlan [

	selector := self method selector.
	packageNames := self packageNames.
	receivers := PharoMcpReceivers new.
	texts := IdentityDictionary new.
	(self isInPackages: self method) ifFalse: [
		self refuse: self method printString , ' is in ' , self method package name , ', which is not among the packages.' ].
	(PharoMcpSyntax isInlinedSelector: selector) ifTrue: [ self refuse: 'The compiler sends no message for ' , selector , ', so its senders cannot be found.' ].
	newSelector := self newSelector asSymbol.
	newSelector = selector ifTrue: [ ^ self ].
	self findImplementors.
	self implementors do: [ :each | self checkImplementor: each ].
	self implementors do: [ :each | self changeImplementor: (self textOf: each) ].
	self changeSenders.
	self warnOfReflection.
	texts keysAndValuesDo: [ :method :edited | plan compile: edited result beside: method ].
	self implementors do: [ :each | plan remove: each ]
]

{ #category : 'implementors' }
PharoMcpSelectorRefactoring >> findImplementors [

	| all family |
	all := (SystemNavigation default allImplementorsOf: selector) reject: [ :each | each isFromTrait ].
	family := self family.
	owners := all
		          select: [ :each | (self isInPackages: each) and: [ self isHeldToHierarchy not or: [ family includes: each methodClass ] ] ]
		          thenCollect: [ :each | each methodClass ].
	owners := owners asArray sorted: [ :a :b | a name <= b name ].
	others := all reject: [ :each | owners includes: each methodClass ].
	(self implementors reject: [ :each | family includes: each methodClass ]) ifNotEmpty: [ :unrelated |
		plan note: 'Methods of unrelated classes change too: ' , (PharoMcpNames describeMethods: unrelated) , '. To leave them, pass scope "hierarchy".' ].
	self
		warn: 'Other implementors keep the old name, though they override a changed method or it overrides them'
		of: (others select: [ :other | owners anySatisfy: [ :each | self is: each relatedTo: other methodClass ] ])
]

{ #category : 'implementors' }
PharoMcpSelectorRefactoring >> implementors [

	^ owners collect: [ :each | each >> selector ]
]

{ #category : 'senders' }
PharoMcpSelectorRefactoring >> is: aNode namedAfter: classes andNot: otherClasses [
	"Answer true for aJar, jar and theJar if the class is Jar, and for writer if no other class's name ends like JarWriter."

	| name fits |
	aNode isVariable ifFalse: [ ^ false ].
	name := aNode name asLowercase.
	fits := [ :class | (name endsWith: class name asLowercase) or: [ class name asLowercase endsWith: name ] ].
	^ (classes anySatisfy: fits) and: [ otherClasses noneSatisfy: fits ]
]

{ #category : 'implementors' }
PharoMcpSelectorRefactoring >> is: aClass relatedTo: another [

	^ (aClass includesBehavior: another) or: [ (another includesBehavior: aClass) or: [ (aClass allTraits includes: another) or: [ another allTraits includes: aClass ] ] ]
]

{ #category : 'private' }
PharoMcpSelectorRefactoring >> isHeldToHierarchy [

	^ (self optional: 'scope') = 'hierarchy'
]

{ #category : 'private' }
PharoMcpSelectorRefactoring >> isInPackages: aMethod [

	^ packageNames isNil or: [ packageNames includes: aMethod package name ]
]

{ #category : 'senders' }
PharoMcpSelectorRefactoring >> keptArgumentsOf: aSend [

	^ aSend arguments
]

{ #category : 'senders' }
PharoMcpSelectorRefactoring >> mayReachOwners: aMethod [
	"The senders of a selector that many implement are too many to look into."

	| sender |
	(others size > 20 and: [ (self mentions includesPackage: aMethod package) not ]) ifTrue: [ ^ true ].
	sender := PharoMcpMethodText of: aMethod.
	^ (sender symbols: selector) notEmpty or: [ (sender sendsOf: selector) anySatisfy: [ :each |
			  (self attribute: each in: aMethod) ~= #other and: [
				  (self mentions includesPackage: aMethod package) or: [ (self is: each receiver namedAfter: (others collect: [ :other | other methodClass ]) andNot: owners) not ] ] ] ]
]

{ #category : 'planning' }
PharoMcpSelectorRefactoring >> newSelector [

	self subclassResponsibility
]

{ #category : 'private' }
PharoMcpSelectorRefactoring >> put: aKeyword at: index of: aNode in: aMethodText [

	| start |
	start := aNode keywordsPositions at: index.
	aMethodText from: start to: start + (selector keywords at: index) size - 1 put: (self spaced: aKeyword at: start in: aMethodText)
]

{ #category : 'senders' }
PharoMcpSelectorRefactoring >> renamesSymbols [

	^ self changesArguments not and: [ self isHeldToHierarchy not or: [ others isEmpty ] ]
]

{ #category : 'senders' }
PharoMcpSelectorRefactoring >> senders [
	"A method that uses it only as the name of a pragma is among them, and is left as it is."

	^ (SystemNavigation default allSendersOf: selector) reject: [ :each | each isFromTrait ]
]

{ #category : 'implementors' }
PharoMcpSelectorRefactoring >> sharesSelector: aClass [

	(aClass includesLocalSelector: selector) ifTrue: [ ^ self isInPackages: aClass >> selector ].
	^ (self mentions includesPackage: aClass package) and: [
		  aClass localMethods anySatisfy: [ :method |
			  (method sendsSelector: selector) and: [ ((PharoMcpMethodText of: method) sendsOf: selector) anySatisfy: [ :each | PharoMcpSyntax isSelfSend: each ] ] ] ]
]

{ #category : 'private' }
PharoMcpSelectorRefactoring >> spaced: aKeyword at: start in: aMethodText [
	"A keyword that takes the place of a binary selector needs the spaces that this may lack."

	| source |
	((PharoMcpSyntax precedenceOfSelector: selector) = 2 and: [ aKeyword last = $: ]) ifFalse: [ ^ aKeyword asString ].
	source := aMethodText source.
	^ ((source at: start - 1 ifAbsent: [ Character space ]) isSeparator ifTrue: [ '' ] ifFalse: [ ' ' ]) , aKeyword
	  , ((source at: start + selector size) isSeparator ifTrue: [ '' ] ifFalse: [ ' ' ])
]

{ #category : 'private' }
PharoMcpSelectorRefactoring >> textOf: aMethod [

	^ texts at: aMethod ifAbsentPut: [ PharoMcpMethodText of: aMethod ]
]

{ #category : 'senders' }
PharoMcpSelectorRefactoring >> warnOfChanged: methods [

	self
		warn: (others
				 ifEmpty: [ 'A doesNotUnderstand: method may be what answers these sends' ]
				 ifNotEmpty: [ 'Other implementors keep the old name, such as ' , (PharoMcpNames describeMethod: (others detectMin: [ :each | each methodClass name ])) , ', so check that the changed sends are meant for this method' ])
		of: methods
]

{ #category : 'senders' }
PharoMcpSelectorRefactoring >> warnOfOutside: senders [

	| pharos |
	pharos := senders reject: [ :each | self mentions includesPackage: each package ].
	self warn: 'Senders outside the packages keep the old name' of: (senders select: [ :each | self mentions includesPackage: each package ]).
	pharos size <= 8 ifTrue: [ ^ self warn: 'Pharo''s own code keeps sending ' , selector , ', which matters if it is handed one of these objects' of: pharos ].
	plan warn: pharos size printString , ' methods of Pharo''s own keep sending ' , selector , ', which matters if one is handed one of these objects.'
]

{ #category : 'senders' }
PharoMcpSelectorRefactoring >> warnOfReflection [

	self warn: 'These may make the selector ' , selector , ' from a string or another symbol, which is left as it is' of: (self mentions naming: selector)
]
