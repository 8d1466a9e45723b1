"
I take from a method a parameter that none of its implementors uses, and from its senders what they pass for it.
"
Class {
	#name : 'PharoMcpRemoveParameterRefactoring',
	#superclass : 'PharoMcpSelectorRefactoring',
	#instVars : [
		'index'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpRemoveParameterRefactoring class >> kind [

	^ 'remove-parameter'
]

{ #category : 'planning' }
PharoMcpRemoveParameterRefactoring >> changeImplementor: aMethodText [
	"It may still be handed on to super, as that send loses it too."

	| parameter |
	parameter := aMethodText tree arguments at: index.
	((PharoMcpSyntax usesOf: parameter) allSatisfy: [ :each |
		 (PharoMcpSyntax isSelfSend: each parent) and: [
			 each parent selector = selector and: [
				 (each parent arguments at: index) == each and: [ (self attribute: each parent in: aMethodText methodClass >> selector) = #ours ] ] ] ])
		ifFalse: [ self refuse: aMethodText printString , ' uses ' , parameter name , '.' ].
	super changeImplementor: aMethodText
]

{ #category : 'planning' }
PharoMcpRemoveParameterRefactoring >> changeKeywordsOf: aNode in: aMethodText [

	| dropped start |
	dropped := aNode arguments at: index.
	(aNode isMessage and: [ (PharoMcpEffects of: { dropped } in: aMethodText methodClass) acts ]) ifTrue: [
		plan warn: aMethodText printString , ' would no longer evaluate ' , (aMethodText quote: dropped) , '.' ].
	start := aNode keywordsPositions at: index.
	selector numArgs = 1 ifTrue: [ ^ aMethodText from: start to: dropped stop put: newSelector ].
	((1 to: selector numArgs) asArray copyWithout: index) with: newSelector keywords asArray do: [ :position :each | self put: each at: position of: aNode in: aMethodText ].
	index = selector numArgs
		ifTrue: [ aMethodText from: (aMethodText skipBlanksBackFrom: start - 1) + 1 to: dropped stop put: '' ]
		ifFalse: [ aMethodText from: start to: (aMethodText skipBlanksFrom: dropped stop + 1) - 1 put: '' ]
]

{ #category : 'planning' }
PharoMcpRemoveParameterRefactoring >> keptArgumentsOf: aSend [

	^ aSend arguments copyWithoutIndex: index
]

{ #category : 'planning' }
PharoMcpRemoveParameterRefactoring >> newSelector [

	| names name |
	names := self text tree arguments collect: [ :each | each name ].
	index := names indexOf: self variable ifAbsent: [ PharoMcpRefusal noSuch: 'parameter of ' , self text printString named: self variable among: names ].
	name := (self optional: 'newName') ifNil: [
		        selector last = $: ifFalse: [ self refuse: 'A binary selector needs a newName.' ].
		        selector numArgs = 1 ifTrue: [ selector asString allButLast ] ifFalse: [ '' join: (selector keywords asArray copyWithoutIndex: index) ] ].
	self checkSelector: name takes: selector numArgs - 1.
	^ name
]
