"
I work around faults in Pharo itself. Each method says which.
"
Class {
	#name : 'PharoMcpWorkarounds',
	#superclass : 'Object',
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'code' }
PharoMcpWorkarounds class >> finishAddingClass [
	"A class made under a name that was undeclared is missing from Pharo's cached list of classes, and so from senders."

	Smalltalk globals flushClassNameCache
]

{ #category : 'system' }
PharoMcpWorkarounds class >> finishFailedSave [
	"Send this from an exception handler. After a failed save, Pharo 12 asks for a debugger and 14 raises the error,
	both before they run the deferred actions, which bring the guards back."

	<wants: 'SessionManager>>snapshot:andQuit:'>
	| save callee |
	save := SessionManager compiledMethodAt: #snapshot:andQuit: ifAbsent: [ ^ self ].
	callee := thisContext findContextSuchThat: [ :each | each sender isNotNil and: [ each sender method == save ] ].
	(callee isNil or: [ callee selector == #executeDeferredStartupActions: ]) ifFalse: [
		SessionManager default currentSession executeDeferredStartupActions: false ]
]

{ #category : 'code' }
PharoMcpWorkarounds class >> finishMoving: aClass outOf: aPackageName [
	"A class that is reshaped and moved in one go stays in its old tag too."

	(PharoMcpPlatform packages detect: [ :each | each name = aPackageName ] ifNone: [ ^ self ]) tags asArray do: [ :tag |
		(tag ~~ aClass packageTag and: [ tag classes anySatisfy: [ :each | each == aClass ] ]) ifTrue: [
			tag classes rehash.
			tag removeClass: aClass ] ]
]

{ #category : 'code' }
PharoMcpWorkarounds class >> finishRemoving: aClass named: aName [
	"The users of a removed class find a new one of that name through its binding, which Pharo lists as undeclared.
	But if the class got its name by a rename, an older binding may be listed already, and they keep the obsolete class."

	| listed |
	listed := (Smalltalk globals at: #Undeclared ifAbsent: [ ^ self ]) associationAt: aName ifAbsent: [ ^ self ].
	listed value == aClass ifTrue: [ ^ self ].
	listed value: aClass.
	GlobalVariable allInstances do: [ :each |
		(each key == aName and: [ each value == aClass ]) ifTrue: [ each becomeForward: listed copyHash: false ] ]
]

{ #category : 'code' }
PharoMcpWorkarounds class >> finishRemovingTrait: aTrait [
	"Pharo removes the users of a trait from a set while it iterates over that set, and so skips some.
	Those still use the obsolete trait, which no longer lists them."

	| classes |
	classes := Smalltalk globals allClassesAndTraits asArray.
	#( #instanceSide #classSide ) do: [ :side |
		| trait |
		trait := aTrait perform: side.
		(classes collect: side) do: [ :each |
			(each hasTraitComposition and: [ each traitComposition traits includes: trait ]) ifTrue: [ each removeFromComposition: trait ] ] ]
]

{ #category : 'classes' }
PharoMcpWorkarounds class >> finishReshapingTrait: aTrait [
	"Pharo rebuilds the users of a trait while it iterates over them, and so skips some. Those keep the slots that the trait had."

	aTrait users asArray do: [ :user |
		| class |
		class := user instanceSide.
		self withoutObsoletePoolsIn: class withAllSubclasses asArray do: [ class classInstaller update: class to: [ :builder |  ] ].
		class isTrait ifTrue: [ self finishReshapingTrait: class ] ]
]

{ #category : 'code' }
PharoMcpWorkarounds class >> forgetUndeclaredUsesIn: aRemovedClass [
	"Declaring a name recompiles the methods that waited for it. For a removed class's copy of a trait's method, that fails if the trait has lost it."

	aRemovedClass methodDict values , aRemovedClass classSide methodDict values do: [ :method |
		method allLiterals do: [ :each |
			(each isVariableBinding and: [ each respondsTo: #registeredMethods ]) ifTrue: [ each registeredMethods remove: method ifAbsent: [  ] ] ] ]
]

{ #category : 'code' }
PharoMcpWorkarounds class >> keepProtocols: methodsWithProtocols [
	"When a trait's method is compiled into another protocol, Pharo takes along the methods that override it, and announces nothing of that."

	methodsWithProtocols do: [ :each |
		each key protocolName = each value ifFalse: [
			PharoMcpPlatform codeAnnouncer suspendAllWhile: [ each key methodClass classify: each key selector under: each value ] ] ]
]

{ #category : 'code' }
PharoMcpWorkarounds class >> keepProtocolsUnder: aTrait during: aBlock [
	"Rebuilding a trait and its users can leave a method that overrides one of the trait's in that one's protocol, unannounced."

	| users before result |
	users := OrderedCollection with: aTrait.
	before := OrderedCollection new.
	[ users isEmpty ] whileFalse: [
		users removeFirst users do: [ :user |
			user isTrait ifTrue: [ users add: user ].
			user withAllSubclasses do: [ :class |
				class localMethods , class classSide localMethods do: [ :each | before add: { each methodClass. each selector. each protocolName } ] ] ] ].
	result := aBlock value.
	self keepProtocols: (before select: [ :each | each first includesLocalSelector: each second ] thenCollect: [ :each | each first >> each second -> each third ]).
	^ result
]

{ #category : 'code' }
PharoMcpWorkarounds class >> overridesOf: aSelector in: aBehavior [
	"Answer each method that overrides that one of a trait, with its protocol. A trait comes before its users."

	aBehavior isTrait ifFalse: [ ^ #(  ) ].
	^ aBehavior users asArray flatCollect: [ :user |
		  ((user includesLocalSelector: aSelector) ifTrue: [ { user >> aSelector -> (user >> aSelector) protocolName } ] ifFalse: [ #(  ) ])
		  , (self overridesOf: aSelector in: user) ]
]

{ #category : 'refactoring' }
PharoMcpWorkarounds class >> withWorkingFormatter: aBlock [
	"Some builds leave one setting of the formatter nil, and it then fails on any method with a comment."

	| settings |
	settings := (Smalltalk globals at: #EFFormatter ifAbsent: [ ^ aBlock value ]) defaultPrettyPrintContext.
	((settings respondsTo: #numberOfNewLinesAfterMethodSignatureWithMethodComment) and: [
		 settings numberOfNewLinesAfterMethodSignatureWithMethodComment isNil ]) ifFalse: [ ^ aBlock value ].
	settings numberOfNewLinesAfterMethodSignatureWithMethodComment: 1.
	^ aBlock ensure: [ settings numberOfNewLinesAfterMethodSignatureWithMethodComment: nil ]
]

{ #category : 'classes' }
PharoMcpWorkarounds class >> withoutObsoletePoolsIn: classes do: aBlock [
	"To rebuild a class that still has a removed pool, Pharo asks whether to make that pool."

	| saved |
	saved := classes select: [ :each | each sharedPools anySatisfy: [ :pool | pool isObsolete ] ] thenCollect: [ :each | each -> each sharedPools ].
	saved do: [ :each | each key sharedPools: (each value reject: [ :pool | pool isObsolete ]) ].
	^ aBlock ensure: [ saved do: [ :each | each key sharedPools: each value ] ]
]
