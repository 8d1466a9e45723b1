"
I find, in some packages, the code that may reach something by its name alone: through a string, a symbol or reflection. No refactoring can follow that, so it is warned of.
"
Class {
	#name : 'PharoMcpMentions',
	#superclass : 'Object',
	#instVars : [
		'packageNames',
		'methods'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'testing' }
PharoMcpMentions class >> does: aString haveWord: aWord [

	| index isPartOfWord |
	isPartOfWord := [ :position | (aString at: position ifAbsent: [ $. ]) isAlphaNumeric ].
	index := 0.
	[ (index := aString findString: aWord asString startingAt: index + 1) > 0 ] whileTrue: [
		((isPartOfWord value: index - 1) or: [ isPartOfWord value: index + aWord size ]) ifFalse: [ ^ true ] ].
	^ false
]

{ #category : 'instance creation' }
PharoMcpMentions class >> inPackagesNamed: names [

	^ self new setPackageNames: names
]

{ #category : 'searching' }
PharoMcpMentions >> building: aSelector [
	"Answer the methods that may put aSelector together from a part of it."

	| parts |
	parts := self withString: [ :each |
		         each size >= 3 and: [ each size < aSelector size and: [ (aSelector beginsWith: each) or: [ aSelector endsWith: each ] ] ] ].
	^ (parts select: [ :each | each messages includesAny: #( #asSymbol #perform: #perform:with: #selectors #allSelectors ) ])
	  , ((aSelector numArgs = 1 and: [ aSelector last = $: and: [ (self sending: #( #asMutator #asSymbol )) notEmpty ] ])
			   ifTrue: [ self withSymbol: aSelector allButLast ]
			   ifFalse: [ #(  ) ])
]

{ #category : 'searching' }
PharoMcpMentions >> catchAlls [
	"Answer the methods that take the messages that their class has no other for."

	^ self methods select: [ :each | each selector = #doesNotUnderstand: ]
]

{ #category : 'searching' }
PharoMcpMentions >> catchAllsNear: aClass [
	"Answer those of the classes that aClass is or names."

	^ self catchAlls select: [ :catchAll |
		  (aClass includesBehavior: catchAll methodClass) or: [
			  catchAll methodClass instanceSide withAllSubclasses anySatisfy: [ :each | aClass methods anySatisfy: [ :method | method refersToLiteral: each binding ] ] ] ]
]

{ #category : 'accessing' }
PharoMcpMentions >> includesPackage: aPackage [

	^ packageNames includes: aPackage name
]

{ #category : 'searching' }
PharoMcpMentions >> listingClasses [

	^ self sending: #( #subclasses #allSubclasses #withAllSubclasses #subclassesDo: #allSubclassesDo: #withAllSubclassesDo: #superclass #allSuperclasses )
]

{ #category : 'searching' }
PharoMcpMentions >> listingSlots [

	^ self sending: #( #instVarNames #allInstVarNames #allSlots #instVarAt: #instVarAt:put: )
]

{ #category : 'accessing' }
PharoMcpMentions >> methods [

	^ methods ifNil: [ methods := (self packages flatCollect: [ :each | each methods ] as: Array) reject: [ :each | each isFromTrait ] ]
]

{ #category : 'searching' }
PharoMcpMentions >> naming: aSelector [
	"Answer the methods that may send aSelector without having it as a symbol. A plain word inside a text is no sign of that."

	| isPlainWord |
	isPlainWord := aSelector allSatisfy: [ :each | each isLowercase ].
	aSelector first isLetter ifFalse: [ ^ #(  ) ].
	^ (self building: aSelector) , (isPlainWord ifTrue: [ self withString: [ :each | each = aSelector asString ] ] ifFalse: [ self withWord: aSelector ])
]

{ #category : 'searching' }
PharoMcpMentions >> namingSlots [

	^ self sending: #( #instVarNamed: #instVarNamed:put: #slotNamed: #readSlotNamed: #writeSlotNamed:value: #classVarNamed: #classVarNamed:put: #classPool )
]

{ #category : 'accessing' }
PharoMcpMentions >> packages [

	^ PharoMcpPlatform packages select: [ :each | self includesPackage: each ]
]

{ #category : 'searching' }
PharoMcpMentions >> sending: selectors [

	^ self methods select: [ :each | each messages includesAny: selectors ]
]

{ #category : 'initialization' }
PharoMcpMentions >> setPackageNames: names [

	packageNames := names asSet
]

{ #category : 'searching' }
PharoMcpMentions >> withString: aBlock [

	| test |
	test := [ :each | each isString and: [ each isSymbol not and: [ aBlock value: each ] ] ].
	^ self methods select: [ :method |
		  (method hasLiteralSuchThat: test) or: [ method pragmas anySatisfy: [ :each | each arguments anySatisfy: test ] ] ]
]

{ #category : 'searching' }
PharoMcpMentions >> withSymbol: aName [

	^ self methods select: [ :each | (each refersToLiteral: aName asSymbol) and: [ ((PharoMcpMethodText of: each) symbols: aName) notEmpty ] ]
]

{ #category : 'searching' }
PharoMcpMentions >> withWord: aWord [

	^ self withString: [ :each | self class does: each haveWord: aWord ]
]
