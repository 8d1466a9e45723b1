"
I find what each feature needs of an image, in the bridge's compiled methods: the globals that they name, the selectors that they send, and what they declare.

A method declares what no send shows, such as a selector that it looks for on the stack, or a choice between versions:

	<needs: 'Context>>tempNames | Context>>temporaryVariableNames'>

What it declares with `<wants:>` only costs some detail, so its lack is told but switches nothing off. A selector that the bridge tests with `respondsTo:`, or sends with `perform:`, is no need.

`receivers.txt` tells which classes a send is meant for, so that an unrelated implementor does not hide a loss. For a send that it does not list, any implementor will do.
"
Class {
	#name : 'PharoMcpNeedFinder',
	#superclass : 'Object',
	#instVars : [
		'receivers',
		'ownSelectors',
		'classes',
		'asked',
		'messages',
		'methodNeeds'
	],
	#category : 'PharoMcp-Bridge-Features',
	#package : 'PharoMcp-Bridge',
	#tag : 'Features'
}

{ #category : 'instance creation' }
PharoMcpNeedFinder class >> receivers: aString kitSelectors: selectors [

	^ self new setReceivers: aString kitSelectors: selectors
]

{ #category : 'private' }
PharoMcpNeedFinder >> askedIn: aMethod [
	"Answer the selectors that aMethod asks about before they are sent."

	((self messagesOf: aMethod) includes: #respondsTo:) ifFalse: [ ^ #( ) ].
	^ (aMethod sourceCode splitOn: 'respondsTo: #') allButFirst collect: [ :rest |
		  (rest readStream upToAnyOf: ' )].;' , String crlf) asSymbol ]
]

{ #category : 'private' }
PharoMcpNeedFinder >> declaredBy: aMethod as: aSelector [

	^ aMethod pragmas asArray select: [ :each | each selector == aSelector ] thenCollect: [ :each | PharoMcpNeed fromString: each arguments first ]
]

{ #category : 'private' }
PharoMcpNeedFinder >> globalsIn: aMethod [

	| names |
	names := Set new.
	aMethod withAllBlocksDo: [ :code |
		code literals do: [ :each | (each isVariableBinding and: [ each name isNotNil ]) ifTrue: [ names add: each name ] ] ].
	^ names reject: [ :each | aMethod methodClass instanceSide allClassVarNames includes: each ]
]

{ #category : 'private' }
PharoMcpNeedFinder >> messagesOf: aMethod [

	^ messages at: aMethod ifAbsentPut: [ aMethod messages ]
]

{ #category : 'private' }
PharoMcpNeedFinder >> methodsIn: someClasses [

	^ someClasses flatCollect: [ :each | each methods , each classSide methods ] as: OrderedCollection
]

{ #category : 'private' }
PharoMcpNeedFinder >> methodsUsedBy: aFeature [
	"Answer its own methods, and those that they reach through the classes that they name."

	| methods named sent done |
	methods := self methodsIn: (classes values select: [ :each | (PharoMcpFeatures nameFor: each) = aFeature ]).
	named := IdentitySet new.
	sent := IdentitySet with: #initialize.
	done := IdentitySet new.
	[ methods isEmpty ] whileFalse: [
		done addAll: methods.
		methods do: [ :method |
			sent addAll: (self messagesOf: method).
			named addAll: (self sidesNamedIn: method) ].
		methods := named flatCollect: [ :side | side methods select: [ :each | (sent includes: each selector) and: [ (done includes: each) not ] ] ] as: Array ].
	^ done
]

{ #category : 'accessing' }
PharoMcpNeedFinder >> needsByFeature [

	| needs |
	needs := Dictionary new.
	classes do: [ :class |
		| feature |
		feature := PharoMcpFeatures nameFor: class.
		needs at: feature ifAbsentPut: [ ((self methodsUsedBy: feature) flatCollect: [ :each | self needsOf: each ] as: Set) asArray ] ].
	needs at: 'Core' put: (needs at: 'Core') , ((self methodsIn: classes values) flatCollect: [ :each | self declaredBy: each as: #wants: ] as: Array).
	^ needs
]

{ #category : 'private' }
PharoMcpNeedFinder >> needsOf: aMethod [

	^ methodNeeds at: aMethod ifAbsentPut: [
		  | declared globals sent |
		  declared := self declaredBy: aMethod as: #needs:.
		  globals := (self globalsIn: aMethod) asArray reject: [ :each | classes includesKey: each ].
		  sent := (self messagesOf: aMethod) asArray.
		  declared , (globals collect: [ :each | PharoMcpNeed fromString: each asString ])
		  , (sent flatCollect: [ :each | self needsToSend: each from: aMethod methodClass instanceSide ]) ]
]

{ #category : 'private' }
PharoMcpNeedFinder >> needsToSend: aSelector from: aClass [

	| lines |
	(asked includes: aSelector) ifTrue: [ ^ #( ) ].
	lines := receivers at: aClass name , ' ' , aSelector ifAbsent: [
		         ^ (ownSelectors includes: aSelector) ifTrue: [ #( ) ] ifFalse: [ { PharoMcpNeed fromString: '#' , aSelector } ] ].
	^ lines collect: [ :each | PharoMcpNeed selector: aSelector inferredFor: each ]
]

{ #category : 'initialization' }
PharoMcpNeedFinder >> setReceivers: aString kitSelectors: selectors [

	| methods |
	classes := (self class package definedClasses asArray collect: [ :each | each name -> each ]) asDictionary.
	messages := IdentityDictionary new.
	methodNeeds := IdentityDictionary new.
	methods := self methodsIn: classes values.
	asked := methods flatCollect: [ :each | self askedIn: each ] as: IdentitySet.
	ownSelectors := (methods collect: [ :each | each selector ] as: IdentitySet) addAll: selectors; yourself.
	receivers := Dictionary new.
	aString linesDo: [ :line |
		| words |
		words := (line splitOn: Character tab) asArray.
		(line beginsWith: 'PharoMcp') ifTrue: [ (receivers at: words first ifAbsentPut: [ OrderedCollection new ]) add: words allButFirst ] ]
]

{ #category : 'private' }
PharoMcpNeedFinder >> sidesNamedIn: aMethod [
	"A class that is a feature by itself is asked for apart."

	| named |
	named := (self globalsIn: aMethod) asArray select: [ :each | classes includesKey: each ] thenCollect: [ :each | classes at: each ].
	named := named reject: [ :each | PharoMcpFeatures standsApart: each ].
	^ (named copyWith: aMethod methodClass instanceSide) flatCollect: [ :class |
		  (class withAllSuperclasses select: [ :each | classes includesKey: each name ]) flatCollect: [ :each | self sidesOf: each ] ]
]

{ #category : 'private' }
PharoMcpNeedFinder >> sidesOf: aClass [
	"Essential classes reach the whole bridge. Of those, follow only Core's helpers, such as PharoMcpPlatform."

	| feature |
	feature := PharoMcpFeatures nameFor: aClass.
	feature = 'Core' ifTrue: [ ^ { aClass classSide } ].
	^ (PharoMcpFeatures isEssential: feature) ifTrue: [ #( ) ] ifFalse: [ { aClass. aClass classSide } ]
]
