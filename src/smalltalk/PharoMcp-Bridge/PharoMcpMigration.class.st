"
I bring the objects of an earlier bridge up to date, after a `PharoMcpUpgrade` has loaded this one. Each method with the pragma `<migration: n>` is a step, and they run in the order of their numbers. Every step runs at every upgrade, so it must do nothing where there is nothing to do.
"
Class {
	#name : 'PharoMcpMigration',
	#superclass : 'Object',
	#instVars : [
		'upgrade'
	],
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'running' }
PharoMcpMigration class >> runAfter: anUpgrade [

	| migration |
	migration := self new setUpgrade: anUpgrade.
	((Pragma allNamed: #migration: in: self) sorted: [ :a :b | a arguments first <= b arguments first ]) do: [ :each |
		migration perform: each methodSelector ]
]

{ #category : 'steps' }
PharoMcpMigration >> makeCodeStates [
	"In version 0.1 a change had a kind, and its states were dictionaries."

	<migration: 3>
	upgrade droppedSlot: #kind of: PharoMcpChange do: [ :change :kind |
		| convert |
		convert := [ :state | state isDictionary ifTrue: [ (PharoMcpCodeState forKind: kind) fromJson: state ] ifFalse: [ state ] ].
		change setBefore: (convert value: change before) after: (convert value: change after) ]
]

{ #category : 'steps' }
PharoMcpMigration >> moveSingletonsIntoBridge [
	"Version 0.1 kept these in class variables."

	<migration: 2>
	| bridge |
	bridge := PharoMcpBridge default.
	{ #history -> PharoMcpHistory. #registry -> PharoMcpRegistry. #workspace -> PharoMcpWorkspace.
	  #debugSessions -> PharoMcpDebugSessions. #handles -> PharoMcpHandles } do: [ :each |
		upgrade classVariable: #Default of: each value do: [ :part | bridge instVarNamed: each key put: part ] ].
	upgrade classVariable: #Agreements of: PharoMcpProjectService do: [ :agreements | bridge agreements addAll: agreements ]
]

{ #category : 'initialization' }
PharoMcpMigration >> setUpgrade: anUpgrade [

	upgrade := anUpgrade
]

{ #category : 'steps' }
PharoMcpMigration >> tidyTags [

	<migration: 1>
	| package |
	package := self class package.
	package definedClasses do: [ :each | PharoMcpWorkarounds finishMoving: each outOf: package name ].
	package removeEmptyTags
]
