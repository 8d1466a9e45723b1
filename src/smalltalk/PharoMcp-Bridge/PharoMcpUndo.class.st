"
I revert some changes, the last first. I can first check that no later change depends on them.
"
Class {
	#name : 'PharoMcpUndo',
	#superclass : 'Object',
	#instVars : [
		'changes',
		'isRedo'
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
PharoMcpUndo >> classesAffectedBy: aClassChange [

	| class users |
	class := PharoMcpNames classNamed: (aClassChange before ifNil: [ ^ #(  ) ]) name ifAbsent: [ ^ #(  ) ].
	users := class isPool
		         ifTrue: [ Smalltalk globals allClasses asArray select: [ :each | each sharedPools includes: class ] ]
		         ifFalse: [ #(  ) ].
	^ { class } , users flatCollect: [ :each | each withAllSubclasses ] as: Array
]

{ #category : 'private' }
PharoMcpUndo >> does: later need: aClassChange [

	| class names method user |
	class := PharoMcpNames classNamed: aClassChange after name ifAbsent: [ ^ false ].
	later kind = #class ifTrue: [
		user := PharoMcpNames classNamed: later after name.
		^ aClassChange before isNil and: [
			  user superclass == class or: [ (user sharedPools includes: class) or: [
				  class isTrait and: [ (class users includes: user) or: [ class classSide users includes: user classSide ] ] ] ] ] ].
	later kind = #comment ifTrue: [ ^ aClassChange before isNil and: [ later after className = class name and: [ later after text notEmpty ] ] ].
	later kind = #method ifFalse: [ ^ false ].
	method := later after method.
	user := method methodClass instanceSide.
	(aClassChange before isNil and: [ user == class ]) ifTrue: [ ^ true ].
	names := self namesLostByReverting: aClassChange.
	(user withAllSuperclasses anySatisfy: [ :each | each == class or: [ (each sharedPools includes: class) or: [ each allTraits includes: class ] ] ])
		ifFalse: [ names := names intersection: { class name } ].
	^ method ast variableNodes anySatisfy: [ :each | each variable isLocalVariable not and: [ names includes: each name ] ]
]

{ #category : 'private' }
PharoMcpUndo >> isCompilerWorking [

	^ [ (Smalltalk compiler evaluate: '| a | a := { 3. ''four'' }. [ :b | a first + b size ] value: a last') = 7 ]
		  on: Error
		  do: [ :error | error return: false ]
]

{ #category : 'initialization' }
PharoMcpUndo >> isRedo: aBoolean [

	isRedo := aBoolean
]

{ #category : 'private' }
PharoMcpUndo >> isStale: aMethod [
	"Answer whether aMethod holds a variable other than the one that the name now means."

	aMethod withAllBlocksDo: [ :code |
		code literals do: [ :each |
			(each isVariableBinding and: [ each key isSymbol and: [ (aMethod methodClass bindingOf: each key) ~~ each ] ]) ifTrue: [ ^ true ] ] ].
	^ false
]

{ #category : 'private' }
PharoMcpUndo >> mendCompiler [
	"If my changes broke the compiler, put back the methods that they replaced, as those were compiled. Leave the rest to do."

	| replacements |
	replacements := changes select: [ :each | each replacedMethod isNotNil ].
	(replacements isEmpty or: [ self isCompilerWorking ]) ifTrue: [ ^ self ].
	replacements reverseDo: [ :each |
		each isCurrent ifTrue: [
			PharoMcpBridge default recorder putBack: each.
			changes := changes reject: [ :other | other == each ].
			self isCompilerWorking ifTrue: [ ^ self ] ] ]
]

{ #category : 'private' }
PharoMcpUndo >> namesLostByReverting: aClassChange [

	| lostPools |
	lostPools := aClassChange after pools copyWithoutAll: (aClassChange before ifNil: [ #(  ) ] ifNotNil: [ :state | state pools ]).
	^ (aClassChange after namesNotIn: aClassChange before) , (lostPools
		   flatCollect: [ :each | (PharoMcpNames classNamed: each ifAbsent: [ nil ]) ifNil: [ #(  ) ] ifNotNil: [ :pool | pool classVarNames ] ]
		   as: Array)
]

{ #category : 'private' }
PharoMcpUndo >> rebind [
	"A method that was compiled before a class, a pool or a variable came back is bound to something else, so recompile it."

	| classes |
	classes := IdentitySet new.
	changes do: [ :each |
		each kind = #class ifTrue: [ classes addAll: (self classesAffectedBy: each) ].
		(each kind = #method and: [ each before isNotNil ]) ifTrue: [
			each before method ifNotNil: [ :method |
				(PharoMcpPlatform usesUndeclared: method) ifTrue: [ method recompile ] ] ] ].
	classes do: [ :class |
		class localMethods , class classSide localMethods do: [ :each | (self isStale: each) ifTrue: [ each recompile ] ] ]
]

{ #category : 'private' }
PharoMcpUndo >> rebindAfterReverting: aRename [
	"Renaming keeps a class's binding, so what was compiled under the other name is now bound wrongly. A redo leaves that as the rename itself had."

	| restored vacated class |
	restored := aRename before name.
	vacated := aRename after name.
	class := PharoMcpNames classNamed: restored.
	((isRedo == true ifTrue: [ #(  ) ] ifFalse: [ class usingMethods ]) select: [ :method | method ast variableNodes anySatisfy: [ :each | each name = vacated ] ])
		, (PharoMcpPlatform usersOfUndeclared: restored) do: [ :each | each recompile ]
]

{ #category : 'private' }
PharoMcpUndo >> refuse: reason [

	PharoMcpRefusal signal: 'Nothing was undone: ' , reason , '. Undo the later change first.'
]

{ #category : 'undoing' }
PharoMcpUndo >> revert [

	self revertUnder: #(  )
]

{ #category : 'private' }
PharoMcpUndo >> revertChecking: aBlock [

	changes reverseDo: [ :each |
		((aBlock value: each) and: [ (each kind = #package and: [ each before isNil and: [ each after isEmpty not ] ]) not ])
			ifTrue: [ each inverse apply ].
		(each kind = #class and: [ each isRename ]) ifTrue: [ self rebindAfterReverting: each ] ].
	self rebind
]

{ #category : 'reverting' }
PharoMcpUndo >> revertUnder: laterSets [
	"The person takes no lock, and may have changed meanwhile what I revert. That edit stands, as if mine had never been."

	| later |
	self mendCompiler.
	later := laterSets inject: #(  ) into: [ :all :each | all , each changes ].
	self revertChecking: [ :change |
		later
			detect: [ :each | change after isNotNil and: [ each before = change after and: [ each isRename not and: [ change isRename not ] ] ] ]
			ifFound: [ :each |
				each setBefore: change before after: each after.
				false ]
			ifNone: [ true ] ]
]

{ #category : 'undoing' }
PharoMcpUndo >> revertUnlessBuiltOnBy: laterSets [
	"What comes before a rename can only be checked once the rename is reverted. The rest is not checked again, since reverting can change it: Pharo writes `initialize` into a class with certain slots."

	| isPastRename |
	isPastRename := false.
	self mendCompiler; checkStates; checkDependentsIn: laterSets.
	self revertChecking: [ :change |
		isPastRename ifTrue: [ self check: change ].
		change isRename ifTrue: [ isPastRename := true ].
		true ]
]

{ #category : 'initialization' }
PharoMcpUndo >> setChanges: anArray [

	changes := anArray
]
