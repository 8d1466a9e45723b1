"
I describe the definition of a class or a trait, both sides at once. A change whose two states differ in name is a rename.

	PharoMcpClassState of: Point
"
Class {
	#name : 'PharoMcpClassState',
	#superclass : 'PharoMcpCodeState',
	#category : 'PharoMcp-Bridge-Changes',
	#package : 'PharoMcp-Bridge',
	#tag : 'Changes'
}

{ #category : 'describing' }
PharoMcpClassState class >> blankNamed: aName [

	^ (self of: self) , {
		  'name' -> aName. 'superclass' -> #Object. 'package' -> nil. 'tag' -> nil } asDictionary
]

{ #category : 'applying' }
PharoMcpClassState class >> change: before to: after [

	after ifNil: [ ^ (PharoMcpNames classNamed: (before at: 'name')) removeFromSystem ].
	(before isNotNil and: [ (before at: 'name') ~= (after at: 'name') ]) ifTrue: [
		^ (PharoMcpNames classNamed: (before at: 'name')) rename: (after at: 'name') ].
	self install: after
]

{ #category : 'describing' }
PharoMcpClassState class >> currentFor: aState [

	^ self of: (PharoMcpNames classNamed: (aState at: 'name') ifAbsent: [ ^ nil ])
]

{ #category : 'private' }
PharoMcpClassState class >> describeTraitsOf: aBehavior [

	^ aBehavior hasTraitComposition ifTrue: [ aBehavior traitCompositionString ]
]

{ #category : 'private' }
PharoMcpClassState class >> describeVariables: variables [
	"A plain variable is its name, and any other is its definition, such as `#a => ObservableSlot`."

	^ variables collect: [ :each | each needsFullDefinition ifTrue: [ each definitionString ] ifFalse: [ each name ] ] as: Array
]

{ #category : 'applying' }
PharoMcpClassState class >> install: state [

	^ Smalltalk classInstaller make: [ :builder |
		         (state at: 'isTrait')
			         ifTrue: [ builder beTrait ]
			         ifFalse: [ builder superclass: ((state at: 'superclass') ifNotNil: [ :name | self superclassNamed: name ]) ].
		         builder
			         name: (state at: 'name') asSymbol;
			         layoutClass: (PharoMcpNames classNamed: (state at: 'layout'));
			         slots: ((state at: 'slots') collect: [ :each | (self variableFrom: each) asSlot ]);
			         classSlots: ((state at: 'classSlots') collect: [ :each | (self variableFrom: each) asSlot ]);
			         sharedVariables: ((state at: 'classVariables') collect: [ :each | (self variableFrom: each) asClassVariable ]);
			         sharedPools: ((state at: 'pools') collect: [ :each | each asSymbol ]);
			         traitComposition: (self traitsFrom: (state at: 'traits'));
			         classTraitComposition: (self traitsFrom: (state at: 'classTraits'));
			         package: (state at: 'package');
			         tag: (state at: 'tag') ]
]

{ #category : 'accessing' }
PharoMcpClassState class >> kind [

	^ #class
]

{ #category : 'describing' }
PharoMcpClassState class >> namesIn: aState [

	^ { aState at: 'name' } , ((aState at: 'slots') , (aState at: 'classSlots') , (aState at: 'classVariables') collect: [ :each | self variableNameIn: each ])
]

{ #category : 'describing' }
PharoMcpClassState class >> namesIn: aState butNotIn: anotherOrNil [
	"Answer the class and variable names that only the first defines."

	^ (self namesIn: aState) copyWithoutAll: (anotherOrNil ifNil: [ #(  ) ] ifNotNil: [ self namesIn: anotherOrNil ])
]

{ #category : 'describing' }
PharoMcpClassState class >> of: aClass [

	^ (Dictionary new: 12)
		  at: 'name' put: aClass name;
		  at: 'superclass' put: (aClass superclass ifNotNil: [ :superclass | superclass name ]);
		  at: 'isTrait' put: aClass isTrait;
		  at: 'layout' put: aClass classLayout class name;
		  at: 'slots' put: (self describeVariables: aClass localSlots);
		  at: 'classSlots' put: (self describeVariables: aClass classSide localSlots);
		  at: 'classVariables' put: (self describeVariables: aClass classVariables) sorted;
		  at: 'pools' put: aClass sharedPoolNames asArray;
		  at: 'traits' put: (self describeTraitsOf: aClass);
		  at: 'classTraits' put: (self describeTraitsOf: aClass classSide);
		  at: 'package' put: aClass package name;
		  at: 'tag' put: (aClass packageTag ifNotNil: [ :tag | tag isRoot ifFalse: [ tag name ] ]);
		  yourself
]

{ #category : 'private' }
PharoMcpClassState class >> superclassNamed: aString [
	"Pharo leaves the subclasses of a removed class under its obsolete remains."

	^ (aString beginsWith: 'AnObsolete')
		  ifTrue: [ Object newAnonymousSubclass setName: aString asSymbol; yourself ]
		  ifFalse: [ PharoMcpNames classNamed: aString ]
]

{ #category : 'private' }
PharoMcpClassState class >> traitsFrom: aStringOrNil [

	^ (Smalltalk compiler evaluate: (aStringOrNil ifNil: [ '{}' ])) asTraitComposition
]

{ #category : 'private' }
PharoMcpClassState class >> variableFrom: aString [

	^ aString first = $# ifTrue: [ Smalltalk compiler evaluate: aString ] ifFalse: [ aString asSymbol ]
]

{ #category : 'describing' }
PharoMcpClassState class >> variableNameIn: aDefinition [

	^ ((aDefinition withoutPrefix: '#') copyUpTo: Character space) asString
]
