"
I name a place in a method: its start, a line, or a position. I am not installed in the method, so I hold for each new version of it too. Without a selector, I am in the expression that is being debugged.
"
Class {
	#name : 'PharoMcpBreakpoint',
	#superclass : 'Object',
	#instVars : [
		'owner',
		'selector',
		'doIt',
		'line',
		'position',
		'problem'
	],
	#category : 'PharoMcp-Bridge-Debugging',
	#package : 'PharoMcp-Bridge',
	#tag : 'Debugging'
}

{ #category : 'instance creation' }
PharoMcpBreakpoint class >> fromJson: aDictionary [

	^ self fromJson: aDictionary entry: nil
]

{ #category : 'instance creation' }
PharoMcpBreakpoint class >> fromJson: aDictionary entry: aMethod [

	^ self new setJson: aDictionary entry: aMethod
]

{ #category : 'converting' }
PharoMcpBreakpoint >> asJson [

	^ self isValid
		  ifTrue: [ (self locationIn: (doIt ifNil: [ owner >> selector ])) asJson at: #className put: owner name; at: #selector put: selector; yourself ]
		  ifFalse: [ { #problem -> problem asJson } asDictionary ]
]

{ #category : 'private' }
PharoMcpBreakpoint >> findIn: aDoIt [

	doIt := aDoIt.
	owner := doIt methodClass.
	selector := doIt selector.
	(self locationIn: doIt) ifNil: [ PharoMcpRefusal signal: 'The expression has no code at or after that place.' ]
]

{ #category : 'private' }
PharoMcpBreakpoint >> findMethodIn: aClass [

	| method |
	method := (aClass lookupSelector: selector) ifNil: [
		          PharoMcpRefusal noSuch: 'method in ' , aClass name named: selector among: aClass allSelectors ].
	owner := method methodClass.
	(PharoMcpFrame hides: method) ifTrue: [ PharoMcpRefusal signal: 'The debugger does not show this method, so it cannot stop there.' ].
	(method isPrimitive and: [ method isQuick not ]) ifTrue: [ PharoMcpRefusal signal: 'The VM runs this method as a primitive.' ].
	(self locationIn: method) ifNil: [ PharoMcpRefusal signal: 'The method has no code at or after that place.' ]
]

{ #category : 'testing' }
PharoMcpBreakpoint >> isInQuickMethod [

	^ (owner compiledMethodAt: selector ifAbsent: [ ^ false ]) isQuick
]

{ #category : 'testing' }
PharoMcpBreakpoint >> isValid [

	^ problem isNil
]

{ #category : 'private' }
PharoMcpBreakpoint >> locationIn: aMethod [

	| locations |
	locations := PharoMcpCodeLocation allIn: aMethod.
	position ifNotNil: [ ^ (locations select: [ :each | each position >= position ]) detectMin: [ :each | each position ] ].
	line ifNotNil: [ ^ (locations select: [ :each | each line >= line ]) detectMin: [ :each | each line ] ].
	^ locations ifEmpty: [ nil ] ifNotEmpty: [ locations first ]
]

{ #category : 'accessing' }
PharoMcpBreakpoint >> pcsIn: aCompiledCode [

	| method |
	method := aCompiledCode method.
	(doIt isNil or: [ method == doIt ]) ifFalse: [ ^ #( ) ].
	(method selector == selector and: [ method methodClass == owner or: [ method origin == owner ] ]) ifFalse: [ ^ #( ) ].
	^ (self locationIn: method) ifNil: [ #( ) ] ifNotNil: [ :location | location code == aCompiledCode ifTrue: [ { location pc } ] ifFalse: [ #( ) ] ]
]

{ #category : 'accessing' }
PharoMcpBreakpoint >> selector [

	^ selector
]

{ #category : 'initialization' }
PharoMcpBreakpoint >> setJson: json entry: aMethod [

	line := json at: 'line' ifAbsent: [ nil ].
	position := json at: 'position' ifAbsent: [ nil ].
	selector := json at: 'selector' ifPresent: [ :name | name asSymbol ] ifAbsent: [ nil ].
	[ selector ifNil: [ self findIn: aMethod ] ifNotNil: [ self findMethodIn: (PharoMcpNames classNamed: (json at: 'className')) ] ]
		on: PharoMcpRefusal
		do: [ :refusal | problem := refusal asFailure ]
]
