"
I look over methods that were just compiled: for selectors that nothing implements, for what the critics find serious, and for the tests that concern them.
"
Class {
	#name : 'PharoMcpReview',
	#superclass : 'Object',
	#instVars : [
		'methods',
		'testsByPackage'
	],
	#category : 'PharoMcp-Bridge-Editing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Editing'
}

{ #category : 'instance creation' }
PharoMcpReview class >> of: someMethods [

	^ self new setMethods: someMethods
]

{ #category : 'reviewing' }
PharoMcpReview >> critiques [

	| critic |
	critic := [ PharoMcpCritic brief ] on: PharoMcpRefusal do: [ ^ #(  ) ].
	^ (methods first: (methods size min: 20)) flatCollect: [ :each | critic reviewMethod: each ] as: Array
]

{ #category : 'private' }
PharoMcpReview >> does: aTestClass mention: aClass [

	^ (aTestClass name beginsWith: aClass name) or: [ aTestClass methods anySatisfy: [ :each | each hasLiteral: aClass binding ] ]
]

{ #category : 'private' }
PharoMcpReview >> selectorsLike: aSelector [

	| like |
	like := IdentitySet new.
	Smalltalk globals allBehaviorsDo: [ :class |
		class selectorsDo: [ :each | (each first = aSelector first and: [ (each size - aSelector size) abs <= 4 ]) ifTrue: [ like add: each ] ] ].
	^ like
]

{ #category : 'private' }
PharoMcpReview >> selectorsSentBy: aMethod [

	^ aMethod ast sendNodes collect: [ :each | each selector ]
]

{ #category : 'initialization' }
PharoMcpReview >> setMethods: someMethods [

	methods := someMethods.
	testsByPackage := IdentityDictionary new
]

{ #category : 'reviewing' }
PharoMcpReview >> testClassNames [

	| classes |
	classes := methods collect: [ :each | each methodClass instanceSide -> each package ] as: Set.
	^ ((classes flatCollect: [ :each | self testsOf: each key in: each value ] as: Set) collect: [ :each | each name ]) sorted
]

{ #category : 'private' }
PharoMcpReview >> testsNear: aPackage [

	^ testsByPackage at: aPackage ifAbsentPut: [
		  | finder |
		  finder := PharoMcpTestFinder new.
		  (finder runnableOf: aPackage definedClasses) , (finder classesBeside: aPackage) ]
]

{ #category : 'private' }
PharoMcpReview >> testsOf: aClass in: aPackage [
	"The test class itself, or else the nearby tests that name the class, or else all that are nearby."

	| finder nearby |
	(aClass inheritsFrom: TestCase) ifTrue: [ ^ aClass withAllSubclasses reject: [ :each | each isAbstract ] ].
	finder := PharoMcpTestFinder new.
	nearby := ((self testsNear: aPackage) , (finder classesTesting: aClass)) asSet.
	^ (nearby size <= 10 ifTrue: [ nearby ] ifFalse: [ nearby select: [ :each | self does: each mention: aClass ] ]) ifEmpty: [ nearby ]
]

{ #category : 'reviewing' }
PharoMcpReview >> unknownSelectors [

	| unknown |
	unknown := methods flatCollect: [ :each | self selectorsSentBy: each ] as: Set.
	Smalltalk globals allBehaviorsDo: [ :class |
		unknown ifEmpty: [ ^ #(  ) ].
		unknown asArray do: [ :each | (class includesSelector: each) ifTrue: [ unknown remove: each ] ] ].
	^ unknown sorted collect: [ :selector |
		  {
			  #selector -> selector.
			  #sender -> (PharoMcpNames describeMethod: (methods detect: [ :each | (self selectorsSentBy: each) includes: selector ])).
			  #suggestions -> (PharoMcpSpelling nearestTo: selector in: (self selectorsLike: selector)) } asDictionary ]
]
