"
I remove a method, a class with its subclasses, or a package, and can first tell what would be left depending on it.
"
Class {
	#name : 'PharoMcpRemoval',
	#superclass : 'Object',
	#instVars : [
		'package',
		'classes',
		'methods'
	],
	#category : 'PharoMcp-Bridge-Editing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Editing'
}

{ #category : 'instance creation' }
PharoMcpRemoval class >> ofClass: aClass [

	^ self new setClasses: { aClass } methods: #(  ) package: nil
]

{ #category : 'instance creation' }
PharoMcpRemoval class >> ofMethod: aMethod [

	aMethod isFromTrait ifTrue: [ PharoMcpRefusal signal: 'That method comes from the trait ' , aMethod origin name , '.' ].
	^ self new setClasses: #(  ) methods: { aMethod } package: nil
]

{ #category : 'instance creation' }
PharoMcpRemoval class >> ofPackage: aPackage [

	^ self new setClasses: aPackage definedClasses asArray methods: aPackage extensionMethods asArray package: aPackage
]

{ #category : 'accessing' }
PharoMcpRemoval >> dependents [

	| doomed users |
	doomed := self doomedClasses.
	users := (methods flatCollect: [ :each | each selector senders ] as: Array) , (doomed flatCollect: [ :each | each usingMethods ] as: Array).
	users := users reject: [ :each | each isFromTrait or: [ (methods identityIncludes: each) or: [ doomed includes: each methodClass instanceSide ] ] ].
	^ ((doomed copyWithoutAll: classes) collect: [ :each | 'subclass ' , each name ])
	  , ((self traitUsersOf: doomed) , (self poolUsersOf: doomed) collect: [ :each | 'user ' , each name ])
	  , (users collect: [ :each | PharoMcpNames describeMethod: each ] as: Set) sorted
]

{ #category : 'private' }
PharoMcpRemoval >> doomedClasses [
	"Subclasses go before their superclass, then come traits, and pools last."

	| depth |
	depth := [ :class | class isTrait ifTrue: [ class allTraits size - 1000 ] ifFalse: [ class allSuperclasses size - (class isPool ifTrue: [ 2000 ] ifFalse: [ 0 ]) ] ].
	^ (classes flatCollect: [ :each | each withAllSubclasses ] as: Set) asArray sorted: [ :a :b |
		  (depth value: a) = (depth value: b) ifTrue: [ a name <= b name ] ifFalse: [ (depth value: a) > (depth value: b) ] ]
]

{ #category : 'removing' }
PharoMcpRemoval >> perform [

	methods do: [ :each | each removeFromSystem ].
	self doomedClasses do: [ :each | each removeFromSystem ].
	package ifNotNil: [ package removeFromSystem ]
]

{ #category : 'private' }
PharoMcpRemoval >> poolUsersOf: doomed [

	| pools |
	pools := (doomed select: [ :each | each isPool ]) ifEmpty: [ ^ #(  ) ].
	^ (Smalltalk globals allClasses asArray select: [ :each | each sharedPools includesAny: pools ]) copyWithoutAll: doomed
]

{ #category : 'initialization' }
PharoMcpRemoval >> setClasses: someClasses methods: someMethods package: aPackageOrNil [

	classes := someClasses.
	methods := someMethods.
	package := aPackageOrNil
]

{ #category : 'private' }
PharoMcpRemoval >> stringsIn: packageNames [
	"Tell which methods of those packages have a string or a symbol that names a class that would go."

	| doomed mentions naming |
	doomed := self doomedClasses.
	mentions := PharoMcpMentions inPackagesNamed: packageNames.
	naming := doomed flatCollect: [ :each | (mentions withWord: each name) , (mentions withSymbol: each name) ] as: Set.
	^ (naming
		   reject: [ :each | (methods identityIncludes: each) or: [ doomed includes: each methodClass instanceSide ] ]
		   thenCollect: [ :each | 'a string or symbol in ' , (PharoMcpNames describeMethod: each) ]) sorted
]

{ #category : 'private' }
PharoMcpRemoval >> traitUsersOf: doomed [

	^ ((doomed select: [ :each | each isTrait ]) flatCollect: [ :each | each users ] as: Array) copyWithoutAll: doomed
]
