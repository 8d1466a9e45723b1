"
I define a class from some of its parts. What I am not told stays as it is.

	(PharoMcpClassEditor named: 'Sketch') edit: { 'package' -> 'Sketches'. 'slots' -> #( 'lines' ) } asDictionary; install
"
Class {
	#name : 'PharoMcpClassEditor',
	#superclass : 'Object',
	#instVars : [
		'name',
		'old',
		'state'
	],
	#category : 'PharoMcp-Bridge-Editing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Editing'
}

{ #category : 'instance creation' }
PharoMcpClassEditor class >> named: aString [

	^ self new setName: aString
]

{ #category : 'private' }
PharoMcpClassEditor >> beTrait [

	(old isNil or: [ old isTrait ]) ifFalse: [ PharoMcpRefusal signal: name , ' is a class, and cannot become a trait.' ].
	state beTrait
]

{ #category : 'private' }
PharoMcpClassEditor >> checkDropped [

	self dropped do: [ :variableName |
		| blind users |
		blind := { old -> state slots. old classSide -> state classSlots } select: [ :side |
			         (self namesIn: { variableName } butNotIn: side value , state classVariables) notEmpty ].
		users := blind flatCollect: [ :side | self usersOf: variableName in: side key ] as: Set.
		users ifNotEmpty: [
			PharoMcpRefusal signal: 'Nothing was changed. The variable ' , variableName , ' is not in the list, but is used by '
				, (PharoMcpNames describeMethods: users) , '. List it too, or change those first.' ] ]
]

{ #category : 'private' }
PharoMcpClassEditor >> checkIdentifier: aString [

	(aString notEmpty and: [
		 aString first isDigit not and: [
			 (aString allSatisfy: [ :each | each isAlphaNumeric or: [ each = $_ ] ]) and: [
				 (#( 'self' 'super' 'nil' 'true' 'false' 'thisContext' 'thisProcess' ) includes: aString) not ] ] ])
		ifFalse: [ PharoMcpRefusal signal: aString printString , ' is not a valid name.' ].
	^ aString
]

{ #category : 'accessing' }
PharoMcpClassEditor >> dropped [
	"A name that moves to another list loses its values too."

	| was |
	was := PharoMcpClassState of: (old ifNil: [ ^ #(  ) ]).
	^ (self namesIn: was slots butNotIn: state slots) , (self namesIn: was classSlots butNotIn: state classSlots)
	  , (self namesIn: was classVariables butNotIn: state classVariables)
]

{ #category : 'editing' }
PharoMcpClassEditor >> edit: parts [

	parts at: 'package' ifPresent: [ :package | state package: package ].
	parts at: 'tag' ifPresent: [ :tag | state tag: (tag ifEmpty: [ nil ]) ].
	parts at: 'superclass' ifPresent: [ :superclass | self superclass: superclass ].
	parts at: 'traits' ifPresent: [ :traits | self traits: traits ].
	parts at: 'slots' ifPresent: [ :names | state slots: (self variablesNamed: names keeping: state slots) ].
	parts at: 'classSlots' ifPresent: [ :names | state classSlots: (self variablesNamed: names keeping: state classSlots) ].
	parts at: 'classVariables' ifPresent: [ :names | state classVariables: (self variablesNamed: names keeping: state classVariables) ]
]

{ #category : 'editing' }
PharoMcpClassEditor >> install [

	state package isEmptyOrNil ifTrue: [ PharoMcpRefusal signal: 'The new class ' , name , ' needs a package.' ].
	self checkDropped.
	^ state install
]

{ #category : 'accessing' }
PharoMcpClassEditor >> isNew [

	^ old isNil
]

{ #category : 'private' }
PharoMcpClassEditor >> namesIn: definitions butNotIn: others [

	^ (definitions collect: [ :each | state variableNameIn: each ] as: Array) copyWithoutAll: (others collect: [ :each | state variableNameIn: each ])
]

{ #category : 'initialization' }
PharoMcpClassEditor >> setName: aString [

	name := self checkIdentifier: aString.
	name first isUppercase ifFalse: [ PharoMcpRefusal signal: 'A class name starts with a capital letter, and ' , name , ' does not.' ].
	old := (Smalltalk globals includesKey: name asSymbol) ifTrue: [
		       PharoMcpNames classNamed: name ifAbsent: [ PharoMcpRefusal signal: name , ' is a global that is not a class.' ] ].
	state := old ifNil: [ PharoMcpClassState blankNamed: name ] ifNotNil: [ PharoMcpClassState of: old ]
]

{ #category : 'private' }
PharoMcpClassEditor >> superclass: aString [

	| superclass |
	aString = 'Trait' ifTrue: [ ^ self beTrait ].
	superclass := PharoMcpNames classNamed: aString.
	(state isTrait or: [ superclass isTrait or: [ superclass isMeta ] ]) ifTrue: [
		PharoMcpRefusal signal: aString , ' cannot be the superclass of ' , name , '.' ].
	(old isNotNil and: [ superclass includesBehavior: old ]) ifTrue: [
		PharoMcpRefusal signal: name , ' cannot inherit from itself.' ].
	state superclass: superclass name.
	state layout = #FixedLayout ifTrue: [ state layout: superclass classLayout class name ]
]

{ #category : 'private' }
PharoMcpClassEditor >> traits: names [

	| traits |
	traits := names collect: [ :each | PharoMcpNames classNamed: each ].
	traits do: [ :each | (each isTrait and: [ each isMeta not ]) ifFalse: [ PharoMcpRefusal signal: each name , ' is not a trait.' ] ].
	(old isNotNil and: [ old traits asSet = traits asSet ]) ifTrue: [ ^ self ].
	state traitNames: names
]

{ #category : 'private' }
PharoMcpClassEditor >> usersOf: aName in: aBehavior [

	| variable |
	variable := (aBehavior lookupVar: aName asSymbol) ifNil: [ ^ #(  ) ].
	^ variable usingMethods
]

{ #category : 'private' }
PharoMcpClassEditor >> variablesNamed: names keeping: definitions [
	"A special slot that keeps its name keeps its definition."

	^ names collect: [ :each |
		  self checkIdentifier: each.
		  (names occurrencesOf: each) > 1 ifTrue: [ PharoMcpRefusal signal: 'The variable ' , each , ' is listed twice.' ].
		  definitions detect: [ :definition | (state variableNameIn: definition) = each ] ifNone: [ each ] ]
]
