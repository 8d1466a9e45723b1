"
I work out which class-side `initialize` methods have run, so that recovery can run them again. Pharo does not announce that, so I go by three signs:
- Monticello loaded the method, and runs it.
- An evaluation says `Shop initialize`.
- The method was edited, and then a variable that it assigns got another value.
"
Class {
	#name : 'PharoMcpInitializerWatch',
	#superclass : 'Object',
	#instVars : [
		'ran',
		'watched'
	],
	#category : 'PharoMcp-Bridge-Recovery',
	#package : 'PharoMcp-Bridge',
	#tag : 'Recovery'
}

{ #category : 'private' }
PharoMcpInitializerWatch >> assignedBy: aClass [
	"Answer the names that its initialize assigns, itself or through other methods of that class side."

	| methods names |
	methods := OrderedCollection with: aClass classSide >> #initialize.
	names := Set new.
	1 to: 100 do: [ :index |
		index > methods size ifTrue: [ ^ names ].
		(methods at: index) ast assignmentNodes do: [ :each | names add: each variable name ].
		(methods at: index) messages do: [ :selector |
			aClass classSide compiledMethodAt: selector ifPresent: [ :method | methods addIfNotPresent: method ] ifAbsent: [  ] ] ].
	^ names
]

{ #category : 'private' }
PharoMcpInitializerWatch >> classesInitializedIn: aSource [
	"A send inside a block may not have happened."

	(aSource includesSubstring: 'initialize') ifFalse: [ ^ #(  ) ].
	^ (Smalltalk compiler source: aSource; isScripting: true; parse) sendNodes
		  select: [ :each | each selector = #initialize and: [ each receiver isVariable and: [ each methodOrBlockNode isBlock not ] ] ]
		  thenCollect: [ :each | Smalltalk globals at: each receiver name asSymbol ifAbsent: [ nil ] ]
]

{ #category : 'private' }
PharoMcpInitializerWatch >> classesWithNewValues [

	^ (watched select: [ :each | self hasNewValues: each ]) collect: [ :each | each key ]
]

{ #category : 'private' }
PharoMcpInitializerWatch >> hasInitializer: anObject [

	^ anObject isClass and: [ anObject isObsolete not and: [ anObject classSide includesSelector: #initialize ] ]
]

{ #category : 'private' }
PharoMcpInitializerWatch >> hasNewValues: aClassWithValues [

	| class old changed |
	class := aClassWithValues key.
	(self hasInitializer: class) ifFalse: [ ^ false ].
	old := aClassWithValues value.
	aClassWithValues value: (self valuesOf: class).
	changed := aClassWithValues value keys select: [ :name | (aClassWithValues value at: name) ~~ (old at: name ifAbsent: [ nil ]) ].
	^ changed notEmpty and: [ (self assignedBy: class) includesAny: changed ]
]

{ #category : 'initialization' }
PharoMcpInitializerWatch >> initialize [

	super initialize.
	ran := #(  ).
	watched := #(  )
]

{ #category : 'noting' }
PharoMcpInitializerWatch >> noteChange: aChange [

	| class |
	(aChange kind = #method and: [ aChange after isNotNil and: [ aChange after selector = #initialize ] ]) ifFalse: [ ^ self ].
	class := PharoMcpNames classNamed: aChange after className ifAbsent: [ ^ self ].
	(class isClassSide and: [ (aChange before ifNotNil: [ :old | old source ]) ~= aChange after source ]) ifFalse: [ ^ self ].
	class := class instanceSide.
	(thisContext findContextSuchThat: [ :each | each methodClass == MCPackageLoader ]) ifNotNil: [ ^ self noteRunOf: class ].
	watched := (watched reject: [ :each | each key == class ]) copyWith: class -> (self valuesOf: class)
]

{ #category : 'noting' }
PharoMcpInitializerWatch >> noteRunOf: aClass [

	| request |
	request := PharoMcpJob current ifNotNil: [ :job | job isFinished ifFalse: [ job request ] ].
	ran := ran copyWith: request -> aClass
]

{ #category : 'accessing' }
PharoMcpInitializerWatch >> runBy: aRequest failed: hasFailed [
	"Answer the classes whose initializer has run since I was last asked, in order. This is outside the guards, so it must not fail."

	| isDue classes |
	isDue := [ :each | each key isNil or: [ each key == aRequest ] ].
	classes := (ran select: isDue) collect: [ :each | each value ].
	classes ifNotEmpty: [ ran := ran reject: isDue ].
	[
	(hasFailed not and: [ aRequest name = 'evaluate' ]) ifTrue: [ classes := classes , (self classesInitializedIn: (aRequest at: 'source')) ].
	classes := classes , self classesWithNewValues ] on: Error do: [ :error | error return ].
	classes ifEmpty: [ ^ classes ].
	watched := watched reject: [ :each | classes identityIncludes: each key ].
	^ (classes select: [ :each | self hasInitializer: each ]) asOrderedCollection removeDuplicates
]

{ #category : 'private' }
PharoMcpInitializerWatch >> valuesOf: aClass [

	| values |
	values := Dictionary new.
	aClass classVariables do: [ :each | values at: each name put: each value ].
	aClass classSide slots do: [ :each | values at: each name put: (each read: aClass) ].
	^ values
]
