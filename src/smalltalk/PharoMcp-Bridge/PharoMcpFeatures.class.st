"
I know which features of the bridge this image can support. A feature that lacks something is off: I warn of it, and its requests are refused before they do anything.

A feature is a tag of the bridge's package. A class that can be off while the rest of its tag works answers a `featureName` of its own.

If I am wrong about a feature, switch it on anyway:

	PharoMcpBridge default features insistOn: 'Debugging'
"
Class {
	#name : 'PharoMcpFeatures',
	#superclass : 'Object',
	#instVars : [
		'needs',
		'distinctNeeds',
		'lacks',
		'insisted',
		'implementors'
	],
	#category : 'PharoMcp-Bridge-Features',
	#package : 'PharoMcp-Bridge',
	#tag : 'Features'
}

{ #category : 'testing' }
PharoMcpFeatures class >> isEssential: aFeature [
	"Without these there is no bridge, and no way to mend the image. They are never off."

	^ #( 'Core' 'Evaluation' 'Features' 'Guard' 'System' 'Wire' ) includes: aFeature
]

{ #category : 'accessing' }
PharoMcpFeatures class >> nameFor: aClass [

	^ (self standsApart: aClass) ifTrue: [ aClass featureName ] ifFalse: [ aClass packageTag name asString ]
]

{ #category : 'testing' }
PharoMcpFeatures class >> standsApart: aClass [

	^ (aClass respondsTo: #featureName) and: [ aClass featureName isNotNil ]
]

{ #category : 'checking' }
PharoMcpFeatures >> check [

	| unmet |
	unmet := distinctNeeds reject: [ :each | each isMetGiven: implementors ].
	self findImplementorsOf: (unmet flatCollect: [ :each | each looseSelectors ] as: IdentitySet).
	unmet := unmet reject: [ :each | each isMetGiven: implementors ].
	lacks := (needs collect: [ :all | all select: [ :each | unmet includes: each ] ]) reject: [ :each | each isEmpty ]
]

{ #category : 'private' }
PharoMcpFeatures >> describe: someNeeds [

	| names |
	names := (someNeeds collect: [ :each | each printString ] as: Set) sorted.
	^ (', ' join: (names first: (names size min: 5))) , (names size > 5 ifTrue: [ ' and ' , (names size - 5) printString , ' more' ] ifFalse: [ '' ])
]

{ #category : 'private' }
PharoMcpFeatures >> findImplementorsOf: selectors [
	"Searching the image takes a while, so I keep what I find for later checks."

	selectors ifEmpty: [ ^ self ].
	Smalltalk globals allBehaviorsDo: [ :class |
		class selectorsDo: [ :each | (selectors includes: each) ifTrue: [ implementors at: (selectors remove: each) put: class ] ] ]
]

{ #category : 'initialization' }
PharoMcpFeatures >> initialize [

	super initialize.
	self needs: Dictionary new.
	lacks := Dictionary new.
	insisted := Set new.
	implementors := IdentityDictionary new
]

{ #category : 'checking' }
PharoMcpFeatures >> insistOn: aFeature [

	(needs includesKey: aFeature) ifFalse: [ PharoMcpRefusal noSuch: 'feature' named: aFeature among: needs keys ].
	insisted add: aFeature
]

{ #category : 'testing' }
PharoMcpFeatures >> isOff: aFeature [

	^ (lacks includesKey: aFeature) and: [ ((self class isEssential: aFeature) or: [ insisted includes: aFeature ]) not ]
]

{ #category : 'accessing' }
PharoMcpFeatures >> needs [

	^ needs
]

{ #category : 'accessing' }
PharoMcpFeatures >> needs: aDictionary [

	needs := aDictionary.
	distinctNeeds := (needs values flatCollect: [ :each | each ] as: Set) asArray
]

{ #category : 'private' }
PharoMcpFeatures >> reasonFor: aFeature [

	^ 'The feature ' , aFeature printString , ' is off, as this image lacks ' , (self describe: (lacks at: aFeature)) , '.'
]

{ #category : 'checking' }
PharoMcpFeatures >> require: aClass [

	| feature |
	feature := self class nameFor: aClass.
	(self isOff: feature) ifTrue: [ PharoMcpRefusal signal: (self reasonFor: feature) ]
]

{ #category : 'checking' }
PharoMcpFeatures >> requireAllFor: aMethod [
	"Require the feature of aMethod, and that of each class it names that is a feature by itself."

	self require: aMethod methodClass.
	lacks ifEmpty: [ ^ self ].
	aMethod withAllBlocksDo: [ :code |
		code literals do: [ :each |
			(each isVariableBinding and: [ each value isClass and: [ self class standsApart: each value ] ]) ifTrue: [ self require: each value ] ] ]
]

{ #category : 'accessing' }
PharoMcpFeatures >> warnings [
	"What a feature that is off lacks is not told again of those that stay on."

	| off told rest |
	off := (lacks keys select: [ :each | self isOff: each ]) sorted.
	told := off flatCollect: [ :each | lacks at: each ].
	rest := (lacks values flatCollect: [ :each | each ]) copyWithoutAll: told.
	^ (off collect: [ :each | self reasonFor: each ])
	  , (rest ifEmpty: [ #( ) ] ifNotEmpty: [ { 'Some requests may go wrong, as this image lacks ' , (self describe: rest) , '.' } ])
]
