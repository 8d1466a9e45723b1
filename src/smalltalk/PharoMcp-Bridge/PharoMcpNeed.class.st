"
I am one thing that the bridge needs of an image: a global, or a selector that some class must understand. I may have alternatives, of which one is enough.

	PharoMcpNeed fromString: 'Context>>tempNames | Context>>temporaryVariableNames'
"
Class {
	#name : 'PharoMcpNeed',
	#superclass : 'Object',
	#instVars : [
		'alternatives',
		'isInferred',
		'classNames'
	],
	#category : 'PharoMcp-Bridge-Features',
	#package : 'PharoMcp-Bridge',
	#tag : 'Features'
}

{ #category : 'instance creation' }
PharoMcpNeed class >> fromString: aString [
	"An alternative is Name, Name>>selector, Name class>>selector or, for any implementor, #selector."

	^ self new setAlternatives: ((aString splitOn: ' | ') collect: [ :each | self parse: each ] as: Array) isInferred: false
]

{ #category : 'private' }
PharoMcpNeed class >> parse: aString [

	| parts |
	aString first = $# ifTrue: [ ^ nil -> aString allButFirst asSymbol ].
	parts := aString splitOn: '>>'.
	^ parts first -> (parts size > 1 ifTrue: [ parts second asSymbol ])
]

{ #category : 'instance creation' }
PharoMcpNeed class >> selector: aSelector inferredFor: names [
	"The classes are what the receiver may be. If one is missing, it was optional or renamed, and nothing can be said."

	^ self new setAlternatives: (names collect: [ :each | each -> aSelector ] as: Array) isInferred: true
]

{ #category : 'comparing' }
PharoMcpNeed >> = anObject [

	^ self class == anObject class and: [ alternatives = anObject alternatives and: [ isInferred = anObject isInferred ] ]
]

{ #category : 'accessing' }
PharoMcpNeed >> alternatives [

	^ alternatives
]

{ #category : 'private' }
PharoMcpNeed >> behaviorsNamed: aString [

	| classes |
	classes := (PharoMcpPlatform classesAmong: (classNames at: aString)) select: [ :each | each isBehavior ].
	^ (aString endsWith: ' class') ifTrue: [ classes collect: [ :each | each class ] ] ifFalse: [ classes ]
]

{ #category : 'private' }
PharoMcpNeed >> does: aBehavior understand: aSelector [
	"It may answer in doesNotUnderstand:, or the method may have been pushed down to the subclasses that the bridge really meets."

	(aBehavior canUnderstand: aSelector) ifTrue: [ ^ true ].
	(aBehavior lookupSelector: #doesNotUnderstand:) == (Object lookupSelector: #doesNotUnderstand:) ifFalse: [ ^ true ].
	^ aBehavior allSubclasses anySatisfy: [ :each | each isMeta = aBehavior isMeta and: [ each includesSelector: aSelector ] ]
]

{ #category : 'private' }
PharoMcpNeed >> has: aName selector: aSelector given: implementors [

	aName ifNil: [
		^ implementors at: aSelector ifPresent: [ :class | class isObsolete not and: [ class includesSelector: aSelector ] ] ifAbsent: [ false ] ].
	aSelector ifNil: [ ^ Smalltalk globals includesKey: (classNames at: aName) first ].
	^ (self behaviorsNamed: aName)
		  ifEmpty: [ isInferred ]
		  ifNotEmpty: [ :behaviors | behaviors anySatisfy: [ :each | self does: each understand: aSelector ] ]
]

{ #category : 'comparing' }
PharoMcpNeed >> hash [

	^ alternatives hash
]

{ #category : 'testing' }
PharoMcpNeed >> isInferred [

	^ isInferred
]

{ #category : 'testing' }
PharoMcpNeed >> isMetGiven: implementors [
	"implementors maps each of my loose selectors to a class that had it when last searched for."

	^ alternatives anySatisfy: [ :each | self has: each key selector: each value given: implementors ]
]

{ #category : 'accessing' }
PharoMcpNeed >> looseSelectors [
	"Answer those for which any implementor will do."

	^ alternatives select: [ :each | each key isNil ] thenCollect: [ :each | each value ]
]

{ #category : 'testing' }
PharoMcpNeed >> names: aClassName [

	^ classNames anySatisfy: [ :each | each includes: aClassName ]
]

{ #category : 'printing' }
PharoMcpNeed >> printOn: aStream [

	alternatives
		do: [ :each |
			each key ifNil: [ aStream nextPut: $# ] ifNotNil: [ aStream nextPutAll: each key ].
			(each key isNotNil and: [ each value isNotNil ]) ifTrue: [ aStream nextPutAll: '>>' ].
			each value ifNotNil: [ aStream nextPutAll: each value ] ]
		separatedBy: [ aStream nextPutAll: ' or ' ]
]

{ #category : 'initialization' }
PharoMcpNeed >> setAlternatives: associations isInferred: aBoolean [

	alternatives := associations.
	isInferred := aBoolean.
	classNames := Dictionary new: 1.
	alternatives do: [ :each |
		each key ifNotNil: [ :name | classNames at: name put: (PharoMcpPlatform namesOfClass: (name copyUpTo: Character space)) ] ]
]
