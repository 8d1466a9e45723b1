"
I turn Pharo's announcements into `PharoMcpChange`s, whoever changed the code, and announce each one in the process that made it.

Pharo's announcements do not keep the old definition of a class, so I keep the state of every class myself.

	PharoMcpChangeRecorder new start; whenChangedSend: #add: to: aCollection
"
Class {
	#name : 'PharoMcpChangeRecorder',
	#superclass : 'Object',
	#instVars : [
		'definitions',
		'subscribers'
	],
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'accessing' }
PharoMcpChangeRecorder class >> featureName [

	^ 'Following changes'
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> classChanged: anAnnouncement [

	self compare: anAnnouncement classAffected instanceSide
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> classCommented: anAnnouncement [

	| class |
	class := anAnnouncement classCommented.
	self compare: class.
	(self follows: class) ifTrue: [ self commentOf: class name was: anAnnouncement oldComment is: anAnnouncement newComment ]
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> classRemoved: anAnnouncement [
	"Record what went with the class first, so that undoing it all in reverse brings it back whole."

	| class name old |
	class := anAnnouncement classRemoved.
	name := class originalName.
	(Smalltalk globals includesKey: name) ifTrue: [ ^ self ].
	old := definitions removeKey: name ifAbsent: [ ^ self ].
	class isTrait ifTrue: [ PharoMcpWorkarounds finishRemovingTrait: class ].
	(definitions values select: [ :each | each superclass = name ]) do: [ :orphan |
		self compare: (PharoMcpNames classNamed: orphan name ifAbsent: [ nil ]) ].
	{ class -> name. class classSide -> (name , ' class') } do: [ :side |
		side key localMethods do: [ :each |
			self recordFrom: (PharoMcpMethodState of: each in: side value protocol: each protocolName) to: nil ] ].
	self commentOf: name was: class comment is: ''.
	self recordFrom: old to: nil
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> classRenamed: anAnnouncement [

	| class old |
	class := anAnnouncement classRenamed.
	old := definitions removeKey: anAnnouncement oldName ifAbsent: [ ^ self ].
	self remember: { class } , class subclasses , (class isTrait ifTrue: [ class traitUsers asArray ] ifFalse: [ #(  ) ]).
	self recordFrom: old to: (definitions at: class name)
]

{ #category : 'private' }
PharoMcpChangeRecorder >> commentOf: aClassName was: old is: new [

	self recordFrom: (PharoMcpCommentState of: old in: aClassName) to: (PharoMcpCommentState of: new in: aClassName)
]

{ #category : 'private' }
PharoMcpChangeRecorder >> compare: aClass [

	| old |
	(self follows: aClass) ifFalse: [ ^ self ].
	old := definitions at: aClass name ifAbsent: [ nil ].
	old
		ifNil: [ PharoMcpWorkarounds finishAddingClass ]
		ifNotNil: [ PharoMcpWorkarounds finishMoving: aClass outOf: old package ].
	self remember: { aClass }.
	self recordFrom: old to: (definitions at: aClass name)
]

{ #category : 'private' }
PharoMcpChangeRecorder >> follows: aBehavior [
	"Anonymous classes, and those of other environments, are not the image's code."

	^ aBehavior isNotNil and: [ (Smalltalk globals at: aBehavior instanceSide name asSymbol ifAbsent: [ nil ]) == aBehavior instanceSide ]
]

{ #category : 'private' }
PharoMcpChangeRecorder >> followsPackage: aPackage [

	^ aPackage organizer == Smalltalk globals organization
]

{ #category : 'initialization' }
PharoMcpChangeRecorder >> initialize [

	super initialize.
	subscribers := Dictionary new
]

{ #category : 'private' }
PharoMcpChangeRecorder >> method: aMethod was: aBlock [

	((self follows: aMethod methodClass) and: [ aMethod isFromTrait not ]) ifFalse: [ ^ self ].
	(definitions includesKey: aMethod methodClass instanceSide name) ifFalse: [ self compare: aMethod methodClass instanceSide ].
	self recordFrom: aBlock value to: (PharoMcpMethodState of: aMethod)
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> methodAdded: anAnnouncement [

	self method: anAnnouncement method was: [ nil ]
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> methodModified: anAnnouncement [

	| old |
	old := anAnnouncement oldMethod.
	self method: anAnnouncement newMethod was: [
		old isFromTrait ifFalse: [
			PharoMcpMethodState of: old in: anAnnouncement newMethod methodClass name protocol: anAnnouncement oldProtocol ] ]
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> methodRecategorized: anAnnouncement [

	| method |
	method := anAnnouncement methodRecategorized ifNil: [ ^ self ].
	(anAnnouncement oldProtocol isNil or: [ PharoMcpPlatform isInstallingMethod ]) ifTrue: [ ^ self ].
	self method: method was: [ PharoMcpMethodState of: method in: method methodClass name protocol: anAnnouncement oldProtocol ]
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> methodRemoved: anAnnouncement [

	| method |
	method := anAnnouncement methodRemoved.
	((self follows: method methodClass) and: [ anAnnouncement methodOrigin == method methodClass ]) ifTrue: [
		self recordFrom: (PharoMcpMethodState of: method) to: nil ]
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> packageAdded: anAnnouncement [

	(self followsPackage: anAnnouncement package) ifTrue: [
		self recordFrom: nil to: (PharoMcpPackageState named: anAnnouncement package name) ]
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> packageRemoved: anAnnouncement [

	(self followsPackage: anAnnouncement package) ifTrue: [
		self recordFrom: (PharoMcpPackageState named: anAnnouncement package name) to: nil ]
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> packageRenamed: anAnnouncement [

	(self followsPackage: anAnnouncement package) ifFalse: [ ^ self ].
	self remember: anAnnouncement package definedClasses.
	self
		recordFrom: (PharoMcpPackageState named: anAnnouncement oldName)
		to: (PharoMcpPackageState named: anAnnouncement newName)
]

{ #category : 'private' }
PharoMcpChangeRecorder >> recordFrom: before to: after [

	| change |
	change := PharoMcpChange from: before to: after.
	change hasEffect ifFalse: [ ^ self ].
	change madeBy: (PharoMcpJob current ifNil: [ 'Pharo' ] ifNotNil: [ :job | job who ]).
	subscribers keysAndValuesDo: [ :subscriber :selector | subscriber perform: selector with: change ]
]

{ #category : 'private' }
PharoMcpChangeRecorder >> remember: classes [

	classes do: [ :each | definitions at: each instanceSide name put: (PharoMcpClassState of: each instanceSide) ]
]

{ #category : 'starting and stopping' }
PharoMcpChangeRecorder >> start [

	definitions ifNotNil: [ ^ self ].
	definitions := Dictionary new: Smalltalk globals size * 2.
	self remember: Smalltalk globals allClassesAndTraits.
	PharoMcpPlatform codeAnnouncer
		when: MethodAdded send: #methodAdded: to: self;
		when: MethodModified send: #methodModified: to: self;
		when: MethodRecategorized send: #methodRecategorized: to: self;
		when: MethodRemoved send: #methodRemoved: to: self;
		when: PharoMcpPlatform classAnnouncements send: #classChanged: to: self;
		when: ClassRenamed send: #classRenamed: to: self;
		when: ClassCommented send: #classCommented: to: self;
		when: ClassRemoved send: #classRemoved: to: self;
		when: PackageAdded send: #packageAdded: to: self;
		when: PackageRenamed send: #packageRenamed: to: self;
		when: PackageTagRenamed send: #tagRenamed: to: self;
		when: PackageRemoved send: #packageRemoved: to: self
]

{ #category : 'accessing' }
PharoMcpChangeRecorder >> stateOf: aClass [

	definitions ifNil: [ ^ PharoMcpClassState of: aClass ].
	^ definitions at: aClass name ifAbsent: [ PharoMcpClassState of: aClass ]
]

{ #category : 'starting and stopping' }
PharoMcpChangeRecorder >> stop [

	PharoMcpPlatform codeAnnouncer unsubscribe: self.
	definitions := nil
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> tagRenamed: anAnnouncement [

	anAnnouncement tag classes do: [ :each | self compare: each ]
]

{ #category : 'subscribing' }
PharoMcpChangeRecorder >> unsubscribe: anObject [

	subscribers := subscribers copy removeKey: anObject ifAbsent: [  ]; yourself
]

{ #category : 'subscribing' }
PharoMcpChangeRecorder >> whenChangedSend: aSelector to: anObject [

	subscribers := subscribers , { anObject -> aSelector } asDictionary
]
