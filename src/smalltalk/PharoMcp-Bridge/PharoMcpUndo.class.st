"
I revert some changes, the last first. I can first check that no later change depends on them.
"
Class {
	#name : 'PharoMcpUndo',
	#superclass : 'Object',
	#instVars : [
		'changes'
	],
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'instance creation' }
PharoMcpUndo class >> of: someChanges [

	^ self new setChanges: someChanges asArray
]

{ #category : 'private' }
PharoMcpUndo >> check: aChange [

	aChange isCurrent ifFalse: [ self refuse: aChange subject , ' was changed since' ]
]

{ #category : 'private' }
PharoMcpUndo >> checkDependentsIn: laterSets [

	| vanishing |
	vanishing := changes select: [ :each | each kind = #class and: [ each after isNotNil ] ].
	vanishing ifEmpty: [ ^ self ].
	laterSets do: [ :set |
		set changes do: [ :later |
			(later after isNotNil and: [ later isCurrent and: [ vanishing anySatisfy: [ :each | self does: later need: each ] ] ])
				ifTrue: [ self refuse: later subject , ' of change set ' , set id printString , ' needs it' ] ] ]
]

{ #category : 'private' }
PharoMcpUndo >> checkStates [

	| seen |
	seen := Set new.
	changes reverseDo: [ :each |
		(seen includes: each subject) ifFalse: [ self check: each ].
		seen add: each subject.
		each isRename ifTrue: [ ^ self ] ]
]

{ #category : 'private' }
PharoMcpUndo >> does: later need: aClassChange [

	| class names method |
	class := PharoMcpNames classNamed: aClassChange after name ifAbsent: [ ^ false ].
	names := aClassChange after namesNotIn: aClassChange before.
	later kind = #class ifTrue: [
		^ aClassChange before isNil and: [ (class isTrait ifTrue: [ class users ] ifFalse: [ class subclasses ]) anySatisfy: [ :each | each name = later after name ] ] ].
	later kind = #method ifFalse: [ ^ false ].
	method := later after method.
	(aClassChange before isNil and: [ method methodClass instanceSide == class ]) ifTrue: [ ^ true ].
	(method methodClass instanceSide includesBehavior: class) ifFalse: [ names := names intersection: { class name } ].
	^ method ast variableNodes anySatisfy: [ :each | each variable isLocalVariable not and: [ names includes: each name ] ]
]

{ #category : 'private' }
PharoMcpUndo >> rebind [
	"A method that was restored before a class that it names has that name as an undeclared variable, so recompile it."

	changes do: [ :each |
		(each kind = #method and: [ each before isNotNil ]) ifTrue: [
			each before method ifNotNil: [ :method |
				(PharoMcpPlatform usesUndeclared: method) ifTrue: [ method recompile ] ] ] ]
]

{ #category : 'private' }
PharoMcpUndo >> rebindAfterReverting: aRename [
	"Renaming keeps a class's binding, so what was compiled under the other name is now bound wrongly."

	| restored vacated class |
	restored := aRename before name.
	vacated := aRename after name.
	class := PharoMcpNames classNamed: restored.
	(class usingMethods select: [ :method | method ast variableNodes anySatisfy: [ :each | each name = vacated ] ])
		, (PharoMcpPlatform usersOfUndeclared: restored) do: [ :each | each recompile ]
]

{ #category : 'private' }
PharoMcpUndo >> refuse: reason [

	PharoMcpRefusal signal: 'Nothing was undone: ' , reason , '. Undo the later change first.'
]

{ #category : 'undoing' }
PharoMcpUndo >> revert [

	self revertChecking: [ :change |  ]
]

{ #category : 'private' }
PharoMcpUndo >> revertChecking: aBlock [

	changes reverseDo: [ :each |
		aBlock value: each.
		(each kind = #package and: [ each before isNil and: [ each after isEmpty not ] ])
			ifFalse: [ each inverse apply ].
		(each kind = #class and: [ each isRename ]) ifTrue: [ self rebindAfterReverting: each ] ].
	self rebind
]

{ #category : 'undoing' }
PharoMcpUndo >> revertUnlessBuiltOnBy: laterSets [
	"What comes before a rename can only be checked once the rename is reverted."

	self checkStates; checkDependentsIn: laterSets.
	self revertChecking: [ :change | self check: change ]
]

{ #category : 'initialization' }
PharoMcpUndo >> setChanges: anArray [

	changes := anArray
]
