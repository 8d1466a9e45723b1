"Installs a class that describes the code whose names start with a prefix, one fact on a line.
It asks Pharo alone, never the bridge. `factsOf` in code.ts says the same of the model."
| reader |
reader := (Object << #FactReader slots: { #prefix }; package: 'FactReader') install.
reader compile: 'read: aPrefix
	| packages classes |
	prefix := aPrefix.
	packages := self packageOrganizer packages select: [ :each | each name beginsWith: prefix ].
	classes := IdentitySet withAll: (packages flatCollect: [ :each | each definedClasses ] as: Array).
	1 to: 9 do: [ :number |
		#( Class Trait Pool ) do: [ :kind |
			Smalltalk globals at: (prefix , kind , number printString) asSymbol ifPresent: [ :each | classes add: each ] ] ].
	^ ''|'' join: (packages collect: [ :each | ''package '' , each name ] as: Array)
		, (classes asArray flatCollect: [ :class |
			{ self describeClass: class } , ((self methodsOf: class) collect: [ :each | self describeMethod: each ]) ])'.
reader compile: 'methodsOf: aClass
	"Pharo adds methods of its own to traits, and to classes with special slots."
	^ aClass methods , aClass classSide methods select: [ :each | each selector endsWith: prefix ]'.
reader compile: 'nameOf: aClass
	"A class that was removed or replaced can still be held by others."
	^ (Smalltalk globals at: aClass name asSymbol ifAbsent: [ nil ]) == aClass
		ifTrue: [ aClass name ]
		ifFalse: [ ''a stale '' , aClass name ]'.
reader compile: 'list: variables
	^ variables collect: [ :each | each needsFullDefinition ifTrue: [ each definitionString ] ifFalse: [ ''#'' , each name ] ] as: Array'.
reader compile: 'describeClass: aClass
	^ '', '' join: {
		(self nameOf: aClass) , '' under '' , (aClass superclass ifNil: [ ''nothing'' ] ifNotNil: [ self nameOf: aClass superclass ]).
		aClass classLayout class name.
		''slots '' , ('' '' join: (self list: aClass localSlots)).
		''class slots '' , ('' '' join: (self list: aClass classSide localSlots)).
		''variables '' , ('' '' join: (self list: aClass classVariables) sorted).
		''pools '' , ('' '' join: (aClass sharedPools collect: [ :each | self nameOf: each ])).
		''traits '' , (aClass hasTraitComposition ifTrue: [ aClass traitCompositionString copyWithoutAll: ''()'' ] ifFalse: [ '''' ]).
		''in '' , aClass package name , '' '' , (aClass packageTag isRoot ifTrue: [ ''untagged'' ] ifFalse: [ aClass packageTag name ]).
		''comment '' , (aClass hasComment ifTrue: [ aClass comment ] ifFalse: [ '''' ]) }'.
reader compile: 'describeMethod: aMethod
	| source subject |
	source := aMethod sourceCode collect: [ :each | (each = Character cr or: [ each = Character lf ]) ifTrue: [ Character space ] ifFalse: [ each ] ].
	subject := aMethod methodClass instanceSide name , (aMethod methodClass isMeta ifTrue: [ '' class>>'' ] ifFalse: [ ''>>'' ]) , source.
	aMethod isFromTrait ifTrue: [ ^ subject , '', from '' , (self nameOf: aMethod origin instanceSide) ].
	^ '', '' join: { subject. aMethod protocolName. ''in '' , aMethod package name. self bindingOf: (source copyAfterLast: Character space) in: aMethod }'.
reader compile: 'bindingOf: aName in: aMethod
	"Source can be right while the compiled method still reads a variable that is gone."
	| variable |
	variable := aMethod methodClass lookupVar: aName asSymbol.
	(variable isNil or: [ variable isUndeclaredVariable ]) ifTrue: [ ^ ''undeclared'' ].
	^ (variable isLiteralVariable ifTrue: [ aMethod literals identityIncludes: variable ] ifFalse: [ self does: aMethod read: variable ])
		ifTrue: [ ''bound'' ]
		ifFalse: [ ''bound to something else'' ]'.
reader compile: 'does: aMethod read: aSlot
	^ aSlot needsFullDefinition
		ifTrue: [ aMethod literals noneSatisfy: [ :each | each isVariableBinding and: [ each key = aSlot name ] ] ]
		ifFalse: [ aMethod readsField: aSlot index ]'
