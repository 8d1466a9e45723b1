"
I hold the tools, resources and prompts of this image, and tell every client when they change. They come from `McpServer`, from class-side methods with the pragma `<mcpTool>`, `<mcpResource>` or `<mcpPrompt>`, and from the `PharoMcpLibrary`. Clients see the default registry. A named server has one of its own, which the default includes while that server runs.

A kind is `#tool`, `#resource` or `#prompt`. I name no class of the tool kit, so I work where it could not be loaded.
"
Class {
	#name : 'PharoMcpRegistry',
	#superclass : 'Object',
	#instVars : [
		'added',
		'removed',
		'declared',
		'problems',
		'isStale',
		'lock',
		'included',
		'library',
		'libraryWatcher'
	],
	#category : 'PharoMcp-Bridge-Custom',
	#package : 'PharoMcp-Bridge',
	#tag : 'Custom'
}

{ #category : 'changing' }
PharoMcpRegistry >> add: aDefinition as: aKind [

	| entry |
	entry := PharoMcpRegistryEntry on: aDefinition as: aKind declaredBy: nil.
	self change: [
		added := (added reject: [ :each | each key = entry key ]) , { entry key -> entry } asDictionary.
		removed := removed copyWithout: entry key ].
	self journal: [ PharoMcpOfferingRecord adding: entry ]
]

{ #category : 'accessing' }
PharoMcpRegistry >> asJson [

	^ {
		  #tools -> (self jsonOf: #tool).
		  #resources -> (self jsonOf: #resource).
		  #prompts -> (self jsonOf: #prompt).
		  #removed -> (self removedOf: #tool).
		  #removedResources -> (self removedOf: #resource).
		  #removedPrompts -> (self removedOf: #prompt).
		  #problems -> (problems , self library problems) } asDictionary
]

{ #category : 'private' }
PharoMcpRegistry >> beStale [
	"A request refreshes me before it answers. This covers changes made in Pharo's own browser."

	isStale ifTrue: [ ^ self ].
	isStale := true.
	PharoMcpCurrentJob spawn: 'tool refresh' at: PharoMcpJob priority do: [
		(Delay forMilliseconds: 200) wait.
		self refresh ]
]

{ #category : 'private' }
PharoMcpRegistry >> change: aBlock [

	aBlock value.
	self isOffered ifTrue: [ PharoMcpBridge default broadcast: 'toolsChanged' with: PharoMcpBridge default registry asJson ]
]

{ #category : 'announcements' }
PharoMcpRegistry >> classRemoved: anAnnouncement [

	(declared notEmpty or: [ problems notEmpty ]) ifTrue: [ self beStale ]
]

{ #category : 'private' }
PharoMcpRegistry >> declaringMethods [

	^ Array streamContents: [ :out |
		  Smalltalk globals allClassesDo: [ :class |
			  class class methodsDo: [ :each | (self kindDeclaredBy: each) ifNotNil: [ out nextPut: each ] ] ] ]
]

{ #category : 'private' }
PharoMcpRegistry >> dependsOn: aClass [

	^ (problems notEmpty and: [ aClass classSide methods anySatisfy: [ :each | (self kindDeclaredBy: each) notNil ] ])
	  or: [ (problems notEmpty and: [ aClass isClassSide ])
		  or: [ declared anySatisfy: [ :each | each method methodClass == aClass classSide ] ] ]
]

{ #category : 'accessing' }
PharoMcpRegistry >> entriesOf: aKind [
	"Answer a Dictionary by name. What was added wins over what a server has, and that over what is declared."

	| entries |
	entries := Dictionary new.
	declared values , self library entries , (self includedOf: aKind) , added values do: [ :each |
		(each kind = aKind and: [ (removed includes: each key) not ]) ifTrue: [ entries at: each name put: each ] ].
	^ entries
]

{ #category : 'accessing' }
PharoMcpRegistry >> entryOf: aKind named: aString [

	^ (self entriesOf: aKind) at: aString ifAbsent: [ PharoMcpRefusal noSuch: aKind asString named: aString among: (self namesOf: aKind) ]
]

{ #category : 'changing' }
PharoMcpRegistry >> exclude: aRegistry [

	self change: [ included := self included reject: [ :each | (each at: #registry) == aRegistry ] ]
]

{ #category : 'changing' }
PharoMcpRegistry >> include: aRegistry named: aName kinds: kinds [

	| others |
	others := self included reject: [ :each | (each at: #registry) == aRegistry or: [ (each at: #name) = aName ] ].
	self change: [ included := others copyWith: { #registry -> aRegistry. #name -> aName. #kinds -> kinds } asDictionary ]
]

{ #category : 'private' }
PharoMcpRegistry >> included [

	^ included ifNil: [ #(  ) ]
]

{ #category : 'private' }
PharoMcpRegistry >> includedOf: aKind [

	^ (self included select: [ :each | (each at: #kinds) includes: aKind ])
		  flatCollect: [ :each | ((each at: #registry) entriesOf: aKind) values ]
		  as: Array
]

{ #category : 'initialization' }
PharoMcpRegistry >> initialize [

	super initialize.
	added := Dictionary new.
	declared := Dictionary new.
	removed := Set new.
	problems := #( ).
	isStale := false.
	lock := Mutex new
]

{ #category : 'testing' }
PharoMcpRegistry >> isOffered [

	^ self == PharoMcpBridge default registry or: [ PharoMcpBridge default registry included anySatisfy: [ :each | (each at: #registry) == self ] ]
]

{ #category : 'private' }
PharoMcpRegistry >> journal: aBlock [

	| bridge |
	bridge := PharoMcpBridge default.
	(self == bridge registry and: [ bridge isRunning ]) ifTrue: [ bridge journal addRecord: aBlock value asJson ]
]

{ #category : 'private' }
PharoMcpRegistry >> jsonOf: aKind [

	^ ((self entriesOf: aKind) values sorted: [ :a :b | a name <= b name ]) collect: [ :each | each asJson ]
]

{ #category : 'private' }
PharoMcpRegistry >> kindDeclaredBy: aMethod [

	(aMethod hasPragmaNamed: #mcpTool) ifTrue: [ ^ #tool ].
	(aMethod hasPragmaNamed: #mcpResource) ifTrue: [ ^ #resource ].
	(aMethod hasPragmaNamed: #mcpPrompt) ifTrue: [ ^ #prompt ].
	^ nil
]

{ #category : 'private' }
PharoMcpRegistry >> library [

	^ library ifNil: [ library := PharoMcpLibrary new ]
]

{ #category : 'announcements' }
PharoMcpRegistry >> methodChanged: anAnnouncement [

	((self kindDeclaredBy: anAnnouncement methodAffected) notNil or: [ self dependsOn: anAnnouncement classAffected ]) ifTrue: [ self beStale ].
	(PharoMcpLibrary serverClassNames includes: anAnnouncement classAffected name) ifTrue: [ self watchLibrary ]
]

{ #category : 'accessing' }
PharoMcpRegistry >> namesOf: aKind [

	^ (self entriesOf: aKind) keys sorted
]

{ #category : 'private' }
PharoMcpRegistry >> read: aMethod into: found [

	| entry |
	aMethod numArgs = 0 ifFalse: [ PharoMcpRefusal signal: 'It must take no arguments.' ].
	entry := PharoMcpRegistryEntry
		         on: (aMethod methodClass instanceSide perform: aMethod selector)
		         as: (self kindDeclaredBy: aMethod)
		         declaredBy: aMethod.
	found at: entry key ifPresent: [ :other |
		PharoMcpRefusal signal: other method methodClass name , ' already declares ' , entry name , '.' ].
	declared at: entry key ifPresent: [ :old | (old isSameAs: entry) ifTrue: [ entry := old ] ].
	found at: entry key put: entry
]

{ #category : 'private' }
PharoMcpRegistry >> readDeclarations [

	| found failures |
	found := Dictionary new.
	failures := OrderedCollection new.
	self declaringMethods do: [ :method |
		| job |
		job := PharoMcpJob doing: [ self read: method into: found. nil ].
		job limits seconds: 3.
		job outcome at: #failure ifPresent: [ :failure |
			failures add: method methodClass name , '>>' , method selector , ' declares no ' , (self kindDeclaredBy: method) , '. ' , (failure at: #message) ] ].
	(found = declared and: [ failures asArray = problems ]) ifTrue: [ ^ self ].
	self change: [
		declared := found.
		problems := failures asArray ]
]

{ #category : 'changing' }
PharoMcpRegistry >> refresh [
	"Ask the methods with a pragma for what they declare again, if code near them has changed, and look at the library's servers."

	lock critical: [
		isStale ifTrue: [
			isStale := false.
			self readDeclarations ].
		self library refresh ifTrue: [ self change: [  ] ] ].
	self watchLibrary
]

{ #category : 'changing' }
PharoMcpRegistry >> remove: aKind named: aName [

	| key |
	key := PharoMcpRegistryEntry keyOf: aKind named: aName.
	self change: [
		added := added reject: [ :each | each key = key ].
		removed := removed copyWith: key ].
	self journal: [ PharoMcpOfferingRecord action: #remove kind: aKind name: aName ]
]

{ #category : 'private' }
PharoMcpRegistry >> removedOf: aKind [

	| prefix |
	prefix := PharoMcpRegistryEntry keyOf: aKind named: ''.
	^ removed sorted select: [ :each | each beginsWith: prefix ] thenCollect: [ :each | each allButFirst: prefix size ]
]

{ #category : 'changing' }
PharoMcpRegistry >> restore: aKind named: aName [

	| key |
	key := PharoMcpRegistryEntry keyOf: aKind named: aName.
	self change: [
		added := added reject: [ :each | each key = key ].
		removed := removed copyWithout: key ].
	self journal: [ PharoMcpOfferingRecord action: #restore kind: aKind name: aName ]
]

{ #category : 'initialization' }
PharoMcpRegistry >> start [

	isStale := true.
	self stop.
	PharoMcpPlatform codeAnnouncer
		when: MethodAdded , MethodModified , MethodRemoved send: #methodChanged: to: self;
		when: ClassRemoved send: #classRemoved: to: self
]

{ #category : 'initialization' }
PharoMcpRegistry >> stop [

	libraryWatcher := nil.
	PharoMcpPlatform codeAnnouncer unsubscribe: self
]

{ #category : 'private' }
PharoMcpRegistry >> watchLibrary [
	"The library announces nothing, so what is done to it in Pharo's own Playground is found by looking."

	| token |
	(libraryWatcher isNil and: [ PharoMcpLibrary isPresent ]) ifFalse: [ ^ self ].
	libraryWatcher := token := Object new.
	PharoMcpCurrentJob spawn: 'library watcher' at: PharoMcpJob priority do: [
		[ (Delay forSeconds: 2) wait.
		  libraryWatcher == token and: [ PharoMcpBridge default isRunning ] ] whileTrue: [
			PharoMcpBridge default isSaving ifFalse: [ self refresh ] ] ]
]
