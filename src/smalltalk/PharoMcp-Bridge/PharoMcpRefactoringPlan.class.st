"
I am what a refactoring would do. I hold the engine's changes, give their methods back the layout that they had, and describe them in the form of `PharoMcpChange`s.
"
Class {
	#name : 'PharoMcpRefactoringPlan',
	#superclass : 'Object',
	#instVars : [
		'root',
		'renamedSelector',
		'warnings',
		'methods',
		'classes',
		'others',
		'packages',
		'slots'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'instance creation' }
PharoMcpRefactoringPlan class >> of: aCompositeChange renaming: aSelectorOrNil warnings: someStrings [

	^ self new setRoot: aCompositeChange renaming: aSelectorOrNil warnings: someStrings
]

{ #category : 'applying' }
PharoMcpRefactoringPlan >> apply [

	| values |
	values := self slotValues.
	root execute.
	classes do: [ :each | self restoreSlotOrder: each after ].
	values do: [ :each | self restore: each value value named: each value key in: each key ]
]

{ #category : 'accessing' }
PharoMcpRefactoringPlan >> asJson [

	^ { #changes -> self changes. #others -> others asArray. #warnings -> warnings. #digest -> self digest } asDictionary
]

{ #category : 'accessing' }
PharoMcpRefactoringPlan >> changes [

	^ (self changesIn: classes) , (self changesIn: methods)
]

{ #category : 'private' }
PharoMcpRefactoringPlan >> changesIn: aDictionary [

	^ (aDictionary keys sorted collect: [ :each | aDictionary at: each ])
		  select: [ :each | each hasEffect ]
		  thenCollect: [ :each | each statesAsJson ]
]

{ #category : 'applying' }
PharoMcpRefactoringPlan >> checkIsWithin: packageNames [

	(packages reject: [ :each | packageNames includes: each ]) ifNotEmpty: [ :outside |
		PharoMcpRefusal signal: 'It would also have to change ' , (', ' join: outside sorted) , '. Add that to the packages.' ]
]

{ #category : 'accessing' }
PharoMcpRefactoringPlan >> digest [

	^ (SHA1 hashMessage: (PharoMcpJsonWriter toBytes: { self changes. others asArray. warnings })) hex
]

{ #category : 'private' }
PharoMcpRefactoringPlan >> isComposite: aChange [
	"A single change answers itself as its only part."

	^ (aChange changes identityIncludes: aChange) not
]

{ #category : 'private' }
PharoMcpRefactoringPlan >> method: aSelector of: aClass becomes: aState [

	| before |
	before := (aClass includesLocalSelector: aSelector) ifTrue: [ aClass >> aSelector ].
	before ifNotNil: [ packages add: before package name ].
	(before isNil and: [ renamedSelector isNil ]) ifTrue: [ packages add: aClass package name ].
	methods at: aClass name , '>>' , aSelector put: (PharoMcpChange from: (before ifNotNil: [ PharoMcpMethodState of: before ]) to: aState)
]

{ #category : 'reading' }
PharoMcpRefactoringPlan >> noteSlotsOf: aChange [
	"Remember each plain slot of the class, with the name that it will have."

	aChange changeClass localSlots do: [ :slot |
		| isRenamed |
		isRenamed := ((PharoMcpPlatform kindOfChange: aChange) beginsWith: 'Rename') and: [ slot name = aChange oldName asSymbol ].
		slot needsFullDefinition ifFalse: [
			slots add: aChange changeClass -> (slot name -> (isRenamed ifTrue: [ aChange newName asSymbol ] ifFalse: [ slot name ])) ] ]
]

{ #category : 'reading' }
PharoMcpRefactoringPlan >> read: aChange [

	| kind |
	kind := PharoMcpPlatform kindOfChange: aChange.
	kind = 'AddMethod' ifTrue: [ ^ self readMethod: aChange ].
	kind = 'RemoveMethod' ifTrue: [ ^ self method: aChange selector of: aChange changeClass becomes: nil ].
	kind = 'RenameClass' ifTrue: [ ^ (self stateOf: aChange changeClass) name: aChange newName ].
	(#( 'InstanceVariable' 'ClassVariable' ) anySatisfy: [ :each | kind endsWith: each ]) ifTrue: [ ^ self readVariable: aChange ].
	(self isComposite: aChange) ifFalse: [ others add: aChange changeString ]
]

{ #category : 'reading' }
PharoMcpRefactoringPlan >> readAllIn: aChange [

	(self isComposite: aChange) ifTrue: [ aChange changes do: [ :each | self read: each. self readAllIn: each ] ]
]

{ #category : 'reading' }
PharoMcpRefactoringPlan >> readMethod: aChange [

	| class original |
	class := aChange changeClass.
	original := class compiledMethodAt: (renamedSelector ifNil: [ aChange selector ]) ifAbsent: [ nil ].
	(class includesSelector: aChange selector) ifTrue: [ original := class >> aChange selector ].
	original ifNotNil: [
		aChange class: class protocol: aChange protocol source: (PharoMcpFormatPreserver layOut: aChange source like: original sourceCode) ].
	self method: aChange selector of: class becomes: (PharoMcpMethodState className: class name selector: aChange selector source: aChange source protocol: aChange protocol)
]

{ #category : 'reading' }
PharoMcpRefactoringPlan >> readVariable: aChange [

	| state |
	state := self stateOf: aChange changeClass instanceSide.
	((PharoMcpPlatform kindOfChange: aChange) endsWith: 'ClassVariable') ifTrue: [
		^ state classVariables: (self variables: state classVariables after: aChange) ].
	aChange changeClass isMeta
		ifTrue: [ state classSlots: (self variables: state classSlots after: aChange) ]
		ifFalse: [ state slots: (self variables: state slots after: aChange) ].
	self noteSlotsOf: aChange
]

{ #category : 'private' }
PharoMcpRefactoringPlan >> restore: aValue named: aName in: anObject [

	(anObject class hasSlotNamed: aName) ifTrue: [ anObject instVarNamed: aName put: aValue ]
]

{ #category : 'private' }
PharoMcpRefactoringPlan >> restoreSlotOrder: aState [
	"The engine renames a slot by adding one at the end."

	| actual |
	actual := PharoMcpClassState of: (PharoMcpNames classNamed: aState name).
	(actual slots = aState slots and: [ actual classSlots = aState classSlots ]) ifFalse: [ aState installOver: actual ]
]

{ #category : 'initialization' }
PharoMcpRefactoringPlan >> setRoot: aCompositeChange renaming: aSelectorOrNil warnings: someStrings [

	root := aCompositeChange.
	renamedSelector := aSelectorOrNil.
	warnings := someStrings.
	methods := Dictionary new.
	classes := Dictionary new.
	others := OrderedCollection new.
	packages := Set new.
	slots := OrderedCollection new.
	self readAllIn: root
]

{ #category : 'private' }
PharoMcpRefactoringPlan >> slotValues [
	"Pharo loses a value when its slot moves, so answer each as object -> (name -> value)."

	^ slots flatCollect: [ :each |
		  each key allSubInstances collect: [ :object | object -> (each value value -> (object instVarNamed: each value key)) ] ]
]

{ #category : 'private' }
PharoMcpRefactoringPlan >> stateOf: aClass [
	"Answer the state that aClass will have, for the caller to edit."

	packages add: aClass package name.
	^ (classes at: aClass name ifAbsentPut: [ PharoMcpChange from: (PharoMcpClassState of: aClass) to: (PharoMcpClassState of: aClass) ]) after
]

{ #category : 'reading' }
PharoMcpRefactoringPlan >> variables: names after: aChange [

	((PharoMcpPlatform kindOfChange: aChange) beginsWith: 'Add') ifTrue: [ ^ names copyWith: aChange variable ].
	((PharoMcpPlatform kindOfChange: aChange) beginsWith: 'Remove') ifTrue: [ ^ names reject: [ :each | each asString = aChange variable asString ] ].
	(names includes: aChange oldName asSymbol) ifFalse: [
		PharoMcpRefusal signal: aChange oldName , ' is a special slot, and Pharo would make it a plain one.' ].
	^ names collect: [ :each | each = aChange oldName asSymbol ifTrue: [ aChange newName ] ifFalse: [ each ] ]
]

{ #category : 'accessing' }
PharoMcpRefactoringPlan >> warnings [

	^ warnings
]
