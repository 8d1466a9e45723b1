"
I hold the tools of this image, and tell every client when they change. They come from `McpServer>>addTool:`, and from class-side methods with the pragma `<mcpTool>`.

A tool is anything that answers `#specification`, `#handler` and `#runWith:`, so I work where the tool kit could not be loaded.
"
Class {
	#name : 'PharoMcpToolShelf',
	#superclass : 'Object',
	#instVars : [
		'added',
		'removed',
		'declared',
		'problems',
		'isStale',
		'lock'
	],
	#classVars : [
		'Default'
	],
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'accessing' }
PharoMcpToolShelf class >> default [

	^ Default ifNil: [ Default := self new ]
]

{ #category : 'changing' }
PharoMcpToolShelf >> add: aTool [

	| entry |
	entry := PharoMcpShelvedTool on: aTool declaredBy: nil.
	self change: [
		added := added , { entry name -> entry } asDictionary.
		removed := removed copyWithout: entry name ]
]

{ #category : 'accessing' }
PharoMcpToolShelf >> asJson [

	^ {
		  #tools -> (self entries keys sorted collect: [ :each | (self entryNamed: each) asJson ]).
		  #removed -> removed sorted.
		  #problems -> problems } asDictionary
]

{ #category : 'private' }
PharoMcpToolShelf >> beStale [
	"A request refreshes me before it answers. This covers changes made in Pharo's own browser."

	isStale ifTrue: [ ^ self ].
	isStale := true.
	PharoMcpCurrentJob spawn: 'tool refresh' at: PharoMcpJob priority do: [
		(Delay forMilliseconds: 200) wait.
		self refresh ]
]

{ #category : 'private' }
PharoMcpToolShelf >> change: aBlock [

	aBlock value.
	PharoMcpBridge default broadcast: 'toolsChanged' with: self asJson
]

{ #category : 'announcements' }
PharoMcpToolShelf >> classRemoved: anAnnouncement [

	(declared notEmpty or: [ problems notEmpty ]) ifTrue: [ self beStale ]
]

{ #category : 'private' }
PharoMcpToolShelf >> declaringMethods [

	^ Array streamContents: [ :out |
		  Smalltalk globals allClassesDo: [ :class |
			  class class methodsDo: [ :each | (each hasPragmaNamed: #mcpTool) ifTrue: [ out nextPut: each ] ] ] ]
]

{ #category : 'private' }
PharoMcpToolShelf >> dependsOn: aClass [

	^ (problems notEmpty and: [ aClass classSide methods anySatisfy: [ :each | each hasPragmaNamed: #mcpTool ] ])
	  or: [ (problems notEmpty and: [ aClass isClassSide ])
		  or: [ declared anySatisfy: [ :each | each method methodClass == aClass classSide ] ] ]
]

{ #category : 'accessing' }
PharoMcpToolShelf >> entries [

	^ (declared , added) reject: [ :each | removed includes: each name ]
]

{ #category : 'accessing' }
PharoMcpToolShelf >> entryNamed: aString [

	^ self entries at: aString ifAbsent: [ PharoMcpRefusal noSuch: 'tool' named: aString among: self entries keys ]
]

{ #category : 'initialization' }
PharoMcpToolShelf >> initialize [

	super initialize.
	added := Dictionary new.
	declared := Dictionary new.
	removed := Set new.
	problems := #( ).
	isStale := false.
	lock := Mutex new
]

{ #category : 'announcements' }
PharoMcpToolShelf >> methodChanged: anAnnouncement [

	| class |
	class := anAnnouncement classAffected.
	((anAnnouncement methodAffected hasPragmaNamed: #mcpTool) or: [ self dependsOn: class ]) ifTrue: [ self beStale ]
]

{ #category : 'private' }
PharoMcpToolShelf >> read: aMethod into: found [

	| entry |
	aMethod numArgs = 0 ifFalse: [ PharoMcpRefusal signal: 'It must take no arguments.' ].
	entry := PharoMcpShelvedTool on: (aMethod methodClass instanceSide perform: aMethod selector) declaredBy: aMethod.
	found at: entry name ifPresent: [ :other |
		PharoMcpRefusal signal: other method methodClass name , ' already declares ' , entry name , '.' ].
	declared at: entry name ifPresent: [ :old | (old isSameAs: entry) ifTrue: [ entry := old ] ].
	found at: entry name put: entry
]

{ #category : 'private' }
PharoMcpToolShelf >> readDeclarations [

	| found failures |
	found := Dictionary new.
	failures := OrderedCollection new.
	self declaringMethods do: [ :method |
		| job |
		job := PharoMcpJob doing: [ self read: method into: found. nil ].
		job limits seconds: 3.
		job outcome at: #failure ifPresent: [ :failure |
			failures add: method methodClass name , '>>' , method selector , ' declares no tool. ' , (failure at: #message) ] ].
	(found = declared and: [ failures asArray = problems ]) ifTrue: [ ^ self ].
	self change: [
		declared := found.
		problems := failures asArray ]
]

{ #category : 'changing' }
PharoMcpToolShelf >> refresh [
	"Ask the methods with the pragma for their tools again, if code near them has changed."

	lock critical: [
		isStale ifTrue: [
			isStale := false.
			self readDeclarations ] ]
]

{ #category : 'changing' }
PharoMcpToolShelf >> remove: aName [

	self change: [
		added := added reject: [ :each | each name = aName ].
		removed := removed copyWith: aName ]
]

{ #category : 'changing' }
PharoMcpToolShelf >> restore: aName [

	self change: [
		added := added reject: [ :each | each name = aName ].
		removed := removed copyWithout: aName ]
]

{ #category : 'initialization' }
PharoMcpToolShelf >> start [

	self stop.
	PharoMcpPlatform codeAnnouncer
		when: MethodAdded , MethodModified , MethodRemoved send: #methodChanged: to: self;
		when: ClassRemoved send: #classRemoved: to: self.
	isStale := true
]

{ #category : 'initialization' }
PharoMcpToolShelf >> stop [

	PharoMcpPlatform codeAnnouncer unsubscribe: self
]
