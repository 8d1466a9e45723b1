"
I load this build of the bridge over another one, and keep the objects that the other left in the image. `boot.st` loads me alone first, so I must name no other class of the bridge.

When you change the bridge:
- A new class needs nothing.
- A new instance variable gets, in existing instances, the value that `initialize` gives it.
- A renamed class needs a line in `renamedClasses`.
- Anything else needs a step in `PharoMcpMigration`, which can ask me for the values of the variables that the load dropped.
"
Class {
	#name : 'PharoMcpUpgrade',
	#superclass : 'Object',
	#instVars : [
		'classVariables',
		'droppedSlots',
		'addedSlots'
	],
	#classVars : [
		'Unfinished'
	],
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'loading' }
PharoMcpUpgrade class >> load: aSnapshot [
	"If the load fails, keep what was remembered for the next attempt."

	Unfinished ifNil: [ Unfinished := self new ].
	Unfinished load: aSnapshot into: (MCPackage named: self package name) renaming: self renamedClasses.
	(Smalltalk globals at: #PharoMcpMigration) runAfter: Unfinished.
	Unfinished := nil
]

{ #category : 'accessing' }
PharoMcpUpgrade class >> renamedClasses [
	"Answer old name -> new name, oldest first."

	^ {
		  #PharoMcpBorrowedUI -> #PharoMcpUIWorker.
		  #PharoMcpCamera -> #PharoMcpScreenshot.
		  #PharoMcpDebugService -> #PharoMcpDebuggingService.
		  #PharoMcpInbox -> #PharoMcpQueue.
		  #PharoMcpIntent -> #PharoMcpCodeAnalysis.
		  #PharoMcpLayoutKeeper -> #PharoMcpFormatPreserver.
		  #PharoMcpOfferingService -> #PharoMcpCustomService.
		  #PharoMcpPackageService -> #PharoMcpProjectService.
		  #PharoMcpShelvedTool -> #PharoMcpRegistryEntry.
		  #PharoMcpSite -> #PharoMcpCodeLocation.
		  #PharoMcpTest -> #PharoMcpTestRunner.
		  #PharoMcpToolShelf -> #PharoMcpRegistry.
		  #PharoMcpVariable -> #PharoMcpWorkspaceVariable }
]

{ #category : 'old values' }
PharoMcpUpgrade >> classVariable: aName of: aClass do: aBlock [
	"Give aBlock the value that the variable had before the load, if it had one."

	(classVariables at: aClass name -> aName ifAbsent: [ nil ]) ifNotNil: aBlock
]

{ #category : 'old values' }
PharoMcpUpgrade >> droppedSlot: aName of: aClass do: aBlock [
	"Give aBlock each instance that lost this slot in the load, and the value that it had."

	(droppedSlots at: aClass name -> aName ifAbsent: [ #(  ) ]) do: [ :each | aBlock value: each key value: each value ]
]

{ #category : 'private' }
PharoMcpUpgrade >> forgettingUndeclaredDuring: aBlock [
	"Halfway through a load, old methods name variables that are gone. Pharo would keep those names, with their values."

	| undeclared before |
	undeclared := Smalltalk globals at: #Undeclared ifAbsent: [ ^ aBlock value ].
	before := undeclared keys.
	aBlock value.
	(undeclared keys copyWithoutAll: before) do: [ :each | undeclared removeKey: each ifAbsent: [  ] ]
]

{ #category : 'initialization' }
PharoMcpUpgrade >> initialize [

	super initialize.
	classVariables := Dictionary new.
	droppedSlots := Dictionary new.
	addedSlots := Set new
]

{ #category : 'private' }
PharoMcpUpgrade >> initializeSlot: aName in: aClass [

	aClass allSubInstances do: [ :each |
		(each instVarNamed: aName) ifNil: [ each instVarNamed: aName put: (each class basicNew initialize; instVarNamed: aName) ] ]
]

{ #category : 'loading' }
PharoMcpUpgrade >> load: aSnapshot into: anMCPackage renaming: renames [

	self forgettingUndeclaredDuring: [
		renames do: [ :each | self rename: each key to: each value ].
		aSnapshot definitions do: [ :each |
			each isClassDefinition ifTrue: [ Smalltalk globals at: each className ifPresent: [ :class | self remember: class before: each ] ] ].
		MCPackageLoader updatePackage: anMCPackage withSnapshot: aSnapshot ].
	addedSlots do: [ :each | self initializeSlot: each value in: (Smalltalk globals at: each key) ]
]

{ #category : 'private' }
PharoMcpUpgrade >> remember: aClass before: aDefinition [

	| newSlots |
	aClass classPool keysAndValuesDo: [ :name :value | classVariables at: aClass name -> name put: value ].
	newSlots := aDefinition instVarNames collect: [ :each | each asSymbol ].
	(newSlots copyWithoutAll: aClass instVarNames) do: [ :name | addedSlots add: aClass name -> name ].
	(aClass instVarNames copyWithoutAll: newSlots) do: [ :name |
		droppedSlots at: aClass name -> name put: (aClass allSubInstances collect: [ :each | each -> (each instVarNamed: name) ]) ]
]

{ #category : 'private' }
PharoMcpUpgrade >> rename: oldName to: newName [

	(Smalltalk globals includesKey: newName) ifFalse: [ Smalltalk globals at: oldName ifPresent: [ :class | class rename: newName ] ]
]
