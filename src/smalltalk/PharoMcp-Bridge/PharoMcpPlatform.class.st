"
I am the one place that knows what differs between Pharo versions and operating systems. I look such things up at run time, so that the bridge loads where one is missing.
"
Class {
	#name : 'PharoMcpPlatform',
	#superclass : 'Object',
	#category : 'PharoMcp-Bridge-Support',
	#package : 'PharoMcp-Bridge',
	#tag : 'Support'
}

{ #category : 'code' }
PharoMcpPlatform class >> classNamed: aSymbol neededFor: aString [

	^ Smalltalk globals at: aSymbol ifAbsent: [ PharoMcpRefusal signal: aString , ' need ' , aSymbol , ', which this image lacks.' ]
]

{ #category : 'code' }
PharoMcpPlatform class >> codeAnnouncer [

	^ (Object respondsTo: #codeChangeAnnouncer)
		  ifTrue: [ Object perform: #codeChangeAnnouncer ]
		  ifFalse: [ (Smalltalk globals at: #SystemAnnouncer) uniqueInstance ]
]

{ #category : 'code' }
PharoMcpPlatform class >> describeDeprecation: aDeprecation [

	^ 'Deprecation: ' , (aDeprecation messageText withoutPrefix: 'Automatic deprecation code rewrite: ')
]

{ #category : 'code' }
PharoMcpPlatform class >> finishAddingClass [
	"A class made under a name that was undeclared is missing from Pharo's cached list of classes, and so from senders."

	Smalltalk globals flushClassNameCache
]

{ #category : 'code' }
PharoMcpPlatform class >> finishMoving: aClass outOf: aPackageName [
	"A class that is reshaped and moved in one go stays in its old tag too."

	(self packages detect: [ :each | each name = aPackageName ] ifNone: [ ^ self ]) tags asArray do: [ :tag |
		(tag ~~ aClass packageTag and: [ tag classes anySatisfy: [ :each | each == aClass ] ]) ifTrue: [
			tag classes rehash.
			tag removeClass: aClass ] ]
]

{ #category : 'system' }
PharoMcpPlatform class >> finishSaveInterruptedBy: anException [
	"After a failed save, Pharo asks for a debugger before it runs the deferred actions, which bring the guards back."

	(anException isKindOf: ProvideAnswerNotification) ifFalse: [ ^ self ].
	(anException signalerContext findContextSuchThat: [ :each | each method == (SessionManager >> #snapshot:andQuit:) ])
		ifNotNil: [ SessionManager default currentSession executeDeferredStartupActions: false ]
]

{ #category : 'code' }
PharoMcpPlatform class >> firstClassOf: names neededFor: aString [
	"Answer the class under whichever of its names this version uses."

	^ self classNamed: (names detect: [ :each | Smalltalk globals includesKey: each ] ifNone: [ names first ]) neededFor: aString
]

{ #category : 'system' }
PharoMcpPlatform class >> hasSavedSince: aSaveId [
	"Send this from a startUp: method. No version announces a failed save, so ask the operation on the stack."

	(thisContext findContextSuchThat: [ :each | each receiver class name = #SnapshotOperation ]) ifNotNil: [ :context |
		^ context receiver hasError not ].
	^ self saveId ~= aSaveId
]

{ #category : 'system' }
PharoMcpPlatform class >> hasUIProcess [

	^ self uiProcess ifNil: [ false ] ifNotNil: [ :process | (process isTerminated or: [ process isSuspended ]) not ]
]

{ #category : 'code' }
PharoMcpPlatform class >> isBasic: aMethod [
	"Answer whether aMethod is of the base system, where the cause of a failure seldom lies."

	| package |
	aMethod isDoIt ifTrue: [ ^ false ].
	package := aMethod package ifNil: [ ^ false ].
	^ #( 'Kernel' 'Collections' 'Debugging' 'SUnit' 'UIManager' 'System' 'OpalCompiler' 'AST' ) includes: (package name copyUpTo: $-)
]

{ #category : 'system' }
PharoMcpPlatform class >> isHeadless [
	"A current VM passes --headless even when it opens a window, so Smalltalk isHeadless is always true."

	^ Smalltalk isInteractiveGraphic not
]

{ #category : 'code' }
PharoMcpPlatform class >> isInstallingMethod [
	"Compiling into another protocol announces the move, and then the modification, which tells of the move again."

	^ (thisContext findContextSuchThat: [ :each | each selector == #addAndClassifySelector:withMethod:inProtocol: ]) isNotNil
]

{ #category : 'processes' }
PharoMcpPlatform class >> isRunnable: aProcess [

	^ aProcess suspendingList == (Processor waitingProcessesAt: aProcess priority)
]

{ #category : 'code' }
PharoMcpPlatform class >> isStockRule: aClass [

	^ #( 'Renraku' 'General-Rules' 'SUnit-Rules' ) includes: aClass package name
]

{ #category : 'system' }
PharoMcpPlatform class >> makePrivate: aFile [
	"On Windows, a file in the user's profile is private already."

	Smalltalk os isWindows ifFalse: [ File file: aFile fullName posixPermissions: 8r600 ]
]

{ #category : 'time' }
PharoMcpPlatform class >> milliseconds [

	^ Time microsecondClockValue // 1000
]

{ #category : 'code' }
PharoMcpPlatform class >> nameOfProtocol: aProtocolOrName [

	aProtocolOrName ifNil: [ ^ 'as yet unclassified' ].
	^ aProtocolOrName isString ifTrue: [ aProtocolOrName ] ifFalse: [ aProtocolOrName name ]
]

{ #category : 'code' }
PharoMcpPlatform class >> packages [

	^ Smalltalk globals organization packages
]

{ #category : 'code' }
PharoMcpPlatform class >> pathOfSourceFile: aSourceFile [
	"Another process is about to read the file, so all that was written must be in it."

	(aSourceFile isNil or: [ aSourceFile isOpen not ]) ifTrue: [ ^ nil ].
	aSourceFile isReadOnly ifFalse: [ aSourceFile flush ].
	^ aSourceFile fullName asFileReference fullName
]

{ #category : 'system' }
PharoMcpPlatform class >> saveId [
	"Answer what tells this save of the image file from any other. Its header differs with each."

	| file |
	file := Smalltalk imageFile.
	file exists ifFalse: [ ^ 'none' ].
	^ '-' join: {
			  file size printString.
			  file modificationTime asUnixTime printString.
			  (SHA256 hashMessage: (file binaryReadStreamDo: [ :in | in next: 128 ])) hex first: 16 }
]

{ #category : 'system' }
PharoMcpPlatform class >> uiProcess [

	^ PharoMcpBridge default isHeadless ifFalse: [ UIManager default uiProcess ]
]

{ #category : 'processes' }
PharoMcpPlatform class >> usedMemory [
	"The heap, less the free part of old space."

	^ (Smalltalk vm parameterAt: 3) - (Smalltalk vm parameterAt: 54)
]

{ #category : 'code' }
PharoMcpPlatform class >> usersOfUndeclared: aName [

	^ Smalltalk globals allMethods select: [ :method |
		  method hasLiteralSuchThat: [ :each | each class name = #UndeclaredVariable and: [ each name = aName ] ] ]
]

{ #category : 'code' }
PharoMcpPlatform class >> usesUndeclared: aMethod [

	^ aMethod allLiterals anySatisfy: [ :each | each class name = #UndeclaredVariable ]
]

{ #category : 'time' }
PharoMcpPlatform class >> wait: aSemaphore milliseconds: anInteger [
	"Answer whether the time ran out."

	^ aSemaphore waitTimeoutMilliseconds: anInteger
]
