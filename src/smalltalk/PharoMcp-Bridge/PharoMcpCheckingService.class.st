"
I answer what Pharo's critics say about a class, a package or some methods, and which code has changed.
"
Class {
	#name : 'PharoMcpCheckingService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Checking',
	#package : 'PharoMcp-Bridge',
	#tag : 'Checking'
}

{ #category : 'private' }
PharoMcpCheckingService >> changeSets [

	| sets |
	sets := self bridge history sets select: [ :each | each isInForce and: [ each isUndo not ] ].
	(request at: 'since' ifAbsent: [ nil ]) ifNotNil: [ :id |
		self bridge history setWithId: id.
		^ sets select: [ :each | each id >= id ] ].
	^ sets reject: [ :each |
		  | json |
		  json := each asJsonWithUpTo: 0.
		  (json at: #isSaved) or: [ (json at: #label) = 'loadProject' ] ]
]

{ #category : 'requests' }
PharoMcpCheckingService >> changedCode [

	<request: 'changedCode'>
	| names |
	names := Set new.
	self changeSets do: [ :set | set changes do: [ :each | names := self note: each in: names ] ].
	^ Array streamContents: [ :out |
		  names do: [ :name |
			  (self find: name second in: name first) ifNotNil: [ :found |
				  | json |
				  json := { #className -> name first. #package -> found package name } asDictionary.
				  name second ifNotNil: [ :selector | json at: #selector put: selector ].
				  out nextPut: json ] ] ]
]

{ #category : 'requests' }
PharoMcpCheckingService >> critique [

	<request: 'critique'>
	(request at: 'methods' ifAbsent: [ nil ]) ifNotNil: [ :names |
		| critic |
		critic := PharoMcpCritic new.
		^ names flatCollect: [ :each |
			  (self find: (each at: 'selector' ifAbsent: [ nil ]) in: (each at: 'className'))
				  ifNil: [ #(  ) ]
				  ifNotNil: [ :found | found isCompiledMethod ifTrue: [ critic reviewMethod: found ] ifFalse: [ critic reviewDefinition: found instanceSide ] ] ] as: Array ].
	(request at: 'className' ifAbsent: [ nil ]) ifNotNil: [ :name |
		^ PharoMcpCritic new reviewClass: (PharoMcpNames classNamed: name) instanceSide ].
	^ PharoMcpCritic new reviewPackage: (PharoMcpNames packageNamed: (request at: 'package'))
]

{ #category : 'private' }
PharoMcpCheckingService >> find: aSelectorOrNil in: aClassName [
	"Answer the method, or with no selector the class, or nil."

	^ aSelectorOrNil ifNil: [ PharoMcpNames classNamed: aClassName ifAbsent: [ nil ] ] ifNotNil: [ PharoMcpNames localMethod: aSelectorOrNil in: aClassName ]
]

{ #category : 'private' }
PharoMcpCheckingService >> note: aChange in: names [
	"Answer the names with that of aChange. Each is a class's name, and a selector or nil."

	| state old |
	state := aChange after ifNil: [ ^ names ].
	state kind = #method ifTrue: [ ^ names add: { state className asString. state selector asString }; yourself ].
	state kind = #class ifFalse: [ ^ names ].
	names add: { state name asString. nil }.
	old := (aChange before ifNil: [ state ]) name.
	old = state name ifTrue: [ ^ names ].
	^ names collect: [ :each |
		  (each first copyUpTo: Character space) = old asString ifTrue: [ { state name asString , (each first allButFirst: old size). each second } ] ifFalse: [ each ] ]
]
