"
I stand in for Pharo's set of the symbols made since the last save, while the bridge runs.

That set is empty for a moment when it grows. A request that looks a name up just then makes a second symbol of it, and from then on the variable or method of that name may not be found. I fill a larger set before I use it, and add one symbol at a time. Looking up never waits.
"
Class {
	#name : 'PharoMcpNewSymbols',
	#superclass : 'Collection',
	#instVars : [
		'symbols',
		'room',
		'lock'
	],
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'private' }
PharoMcpNewSymbols class >> current [

	^ Symbol classPool at: #NewSymbols ifAbsent: [ nil ]
]

{ #category : 'installing' }
PharoMcpNewSymbols class >> install [

	self current class == WeakSet ifTrue: [ Symbol classPool at: #NewSymbols put: (self new setSymbols: self current) ]
]

{ #category : 'installing' }
PharoMcpNewSymbols class >> uninstall [

	self current class == self ifTrue: [ Symbol classPool at: #NewSymbols put: self current symbols ]
]

{ #category : 'adding' }
PharoMcpNewSymbols >> add: aSymbol [
	"Answer the symbol to use, which another process may just have added."

	^ lock critical: [
		  (self like: aSymbol) ifNil: [
			  room = 0 ifTrue: [ self grow ].
			  room := room - 1.
			  symbols add: aSymbol ] ]
]

{ #category : 'enumerating' }
PharoMcpNewSymbols >> do: aBlock [

	symbols do: aBlock
]

{ #category : 'private' }
PharoMcpNewSymbols >> grow [

	| count larger |
	count := self size.
	larger := WeakSet new: 2 * count + 1000.
	symbols do: [ :each | larger add: each ].
	symbols := larger.
	room := count + 1000
]

{ #category : 'accessing' }
PharoMcpNewSymbols >> like: aString [
	"The free place that a search ends at may be taken before it is read."

	^ (symbols like: aString) ifNotNil: [ :found | (found asString = aString asString) ifTrue: [ found ] ]
]

{ #category : 'removing' }
PharoMcpNewSymbols >> remove: aSymbol ifAbsent: aBlock [

	^ lock critical: [ symbols remove: aSymbol ifAbsent: aBlock ]
]

{ #category : 'initialization' }
PharoMcpNewSymbols >> setSymbols: aWeakSet [

	symbols := aWeakSet.
	room := 0.
	lock := PharoMcpBriefLock new
]

{ #category : 'accessing' }
PharoMcpNewSymbols >> symbols [

	^ symbols
]
