"
I turn Pharo's announcements into `PharoMcpChange`s, whoever changed the code, and announce each one in the process that made it.

Pharo's announcements do not keep the old definition of a class, and some changes to a definition are not announced at all, so I watch every class myself, and `catchUp`.
The code that has just changed may be code that I use. If I then fail, I put that method back, and the job fails.

	PharoMcpChangeRecorder new start; whenChangedSend: #add: to: aCollection
"
Class {
	#name : 'PharoMcpChangeRecorder',
	#superclass : 'Object',
	#instVars : [
		'definitions',
		'subscribers',
		'lastChange',
		'missed',
		'patrol',
		'recordedEarly',
		'protocols',
		'silent'
	],
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'accessing' }
PharoMcpChangeRecorder class >> featureName [

	^ 'Following changes'
]

{ #category : 'recording' }
PharoMcpChangeRecorder >> catchUp [
	"Record the changes to definitions that Pharo did not announce."

	self isBehind ifFalse: [ ^ self ].
	self guard: [
		| stale |
		stale := definitions stale.
		stale do: [ :each | definitions reset: each ].
		stale do: [ :each |
			(each watchedClass name ~= each state name and: [ self follows: each watchedClass ]) ifTrue: [
				self class: each watchedClass wasNamed: each state name ] ].
		self recordNew: (definitions unknownClasses select: [ :each | self follows: each ]).
		stale do: [ :each | self compare: each watchedClass ].
		stale do: [ :each | self class: each watchedClass wasRemovedAs: each state name ].
		silent takeGone do: [ :each | self noteRemovalOf: each ] ].
	definitions countGlobals
]

{ #category : 'recording' }
PharoMcpChangeRecorder >> catchUpWith: aClass [
	"A method can need what its class or a superclass has just gained."

	| watch |
	aClass ifNil: [ ^ self ].
	self catchUpWith: aClass superclass.
	watch := definitions at: aClass name.
	(watch isNil or: [ watch isStale ]) ifTrue: [ self compare: aClass ]
]

{ #category : 'private' }
PharoMcpChangeRecorder >> checkCollections [
	"Pharo's exceptions, its compiler and the journal all need these, and may lose things silently without them."

	| list |
	list := OrderedCollection new add: 1; addLast: 2; addFirst: 0; yourself.
	(list size == 3 and: [ list asArray last == 2 and: [ list asSet size == 3 and: [ ((Dictionary new at: 1 put: 2; yourself) at: 1) == 2 ] ] ])
		ifFalse: [ Error signal: 'Collections lose what is added to them.' ]
]

{ #category : 'recording' }
PharoMcpChangeRecorder >> class: aClass wasNamed: oldName [

	| old |
	old := (definitions forget: oldName) ifNil: [ ^ self ].
	(definitions naming: oldName) do: [ :each | (self follows: each) ifTrue: [ definitions remember: each ] ].
	self recordFrom: old to: (definitions remember: aClass)
]

{ #category : 'recording' }
PharoMcpChangeRecorder >> class: aClass wasRemovedAs: aName [
	"Record what went with the class first, so that undoing it all in reverse brings it back whole."

	| old |
	(Smalltalk globals includesKey: aName) ifTrue: [ ^ self ].
	old := (definitions forget: aName) ifNil: [ ^ self ].
	PharoMcpWorkarounds finishRemoving: aClass named: aName; forgetUndeclaredUsesIn: aClass.
	(aClass isTrait and: [ aClass isObsolete ]) ifTrue: [ PharoMcpWorkarounds finishRemovingTrait: aClass ].
	(definitions naming: aName) do: [ :each | self compare: each ].
	{ aClass -> aName. aClass classSide -> (aName , ' class') } do: [ :side |
		side key localMethods do: [ :each |
			silent forget: each.
			self recordFrom: (PharoMcpMethodState of: each in: side value protocol: each protocolName) to: nil ] ].
	self commentOf: aName was: aClass comment is: ''.
	self recordFrom: old to: nil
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

	self class: anAnnouncement classRemoved wasRemovedAs: anAnnouncement classRemoved originalName
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> classRenamed: anAnnouncement [

	self class: anAnnouncement classRenamed wasNamed: anAnnouncement oldName
]

{ #category : 'private' }
PharoMcpChangeRecorder >> commentOf: aClassName was: old is: new [

	self recordFrom: (PharoMcpCommentState of: old in: aClassName) to: (PharoMcpCommentState of: new in: aClassName)
]

{ #category : 'private' }
PharoMcpChangeRecorder >> compare: aClass [

	| old new |
	(self follows: aClass) ifFalse: [ ^ self ].
	old := (definitions at: aClass name) ifNotNil: [ :watch | watch state ].
	old
		ifNil: [ PharoMcpWorkarounds finishAddingClass ]
		ifNotNil: [ PharoMcpWorkarounds finishMoving: aClass outOf: old package ].
	new := definitions remember: aClass.
	self recordFrom: old to: new.
	(new isTrait and: [ old isNotNil and: [ old slots ~= new slots or: [ old classSlots ~= new classSlots ] ] ]) ifTrue: [
		PharoMcpWorkarounds keepProtocolsUnder: aClass during: [ PharoMcpWorkarounds finishReshapingTrait: aClass ] ]
]

{ #category : 'recording' }
PharoMcpChangeRecorder >> compiled: aMethod source: aString over: oldMethod protocol: oldProtocol [
	"Monticello announces the methods that it loads only after the last, and not at all if it is stopped. So record each now."

	definitions ifNil: [ ^ self ].
	recordedEarly add: aMethod.
	oldMethod ifNil: [ ^ self guard: [ (self followsMethod: aMethod) ifTrue: [ self newMethod: aMethod source: aString ] ] ].
	self expect: aMethod over: oldMethod protocol: oldProtocol
]

{ #category : 'recording' }
PharoMcpChangeRecorder >> compiledSilently: aMethod over: oldMethod protocol: oldProtocol [
	"A class that was also made silently is recorded whole when I catch up, if it is still there."

	(definitions isNil or: [ (self followsMethod: aMethod) not ]) ifTrue: [ ^ self ].
	(definitions at: aMethod methodClass instanceSide name) ifNil: [ ^ self ].
	self expect: aMethod over: oldMethod protocol: oldProtocol.
	silent add: aMethod
]

{ #category : 'recording' }
PharoMcpChangeRecorder >> expect: aMethod over: oldMethod protocol: oldProtocol [
	"Record that aMethod was compiled, unless its announcement has come."

	| after |
	definitions ifNil: [ ^ self ].
	after := lastChange ifNotNil: [ lastChange after ].
	(after isNotNil and: [ after kind = #method and: [ after method == aMethod and: [ after source = aMethod sourceCode and: [ after protocol = aMethod protocolName ] ] ] ]) ifTrue: [ ^ self ].
	self guard: [ self method: aMethod replaced: oldMethod protocol: oldProtocol ]
]

{ #category : 'private' }
PharoMcpChangeRecorder >> follows: aBehavior [
	"Anonymous classes, and those of other environments, are not the image's code."

	^ aBehavior isNotNil and: [ (Smalltalk globals at: aBehavior instanceSide name asSymbol ifAbsent: [ nil ]) == aBehavior instanceSide ]
]

{ #category : 'testing' }
PharoMcpChangeRecorder >> followsMethod: aMethod [

	^ (self follows: aMethod methodClass) and: [ aMethod isFromTrait not ]
]

{ #category : 'private' }
PharoMcpChangeRecorder >> followsPackage: aPackage [

	^ aPackage organizer == Smalltalk globals organization
]

{ #category : 'recording' }
PharoMcpChangeRecorder >> forgetEarly [

	recordedEarly isEmptyOrNil ifFalse: [ recordedEarly := IdentitySet new ]
]

{ #category : 'private' }
PharoMcpChangeRecorder >> guard: aBlock [

	aBlock on: Error do: [ :error |
		missed := true.
		self report: 'Code was changed, but the change could not be recorded, so it cannot be undone or recovered.' because: error ]
]

{ #category : 'testing' }
PharoMcpChangeRecorder >> hasMissedLastChange [

	^ missed == true
]

{ #category : 'initialization' }
PharoMcpChangeRecorder >> initialize [

	super initialize.
	subscribers := Dictionary new
]

{ #category : 'testing' }
PharoMcpChangeRecorder >> isBehind [

	^ definitions isNotNil and: [ definitions isBehind or: [ silent hasGone ] ]
]

{ #category : 'testing' }
PharoMcpChangeRecorder >> isBehindOnRecentOr: classNames [

	^ definitions isNotNil and: [ definitions isBehindOnRecentOr: classNames ]
]

{ #category : 'recording' }
PharoMcpChangeRecorder >> method: aMethod replaced: oldMethod protocol: oldProtocol [

	| change |
	(self followsMethod: aMethod) ifFalse: [ ^ self ].
	(oldMethod isNil or: [ oldMethod isFromTrait ]) ifTrue: [ ^ self newMethod: aMethod source: aMethod sourceCode ].
	silent forget: oldMethod.
	definitions noteEditOf: aMethod methodClass instanceSide.
	[
	self checkCollections.
	self catchUpWith: aMethod methodClass instanceSide.
	change := PharoMcpChange
		          from: (PharoMcpMethodState of: oldMethod in: aMethod methodClass name protocol: oldProtocol)
		          to: (PharoMcpMethodState of: aMethod).
	self record: (change replacedMethod: oldMethod) ] on: Error do: [ :error |
		aMethod methodClass addSelectorSilently: aMethod selector withMethod: oldMethod.
		(change isNotNil and: [ change == lastChange ]) ifTrue: [ self record: change inverse ].
		self report: (PharoMcpNames describeMethod: aMethod) , ' was put back as it was: with the new source, the image cannot record changes or report errors.' because: error ]
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> methodAdded: anAnnouncement [

	recordedEarly remove: anAnnouncement method ifAbsent: [ self method: anAnnouncement method replaced: nil protocol: nil ]
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> methodModified: anAnnouncement [

	recordedEarly
		remove: anAnnouncement newMethod
		ifAbsent: [ self method: anAnnouncement newMethod replaced: anAnnouncement oldMethod protocol: anAnnouncement oldProtocol ]
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> methodRecategorized: anAnnouncement [

	| method |
	method := anAnnouncement methodRecategorized ifNil: [ ^ self ].
	((recordedEarly includes: method) or: [ method isInstalled not ]) ifTrue: [ ^ self ].
	(anAnnouncement oldProtocol isNil or: [ (self followsMethod: method) not or: [ PharoMcpPlatform isInstallingMethod ] ]) ifTrue: [ ^ self ].
	(self wasInProtocolAlready: method) ifTrue: [ ^ self ].
	protocols at: method sourcePointer put: method protocolName.
	self
		recordFrom: (PharoMcpMethodState of: method in: method methodClass name protocol: anAnnouncement oldProtocol)
		to: (PharoMcpMethodState of: method)
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> methodRemoved: anAnnouncement [

	| method |
	method := anAnnouncement methodRemoved.
	anAnnouncement methodOrigin == method methodClass ifTrue: [ self noteRemovalOf: method ]
]

{ #category : 'recording' }
PharoMcpChangeRecorder >> noteRemovalOf: aMethod [

	silent forget: aMethod.
	(self follows: aMethod methodClass) ifTrue: [ self recordFrom: (PharoMcpMethodState of: aMethod) to: nil ]
]

{ #category : 'private' }
PharoMcpChangeRecorder >> newMethod: aMethod source: aString [
	"The compiler passes the source on, since reading each back from the changes file slows a large load."

	| class |
	class := aMethod methodClass.
	definitions noteEditOf: class instanceSide.
	self catchUpWith: class instanceSide.
	self recordFrom: nil to: (PharoMcpMethodState className: class name selector: aMethod selector source: aString protocol: aMethod protocolName)
]

{ #category : 'private' }
PharoMcpChangeRecorder >> on: announcements send: aSelector [
	"A job that comes without the lock waits for it here, once all of its first change is recorded."

	PharoMcpPlatform codeAnnouncer when: announcements do: [ :announcement |
		| previous |
		previous := lastChange.
		self guard: [ self perform: aSelector with: announcement ].
		lastChange == previous ifFalse: [ PharoMcpJob current ifNotNil: [ :job | PharoMcpBridge default codeLock takeFor: job ] ] ] for: self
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
	anAnnouncement package definedClasses do: [ :each | definitions remember: each ].
	self
		recordFrom: (PharoMcpPackageState named: anAnnouncement oldName)
		to: (PharoMcpPackageState named: anAnnouncement newName)
]

{ #category : 'running' }
PharoMcpChangeRecorder >> patrol [
	"Catch up each second with what the person has done. A job does so itself when it ends."

	(patrol isNil or: [ patrol isTerminated ]) ifFalse: [ ^ self ].
	patrol := PharoMcpCurrentJob spawn: 'recorder' at: PharoMcpJob priority + 2 do: [
		          [
		          (Delay forSeconds: 1) wait.
		          PharoMcpBridge default isIdle ifTrue: [ self catchUp ] ] repeat ]
]

{ #category : 'recording' }
PharoMcpChangeRecorder >> putBack: aChange [
	"Revert a change to a method without the compiler."

	| method |
	method := aChange replacedMethod.
	method methodClass addSelectorSilently: method selector withMethod: method.
	self record: aChange inverse
]

{ #category : 'recording' }
PharoMcpChangeRecorder >> record: aChange [

	aChange hasEffect ifFalse: [ ^ self ].
	aChange madeBy: (PharoMcpJob current ifNil: [ 'Pharo' ] ifNotNil: [ :job | job who ]).
	lastChange := aChange.
	missed := false.
	subscribers keysAndValuesDo: [ :subscriber :selector | subscriber perform: selector with: aChange ]
]

{ #category : 'private' }
PharoMcpChangeRecorder >> recordFrom: before to: after [

	self record: (PharoMcpChange from: before to: after)
]

{ #category : 'recording' }
PharoMcpChangeRecorder >> recordNew: classes [
	"What a class is built on comes before it."

	| rank |
	rank := [ :class | (class isTrait or: [ class isPool ]) ifTrue: [ 0 ] ifFalse: [ 1000 ] ].
	(classes sorted: [ :class | (rank value: class) + class allSuperclasses size + class allTraits size ] ascending) do: [ :class |
		self compare: class.
		self commentOf: class name was: '' is: class comment.
		class localMethods , class classSide localMethods do: [ :each | self recordFrom: nil to: (PharoMcpMethodState of: each) ] ]
]

{ #category : 'private' }
PharoMcpChangeRecorder >> report: aString because: anError [

	| message |
	message := aString , ' The cause: ' , anError class name , ' ' , (anError messageText ifNil: [ '' ]) asString.
	(PharoMcpJob current isNil or: [ PharoMcpJob current isFinished ])
		ifTrue: [ Smalltalk globals at: #Transcript ifPresent: [ :transcript | transcript crShow: 'Pharo MCP: ' , message ] ]
		ifFalse: [ PharoMcpJob current fail: (PharoMcpFailure kind: #exception message: message) ]
]

{ #category : 'starting and stopping' }
PharoMcpChangeRecorder >> start [

	definitions ifNotNil: [ ^ self ].
	definitions := PharoMcpClassWatches new.
	recordedEarly := IdentitySet new.
	silent := PharoMcpSilentMethods new.
	protocols ifNil: [ protocols := Dictionary new ].
	self
		on: MethodAdded send: #methodAdded:;
		on: MethodModified send: #methodModified:;
		on: MethodRecategorized send: #methodRecategorized:;
		on: MethodRemoved send: #methodRemoved:;
		on: PharoMcpPlatform classAnnouncements send: #classChanged:;
		on: ClassRenamed send: #classRenamed:;
		on: ClassCommented send: #classCommented:;
		on: ClassRemoved send: #classRemoved:;
		on: PackageAdded send: #packageAdded:;
		on: PackageRenamed send: #packageRenamed:;
		on: PackageTagRenamed send: #tagRenamed:;
		on: PackageRemoved send: #packageRemoved:
]

{ #category : 'accessing' }
PharoMcpChangeRecorder >> stateOf: aClass [

	^ (definitions ifNotNil: [ definitions at: aClass name ]) ifNil: [ PharoMcpClassState of: aClass ] ifNotNil: [ :watch | watch state ]
]

{ #category : 'starting and stopping' }
PharoMcpChangeRecorder >> stop [

	PharoMcpPlatform codeAnnouncer unsubscribe: self.
	patrol ifNotNil: [ patrol terminate ].
	definitions := patrol := lastChange := nil
]

{ #category : 'announcements' }
PharoMcpChangeRecorder >> tagRenamed: anAnnouncement [

	anAnnouncement tag classes do: [ :each | self compare: each ]
]

{ #category : 'subscribing' }
PharoMcpChangeRecorder >> unsubscribe: anObject [

	subscribers := subscribers copy removeKey: anObject ifAbsent: [  ]; yourself
]

{ #category : 'testing' }
PharoMcpChangeRecorder >> wasInProtocolAlready: aMethod [
	"When one protocol is merged into another, Pharo announces the methods of both as moved."

	(thisContext findContextSuchThat: [ :each | each selector == #renameProtocol:as: ]) ifNil: [ ^ false ].
	^ aMethod protocolName = (protocols at: aMethod sourcePointer ifAbsent: [ PharoMcpPlatform protocolAsCompiled: aMethod ])
]

{ #category : 'subscribing' }
PharoMcpChangeRecorder >> whenChangedSend: aSelector to: anObject [

	subscribers := subscribers , { anObject -> aSelector } asDictionary
]
