"
I test that objects outlive the load of other definitions of their classes.
"
Class {
	#name : 'PharoMcpUpgradeTest',
	#superclass : 'PharoMcpCodeTestCase',
	#instVars : [
		'old',
		'upgrade'
	],
	#category : 'PharoMcp-Tests-Core',
	#package : 'PharoMcp-Tests',
	#tag : 'Core'
}

{ #category : 'running' }
PharoMcpUpgradeTest >> setUp [
	"Make the new build, take its snapshot, and put an old build in its place."

	| snapshot |
	super setUp.
	(self defineJar: #( lid labels )) compile: 'initialize labels := OrderedCollection new'.
	snapshot := (MCPackage named: self packageName) snapshot.
	self jar removeFromSystem.
	old := (Smalltalk classInstaller make: [ :builder |
		        builder name: #SamplePot; slots: #( lid weight ); sharedVariables: { #Count asClassVariable }; package: self packageName ]) new.
	old instVarNamed: #lid put: #tight; instVarNamed: #weight put: 3.
	old class classVarNamed: #Count put: 5.
	upgrade := PharoMcpUpgrade new.
	upgrade load: snapshot into: (MCPackage named: self packageName) renaming: { #SamplePot -> #SampleJar }
]

{ #category : 'tests' }
PharoMcpUpgradeTest >> testANewSlotIsInitialized [

	self assert: (old instVarNamed: #labels) equals: OrderedCollection new
]

{ #category : 'tests' }
PharoMcpUpgradeTest >> testARenamedClassKeepsItsInstances [

	self assert: old class identicalTo: self jar.
	self assert: (old instVarNamed: #lid) equals: #tight
]

{ #category : 'tests' }
PharoMcpUpgradeTest >> testDroppedValuesCanBeAskedFor [

	| found |
	found := OrderedCollection new.
	upgrade droppedSlot: #weight of: self jar do: [ :object :value | found add: object; add: value ].
	upgrade classVariable: #Count of: self jar do: [ :value | found add: value ].
	self assert: found asArray equals: { old. 3. 5 }
]
