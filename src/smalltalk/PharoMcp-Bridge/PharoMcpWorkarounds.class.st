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
