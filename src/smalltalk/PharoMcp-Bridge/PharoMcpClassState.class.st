"
I describe the definition of a class or a trait, both sides at once. A change whose two states differ in name is a rename.
A plain variable is given by its name, and any other by its definition, such as `#a => ObservableSlot`.
PharoMcpClassState of: Point
"
Class {
	#name : 'PharoMcpClassState',
	#superclass : 'PharoMcpCodeState',
	#instVars : [
		'name',
		'superclass',
		'isTrait',
		'layout',
		'slots',
		'classSlots',
		'classVariables',
		'pools',
		'traits',
		'classTraits',
		'package',
		'tag'
	],
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'instance creation' }
PharoMcpClassState class >> blankNamed: aName [

	^ (self of: Object)
		  name: aName;
		  superclass: #Object;
		  classSlots: #(  );
		  classVariables: #(  );
		  package: nil;
		  tag: nil;
		  yourself
]

{ #category : 'accessing' }
PharoMcpClassState class >> kind [

	^ #class
]

{ #category : 'instance creation' }
PharoMcpClassState class >> of: aClass [

	^ self new setClass: aClass
]

{ #category : 'accessing' }
PharoMcpClassState >> beTrait [

	isTrait := true.
	superclass := nil
]

{ #category : 'private' }
PharoMcpClassState >> build [

	^ Smalltalk classInstaller make: [ :builder |
		  isTrait ifTrue: [ builder beTrait ] ifFalse: [ builder superclass: self findSuperclass ].
		  builder
			  name: name asSymbol;
			  layoutClass: (PharoMcpNames classNamed: layout);
			  slots: (slots collect: [ :each | (self variableFrom: each) asSlot ]);
			  classSlots: (classSlots collect: [ :each | (self variableFrom: each) asSlot ]);
			  sharedVariables: (classVariables collect: [ :each | (self variableFrom: each) asClassVariable ]);
			  sharedPools: ((pools reject: [ :each | self isObsoleteName: each ]) collect: [ :each | each asSymbol ]);
			  traitComposition: (self traitsFrom: traits);
			  classTraitComposition: (self traitsFrom: classTraits);
			  package: package;
			  tag: tag ]
]

{ #category : 'accessing' }
PharoMcpClassState >> classSlots [

	^ classSlots
]

{ #category : 'accessing' }
PharoMcpClassState >> classSlots: definitions [

	classSlots := definitions
]

{ #category : 'accessing' }
PharoMcpClassState >> classVariables [

	^ classVariables
]

{ #category : 'accessing' }
PharoMcpClassState >> classVariables: definitions [

	classVariables := definitions
]

{ #category : 'accessing' }
PharoMcpClassState >> current [

	^ self class of: (PharoMcpNames classNamed: name ifAbsent: [ ^ nil ])
]

{ #category : 'accessing' }
PharoMcpClassState >> definedNames [
	"Answer the names of the class and of its variables."

	^ { name } , (slots , classSlots , classVariables collect: [ :each | self variableNameIn: each ])
]

{ #category : 'private' }
PharoMcpClassState >> describeTraitsOf: aBehavior [

	^ aBehavior hasTraitComposition ifTrue: [ aBehavior traitCompositionString ]
]

{ #category : 'private' }
PharoMcpClassState >> describeVariables: variables [

	^ variables collect: [ :each | each needsFullDefinition ifTrue: [ each definitionString ] ifFalse: [ each name ] ] as: Array
]

{ #category : 'private' }
PharoMcpClassState >> findPool: aName [

	(self isObsoleteName: aName) ifFalse: [ ^ Smalltalk globals at: aName asSymbol ].
	^ SharedPool newAnonymousSubclass obsolete; setName: aName asSymbol; yourself
]

{ #category : 'private' }
PharoMcpClassState >> findSuperclass [
	"Pharo leaves the subclasses of a removed class under an obsolete class, which has no global name but keeps its slots."

	| removed |
	superclass ifNil: [ ^ nil ].
	(self isObsoleteName: superclass) ifFalse: [ ^ PharoMcpNames classNamed: superclass ].
	removed := (PharoMcpNames classNamed: name ifAbsent: [ nil ]) ifNotNil: [ :class | class superclass ].
	(removed isNotNil and: [ removed name = superclass ]) ifTrue: [ ^ removed ].
	^ (Smalltalk anonymousClassInstaller make: [ :builder |
		   builder superclass: Object.
		   (removed isNotNil and: [ 'AnObsolete' , removed name = superclass ]) ifTrue: [ builder slots: removed allInstVarNames ] ])
		  setName: superclass asSymbol;
		  yourself
]

{ #category : 'applying' }
PharoMcpClassState >> install [
	"Answer the class. Pharo leaves a removed pool in its users, but cannot build a class with one."

	| old class |
	old := PharoMcpNames classNamed: name ifAbsent: [ nil ].
	class := (old isNotNil and: [ old isTrait ])
		         ifTrue: [ PharoMcpWorkarounds keepProtocolsUnder: old during: [ self build ] ]
		         ifFalse: [ PharoMcpWorkarounds withoutObsoletePoolsIn: (old ifNil: [ #(  ) ] ifNotNil: [ old allSubclasses asArray ]) do: [ self build ] ].
	(pools anySatisfy: [ :each | self isObsoleteName: each ]) ifTrue: [
		class sharedPools: (pools collect: [ :each | self findPool: each ] as: OrderedCollection) ].
	^ class
]

{ #category : 'applying' }
PharoMcpClassState >> installOver: anEarlierState [

	anEarlierState name = name
		ifTrue: [ self install ]
		ifFalse: [ (PharoMcpNames classNamed: anEarlierState name) rename: name ]
]

{ #category : 'private' }
PharoMcpClassState >> isObsoleteName: aName [

	^ aName beginsWith: 'AnObsolete'
]

{ #category : 'accessing' }
PharoMcpClassState >> isTrait [

	^ isTrait
]

{ #category : 'accessing' }
PharoMcpClassState >> layout [

	^ layout
]

{ #category : 'accessing' }
PharoMcpClassState >> layout: aName [

	layout := aName
]

{ #category : 'accessing' }
PharoMcpClassState >> name [

	^ name
]

{ #category : 'accessing' }
PharoMcpClassState >> name: aString [

	name := aString
]

{ #category : 'testing' }
PharoMcpClassState >> names: aClassName [
	"Answer whether I may mention that class."

	| mentions |
	(superclass = aClassName or: [ pools includes: aClassName ]) ifTrue: [ ^ true ].
	mentions := [ :text | text isNotNil and: [ text isSymbol not and: [ text includesSubstring: aClassName ] ] ].
	^ (mentions value: traits) or: [ (mentions value: classTraits) or: [
		  (slots anySatisfy: mentions) or: [ (classSlots anySatisfy: mentions) or: [ classVariables anySatisfy: mentions ] ] ] ]
]

{ #category : 'accessing' }
PharoMcpClassState >> namesNotIn: aStateOrNil [

	^ self definedNames copyWithoutAll: (aStateOrNil ifNil: [ #(  ) ] ifNotNil: [ aStateOrNil definedNames ])
]

{ #category : 'private' }
PharoMcpClassState >> ownSlotsOf: aBehavior [
	"Pharo takes a trait's slot for a local one if the composition renames it."

	| names |
	aBehavior hasTraitComposition ifFalse: [ ^ aBehavior localSlots ].
	names := aBehavior traitComposition slots collect: [ :each | each name ].
	^ aBehavior localSlots reject: [ :each | names includes: each name ]
]

{ #category : 'accessing' }
PharoMcpClassState >> package [

	^ package
]

{ #category : 'accessing' }
PharoMcpClassState >> package: aName [

	package := aName
]

{ #category : 'accessing' }
PharoMcpClassState >> pools [

	^ pools
]

{ #category : 'applying' }
PharoMcpClassState >> remove [

	(PharoMcpNames classNamed: name) removeFromSystem
]

{ #category : 'initialization' }
PharoMcpClassState >> setClass: aClass [

	name := aClass name.
	superclass := aClass superclass ifNotNil: [ :class | class name ].
	isTrait := aClass isTrait.
	layout := aClass classLayout class name.
	slots := self describeVariables: (self ownSlotsOf: aClass).
	classSlots := self describeVariables: (self ownSlotsOf: aClass classSide).
	classVariables := (self describeVariables: aClass classVariables) sorted.
	pools := aClass sharedPools asArray collect: [ :each | each isBehavior ifTrue: [ each name ] ifFalse: [ Smalltalk globals keyAtIdentityValue: each ] ].
	traits := self describeTraitsOf: aClass.
	classTraits := self describeTraitsOf: aClass classSide.
	package := aClass package name.
	tag := aClass packageTag ifNotNil: [ :packageTag | packageTag isRoot ifFalse: [ packageTag name ] ]
]

{ #category : 'accessing' }
PharoMcpClassState >> slots [

	^ slots
]

{ #category : 'accessing' }
PharoMcpClassState >> slots: definitions [

	slots := definitions
]

{ #category : 'accessing' }
PharoMcpClassState >> subject [

	^ 'class ' , name
]

{ #category : 'accessing' }
PharoMcpClassState >> superclass [

	^ superclass
]

{ #category : 'accessing' }
PharoMcpClassState >> superclass: aName [

	superclass := aName
]

{ #category : 'accessing' }
PharoMcpClassState >> tag: aNameOrNil [

	tag := aNameOrNil
]

{ #category : 'accessing' }
PharoMcpClassState >> traitNames: names [

	traits := names ifEmpty: [ nil ] ifNotEmpty: [ ' + ' join: names ].
	classTraits := names ifEmpty: [ nil ] ifNotEmpty: [ ' + ' join: (names collect: [ :each | each , ' classTrait' ]) ]
]

{ #category : 'private' }
PharoMcpClassState >> traitsFrom: aStringOrNil [

	^ (Smalltalk compiler evaluate: (aStringOrNil ifNil: [ '{}' ])) asTraitComposition
]

{ #category : 'private' }
PharoMcpClassState >> variableFrom: aDefinition [

	^ aDefinition first = $# ifTrue: [ Smalltalk compiler evaluate: aDefinition ] ifFalse: [ aDefinition asSymbol ]
]

{ #category : 'accessing' }
PharoMcpClassState >> variableNameIn: aDefinition [

	^ ((aDefinition withoutPrefix: '#') copyUpTo: Character space) asString
]
