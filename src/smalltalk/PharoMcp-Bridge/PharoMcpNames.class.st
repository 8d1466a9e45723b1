"
I find classes and packages by name, and refuse an unknown name with the nearest real ones.

	PharoMcpNames classNamed: 'Point class'
"
Class {
	#name : 'PharoMcpNames',
	#superclass : 'Object',
	#category : 'PharoMcp-Bridge-Support',
	#package : 'PharoMcp-Bridge',
	#tag : 'Support'
}

{ #category : 'finding' }
PharoMcpNames class >> classNamed: aString [

	| global |
	#( ' class' ' classTrait' ) do: [ :suffix |
		(aString endsWith: suffix) ifTrue: [ ^ (self classNamed: (aString allButLast: suffix size)) classSide ] ].
	global := Smalltalk globals at: aString asSymbol ifAbsent: [ nil ].
	(global class isMeta and: [ global isBehavior ]) ifTrue: [ ^ global ].
	^ PharoMcpRefusal noSuch: 'class' named: aString among: Smalltalk globals classAndTraitNames
]

{ #category : 'finding' }
PharoMcpNames class >> packageNamed: aString [

	| packages |
	packages := PharoMcpPlatform packages.
	^ packages
		  detect: [ :each | each name = aString ]
		  ifNone: [ PharoMcpRefusal noSuch: 'package' named: aString among: (packages collect: [ :each | each name ]) ]
]
