"
Each of my subclasses works out one kind of refactoring from a request, as a plan that leaves the image as it is. It keeps what the code does, or warns of what it cannot be sure of, or refuses.

They edit the source text where the compiler's syntax tree points, and do not use Pharo's refactoring engine, which lays methods out anew, lets some changes of behaviour through, and has other class names in each version.
"
Class {
	#name : 'PharoMcpRefactoring',
	#superclass : 'Object',
	#instVars : [
		'request',
		'plan',
		'text',
		'mentions'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpRefactoring class >> featureName [

	^ self kind ifNotNil: [ :kind | 'Refactoring ' , kind ]
]

{ #category : 'instance creation' }
PharoMcpRefactoring class >> for: aRequest [

	| kind class |
	kind := aRequest at: 'kind'.
	class := self allSubclasses detect: [ :each | each kind = kind ] ifNone: [ PharoMcpRefusal signal: 'Unknown refactoring: ' , kind ].
	PharoMcpBridge default features require: class.
	^ class new setRequest: aRequest
]

{ #category : 'accessing' }
PharoMcpRefactoring class >> kind [
	"Answer the name that requests give me, or nil if I am abstract."

	^ nil
]

{ #category : 'checking' }
PharoMcpRefactoring >> checkIdentifier: aString [

	(aString first isDigit not and: [
		 (aString allSatisfy: [ :each | each isAlphaNumeric or: [ each = $_ ] ]) and: [ (PharoMcpSyntax reservedNames includes: aString) not ] ])
		ifFalse: [ self refuse: aString , ' is not a valid name.' ]
]

{ #category : 'checking' }
PharoMcpRefactoring >> checkIsMovable: aMethodText [
	"A primitive and thisContext depend on the very method that they are in."

	((aMethodText uses: 'thisContext') or: [
		 (aMethodText tree pragmas anySatisfy: [ :each | each selector beginsWith: 'primitive:' ]) or: [
			 aMethodText nodes anySatisfy: [ :each | each isMessage and: [ each selector beginsWith: 'ffiCall:' ] ] ] ]) ifTrue: [
		self refuse: aMethodText printString , ' uses a primitive, a foreign call or thisContext, which work only in that very method.' ]
]

{ #category : 'checking' }
PharoMcpRefactoring >> checkLocalName: aName isFreeIn: aMethodText [

	self checkIdentifier: aName.
	(aMethodText isTaken: aName) ifTrue: [ self refuse: aName , ' already names a variable in ' , aMethodText printString , '.' ]
]

{ #category : 'checking' }
PharoMcpRefactoring >> checkMayLeaveTheirMethod: nodes of: aMethodText [

	(PharoMcpSyntax nodesInAll: nodes) do: [ :each |
		(PharoMcpSyntax speaksOfItsMethod: each) ifTrue: [
			self refuse: (aMethodText quote: each) , ' is about ' , aMethodText printString , ', and would mean something else in another method.' ] ]
]

{ #category : 'checking' }
PharoMcpRefactoring >> checkNamesOf: aMethodText meanTheSameIn: aClass except: names [

	aMethodText outerVariables do: [ :each |
		| name |
		name := each name asSymbol.
		((names includes: name) or: [
			 (aMethodText methodClass hasSlotNamed: name)
				 ifTrue: [ aClass hasSlotNamed: name ]
				 ifFalse: [ (aMethodText methodClass lookupVar: name) == (aClass lookupVar: name) ] ]) ifFalse: [
			self refuse: aMethodText printString , ' uses ' , name , ', which ' , aClass name , ' cannot see.' ] ]
]

{ #category : 'checking' }
PharoMcpRefactoring >> checkNewClassName [

	self checkIdentifier: self newName.
	self newName first isUppercase ifFalse: [ self refuse: 'A class name starts with a capital letter, and ' , self newName , ' does not.' ].
	(Smalltalk globals includesKey: self newName asSymbol) ifTrue: [ self refuse: 'There is a class or a global named ' , self newName , ' already.' ]
]

{ #category : 'checking' }
PharoMcpRefactoring >> checkSelector: aString [

	(aString isValidSelector and: [ (PharoMcpSyntax reservedNames includes: aString) not ]) ifFalse: [ self refuse: aString , ' is not a valid selector.' ].
	(PharoMcpSyntax isInlinedSelector: aString asSymbol) ifTrue: [ self refuse: 'The compiler sends no message for ' , aString , ', so a method of that name would not run.' ]
]

{ #category : 'checking' }
PharoMcpRefactoring >> checkSelector: aSelector isNewTo: aClass [

	(PharoMcpReceivers relativesOf: aClass) do: [ :each |
		(each includesSelector: aSelector) ifTrue: [
			self refuse: aSelector , ' is already defined in the hierarchy of ' , aClass name , ', by ' , each name , '.' ] ].
	(self isTest: aSelector in: aClass) ifTrue: [ plan warn: aSelector , ' would be run as a test.' ]
]

{ #category : 'checking' }
PharoMcpRefactoring >> checkSelector: aString takes: aNumber [

	self checkSelector: aString.
	aString numArgs = aNumber ifFalse: [
		self refuse: ('The method takes {1} arguments, and {2} takes {3}.' format: { aNumber. aString. aString numArgs }) ]
]

{ #category : 'arguments' }
PharoMcpRefactoring >> declaration [
	"Answer the argument or temporary that the request names."

	| locals named offset |
	locals := self text variables reject: [ :each | (PharoMcpSyntax declarationOf: each) isNil ].
	named := locals select: [ :each | each name = self variable ].
	named ifEmpty: [
		PharoMcpRefusal noSuch: 'argument or temporary in ' , self text printString named: self variable among: (locals collect: [ :each | each name ] as: Set) ].
	offset := (self optional: 'textBefore') ifNotNil: [ :before | before count: [ :each | each isSeparator not ] ].
	^ PharoMcpSyntax declarationOf: (named
			   detect: [ :node | ((self text source first: node startWithoutParentheses - 1) count: [ :each | each isSeparator not ]) = offset ]
			   ifNone: [ named first ])
]

{ #category : 'planning' }
PharoMcpRefactoring >> edit: aMethod by: aBlock [

	| edited |
	edited := PharoMcpMethodText of: aMethod.
	aBlock value: edited.
	plan compile: edited result beside: aMethod
]

{ #category : 'planning' }
PharoMcpRefactoring >> fillPlan [

	self subclassResponsibility
]

{ #category : 'arguments' }
PharoMcpRefactoring >> hasSelector [

	^ (self optional: 'selector') isNotNil
]

{ #category : 'checking' }
PharoMcpRefactoring >> isTest: aSelector in: aClass [

	^ (aSelector beginsWith: 'test') and: [ aSelector numArgs = 0 and: [ aClass inheritsFrom: TestCase ] ]
]

{ #category : 'arguments' }
PharoMcpRefactoring >> mentions [
	"They are looked for in the user's own packages, and in that of the class."

	^ mentions ifNil: [
		  mentions := PharoMcpMentions inPackagesNamed: (request at: 'ownPackages' ifAbsent: [ #(  ) ]) asArray
			              , ((self optional: 'className') ifNil: [ #(  ) ] ifNotNil: [ { self targetClass package name } ]) ]
]

{ #category : 'arguments' }
PharoMcpRefactoring >> method [

	| selector |
	selector := (request at: 'selector') asSymbol.
	(self targetClass includesLocalSelector: selector) ifTrue: [ ^ self targetClass >> selector ].
	(self targetClass lookupSelector: selector) ifNotNil: [ :method |
		self refuse: self targetClass name , ' gets ' , selector , ' from ' , method origin name , '. Name that as the className.' ].
	^ PharoMcpRefusal noSuch: 'method of ' , self targetClass name named: selector among: self targetClass localSelectors
]

{ #category : 'arguments' }
PharoMcpRefactoring >> methodsOfPackages: names [

	^ (PharoMcpMentions inPackagesNamed: names) methods
]

{ #category : 'arguments' }
PharoMcpRefactoring >> newName [

	^ request at: 'newName'
]

{ #category : 'arguments' }
PharoMcpRefactoring >> optional: aKey [

	^ request at: aKey ifAbsent: [ nil ]
]

{ #category : 'arguments' }
PharoMcpRefactoring >> packageNames [
	"Answer the packages that the request is held to, or nil."

	^ (self optional: 'packages') ifNotNil: [ :patterns | patterns flatCollect: [ :each | self packageNamesLike: each ] as: Set ]
]

{ #category : 'arguments' }
PharoMcpRefactoring >> packageNamesLike: aPattern [

	^ (PharoMcpNames packagesMatching: aPattern) collect: [ :each | each name ]
]

{ #category : 'planning' }
PharoMcpRefactoring >> plan [

	plan := PharoMcpRefactoringPlan new.
	self fillPlan.
	(request at: 'warnings' ifAbsent: [ #(  ) ]) do: [ :each | plan warn: each ].
	self packageNames ifNotNil: [ :names | plan checkIsWithin: names ].
	^ plan
]

{ #category : 'planning' }
PharoMcpRefactoring >> refuse: aString [

	^ PharoMcpRefusal signal: aString
]

{ #category : 'arguments' }
PharoMcpRefactoring >> selection [

	^ PharoMcpSelection of: (request at: 'source') in: self text after: (self optional: 'textBefore')
]

{ #category : 'initialization' }
PharoMcpRefactoring >> setRequest: aRequest [

	request := aRequest
]

{ #category : 'arguments' }
PharoMcpRefactoring >> targetClass [

	^ PharoMcpNames classNamed: (request at: 'className')
]

{ #category : 'arguments' }
PharoMcpRefactoring >> text [

	^ text ifNil: [
		  text := PharoMcpMethodText of: self method.
		  plan checkSyntaxOf: text tree in: self targetClass name.
		  text ]
]

{ #category : 'arguments' }
PharoMcpRefactoring >> variable [

	^ request at: 'variable'
]

{ #category : 'planning' }
PharoMcpRefactoring >> warn: aString of: methods [

	methods ifNotEmpty: [ plan warn: aString , ': ' , (PharoMcpNames describeMethods: methods) , '.' ]
]
