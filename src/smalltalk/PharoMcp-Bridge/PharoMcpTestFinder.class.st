"
I find the tests that selections name. A selection has any of a `package`, a `className` and a `selector`; with `ifPresent`, what is not there is no error. A class or package without tests stands for the one that tests it by name, such as `PointTest` for `Point`.

	(PharoMcpTestFinder for: { { 'className' -> 'Point' } asDictionary }) tests
"
Class {
	#name : 'PharoMcpTestFinder',
	#superclass : 'Object',
	#instVars : [
		'selections',
		'suites'
	],
	#category : 'PharoMcp-Bridge-Testing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Testing'
}

{ #category : 'instance creation' }
PharoMcpTestFinder class >> for: someDictionaries [

	^ self new setSelections: someDictionaries
]

{ #category : 'private' }
PharoMcpTestFinder >> casesFor: selection [
	"Answer a collection of test cases for each class."

	| classes selector found |
	classes := self classesFor: selection.
	selector := selection at: 'selector' ifAbsent: [ ^ classes collect: [ :each | self casesOf: each ] ].
	found := classes
		         select: [ :each | each canUnderstand: selector asSymbol ]
		         thenCollect: [ :each | (self casesOf: each) select: [ :case | case selector = selector asSymbol ] ].
	(found allSatisfy: [ :each | each isEmpty ]) ifTrue: [
		PharoMcpRefusal noSuch: 'test' named: selector among: (classes flatCollect: [ :each | each allTestSelectors ] as: Set) ].
	^ found
]

{ #category : 'private' }
PharoMcpTestFinder >> casesIn: aTest [

	^ (aTest isKindOf: TestSuite) ifTrue: [ aTest tests flatCollect: [ :each | self casesIn: each ] as: Array ] ifFalse: [ { aTest } ]
]

{ #category : 'private' }
PharoMcpTestFinder >> casesOf: aClass [

	^ suites at: aClass ifAbsentPut: [ self casesIn: aClass suite ]
]

{ #category : 'finding' }
PharoMcpTestFinder >> classesBeside: aPackage [
	"Answer the tests of the packages that are named after aPackage, or else after the nearest of its family.
	For Shop-Core those are Shop-Core-Tests, Shop-Core-Tests-Slow and Shop-Tests-Core, or else Shop-Tests."

	| byPackage parts |
	byPackage := (self runnableOf: TestCase allSubclasses) groupedBy: [ :each | each package name asString ].
	parts := (aPackage name asString substrings: '-') asArray.
	parts size to: 1 by: -1 do: [ :size |
		(byPackage keys select: [ :each | self isNamed: each afterParts: (parts first: size) exactly: size < parts size ])
			ifNotEmpty: [ :names | ^ self runnableOf: (names flatCollect: [ :each | byPackage at: each ] as: Array) ] ].
	^ #(  )
]

{ #category : 'private' }
PharoMcpTestFinder >> classesFor: selection [

	selection at: 'className' ifPresent: [ :name | ^ self classesTesting: (PharoMcpNames classNamed: name) instanceSide ].
	selection at: 'package' ifPresent: [ :name | ^ self classesTestingPackages: (PharoMcpNames packagesMatching: name) ].
	^ self runnableOf: TestCase allSubclasses
]

{ #category : 'finding' }
PharoMcpTestFinder >> classesTesting: aClass [

	(aClass includesBehavior: TestCase) ifTrue: [
		^ aClass isAbstract ifTrue: [ self runnableOf: aClass allSubclasses ] ifFalse: [ { aClass } ] ].
	^ self runnableOf: (TestCase allSubclasses select: [ :each | { aClass name , 'Test'. aClass name , 'Tests' } includes: each name asString ])
]

{ #category : 'private' }
PharoMcpTestFinder >> classesTestingPackages: somePackages [

	^ (self runnableOf: (somePackages flatCollect: [ :each | each definedClasses ])) ifEmpty: [
		  self runnableOf: (somePackages flatCollect: [ :each | self classesBeside: each ] as: IdentitySet) ]
]

{ #category : 'private' }
PharoMcpTestFinder >> isNamed: packageName afterParts: parts exactly: isExact [

	| all mark |
	all := (packageName substrings: '-') asArray.
	mark := all findFirst: [ :each | each beginsWith: 'Test' ].
	^ mark > 0 and: [ (all copyWithoutIndex: mark) = parts or: [ isExact not and: [ (all first: mark - 1) = parts ] ] ]
]

{ #category : 'private' }
PharoMcpTestFinder >> presentCasesFor: selection [

	(selection includesKey: 'ifPresent') ifFalse: [ ^ self casesFor: selection ].
	^ [ self casesFor: selection ] on: PharoMcpRefusal do: [ :refusal | refusal return: #(  ) ]
]

{ #category : 'finding' }
PharoMcpTestFinder >> runnableOf: classes [

	^ (classes asArray select: [ :each | (each includesBehavior: TestCase) and: [ each isAbstract not ] ])
		  sorted: [ :a :b | a name <= b name ]
]

{ #category : 'initialization' }
PharoMcpTestFinder >> setSelections: someDictionaries [

	selections := someDictionaries.
	suites := IdentityDictionary new
]

{ #category : 'finding' }
PharoMcpTestFinder >> someTests [

	^ self tests ifEmpty: [
		  PharoMcpRefusal signal: 'There are no tests in ' , (', ' join: (selections collect: [ :each | ' ' join: each values ]))
			  , '. A test is a method whose name starts with test, in a subclass of TestCase.' ]
]

{ #category : 'finding' }
PharoMcpTestFinder >> tests [
	"Answer each test once. The variants of a parameterised test come together, from one selection."

	| seen |
	seen := Set new.
	^ Array streamContents: [ :out |
		  selections do: [ :selection |
			  (self presentCasesFor: selection) do: [ :cases |
				  | fresh |
				  fresh := cases reject: [ :each | seen includes: { each class. each selector } ].
				  fresh do: [ :each |
					  seen add: { each class. each selector }.
					  out nextPut: (PharoMcpTestRunner on: each) ] ] ] ]
]
