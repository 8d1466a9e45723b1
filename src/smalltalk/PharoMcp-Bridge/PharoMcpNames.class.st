"
I find classes and packages by name, and refuse an unknown name with the nearest real ones.

	PharoMcpNames classNamed: 'Point class'
"
Class {
	#name : 'PharoMcpNames',
	#superclass : 'Object',
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'finding' }
PharoMcpNames class >> classNamed: aString [

	^ self classNamed: aString ifAbsent: [
		  PharoMcpRefusal noSuch: 'class' named: (aString withoutSuffix: ' class') among: Smalltalk globals classAndTraitNames ]
]

{ #category : 'finding' }
PharoMcpNames class >> classNamed: aString ifAbsent: aBlock [

	| global |
	#( ' class' ' classTrait' ) do: [ :suffix |
		(aString endsWith: suffix) ifTrue: [
			^ (self classNamed: (aString allButLast: suffix size) ifAbsent: [ ^ aBlock value ]) classSide ] ].
	global := Smalltalk globals at: aString asSymbol ifAbsent: [ nil ].
	^ (global class isMeta and: [ global isBehavior ]) ifTrue: [ global ] ifFalse: [ aBlock value ]
]

{ #category : 'describing' }
PharoMcpNames class >> describeMethod: aMethod [

	^ aMethod methodClass name , '>>' , aMethod selector
]

{ #category : 'describing' }
PharoMcpNames class >> describeMethods: someMethods [

	| names |
	names := (someMethods collect: [ :each | self describeMethod: each ] as: Set) sorted.
	^ names size <= 8
		  ifTrue: [ ', ' join: names ]
		  ifFalse: [ (', ' join: (names first: 8)) , ' and ' , (names size - 8) printString , ' more' ]
]

{ #category : 'finding' }
PharoMcpNames class >> localMethod: aSelector in: aClassName [
	"Answer nil if there is no such class or method, or if the method comes from a trait."

	| class method |
	class := self classNamed: aClassName ifAbsent: [ ^ nil ].
	method := class compiledMethodAt: aSelector asSymbol ifAbsent: [ ^ nil ].
	^ method isFromTrait ifFalse: [ method ]
]

{ #category : 'finding' }
PharoMcpNames class >> packageNamed: aString [

	| names packages |
	packages := self packagesMatching: aString.
	packages size = 1 ifTrue: [ ^ packages first ].
	names := (packages first: (packages size min: 8)) collect: [ :each | each name ].
	^ PharoMcpRefusal signal: 'This takes one package, and ' , aString , ' matches ' , packages size printString , ': ' , (', ' join: names)
		  , (packages size > 8 ifTrue: [ ' and more.' ] ifFalse: [ '.' ])
]

{ #category : 'finding' }
PharoMcpNames class >> packagesMatching: aString [
	"Answer at least one, in order. A star stands for any text, and with one the case of letters does not count."

	| packages found |
	packages := PharoMcpPlatform packages asArray.
	found := packages select: [ :each | each name = aString ].
	(found isEmpty and: [ (aString includes: $*) and: [ (aString includes: $#) not ] ]) ifTrue: [
		found := packages select: [ :each | aString match: each name ] ].
	found ifEmpty: [ PharoMcpRefusal noSuch: 'package' named: aString among: (packages collect: [ :each | each name ]) ].
	^ found sorted: [ :a :b | a name <= b name ]
]
