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
PharoMcpPlatform class >> classAnnouncements [
	"These overlap, so a version may do without some."

	^ (self classesAmong: #( #ClassModificationApplied #ClassModifiedClassDefinition #ClassRepackaged ))
		  inject: ClassAdded
		  into: [ :set :each | set , each ]
]

{ #category : 'code' }
PharoMcpPlatform class >> classNamed: aSymbol neededFor: aString [

	^ Smalltalk globals at: aSymbol ifAbsent: [ PharoMcpRefusal signal: aString , ' need ' , aSymbol , ', which this image lacks.' ]
]

{ #category : 'code' }
PharoMcpPlatform class >> classesAmong: names [
	"Answer those that this version has."

	^ (names collect: [ :each | Smalltalk globals at: each ifAbsent: [ nil ] ]) copyWithout: nil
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

{ #category : 'exceptions' }
PharoMcpPlatform class >> dialogSignals [
	"Answer what Pharo signals before it opens a dialog, be that to ask or to inform."

	^ self questions , (self classesAmong: #( #InformativeNotification ))
]

{ #category : 'refactoring' }
PharoMcpPlatform class >> engineClass: aName [
	"The engine's classes are renamed one by one from RB to Re, and class variables then become shared variables."

	| names |
	names := { 'Re' , (aName copyReplaceAll: 'ClassVariable' with: 'SharedVariable'). 'Re' , aName. 'RB' , aName }.
	^ self firstClassOf: (names collect: [ :each | each asSymbol ]) neededFor: 'Refactorings'
]

{ #category : 'exceptions' }
PharoMcpPlatform class >> evaluate: aBlock onQuestion: handler [

	^ (self questions inject: aBlock into: [ :inner :each | [ inner on: each do: handler ] ]) value
]

{ #category : 'packages' }
PharoMcpPlatform class >> failedDefinitionsIn: failures [
	"Monticello's loader keeps them in a collection, or as the keys to their errors."

	^ failures isDictionary ifTrue: [ failures keys ] ifFalse: [ failures ]
]

{ #category : 'code' }
PharoMcpPlatform class >> finishAddingClass [
	"A class made under a name that was undeclared is missing from Pharo's cached list of classes, and so from senders."

	Smalltalk globals flushClassNameCache
]

{ #category : 'system' }
PharoMcpPlatform class >> finishFailedSave [
	"Send this from an exception handler. After a failed save, Pharo 12 asks for a debugger and 14 raises the error,
	both before they run the deferred actions, which bring the guards back."

	| save callee |
	save := SessionManager >> #snapshot:andQuit:.
	callee := thisContext findContextSuchThat: [ :each | each sender isNotNil and: [ each sender method == save ] ].
	(callee isNil or: [ callee selector == #executeDeferredStartupActions: ]) ifFalse: [
		SessionManager default currentSession executeDeferredStartupActions: false ]
]

{ #category : 'code' }
PharoMcpPlatform class >> finishMoving: aClass outOf: aPackageName [
	"A class that is reshaped and moved in one go stays in its old tag too."

	(self packages detect: [ :each | each name = aPackageName ] ifNone: [ ^ self ]) tags asArray do: [ :tag |
		(tag ~~ aClass packageTag and: [ tag classes anySatisfy: [ :each | each == aClass ] ]) ifTrue: [
			tag classes rehash.
			tag removeClass: aClass ] ]
]

{ #category : 'code' }
PharoMcpPlatform class >> finishRemovingTrait: aTrait [
	"Pharo takes users out of the set that it is going through, and so skips some. They keep the obsolete trait,
	which no longer knows of them."

	| classes |
	classes := Smalltalk globals allClassesAndTraits asArray.
	#( #instanceSide #classSide ) do: [ :side |
		| trait |
		trait := aTrait perform: side.
		(classes collect: side) do: [ :each |
			(each hasTraitComposition and: [ each traitComposition traits includes: trait ]) ifTrue: [ each removeFromComposition: trait ] ] ]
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
	"A current VM passes --headless even when it opens a window, so Smalltalk isHeadless is always true.
	Only Pharo 14's isInteractive knows that, and there the other is deprecated."

	| graphic |
	graphic := Smalltalk class lookupSelector: #isInteractiveGraphic.
	(graphic isNil or: [ graphic isDeprecated ]) ifTrue: [ ^ Smalltalk isInteractive not ].
	^ (Smalltalk perform: graphic selector) not
]

{ #category : 'exceptions' }
PharoMcpPlatform class >> isInformation: anException [

	(self isQuestion: anException) ifTrue: [ ^ anException signalerContext selector == #inform: ].
	^ self dialogSignals anySatisfy: [ :each | anException isKindOf: each ]
]

{ #category : 'code' }
PharoMcpPlatform class >> isInstallingMethod [
	"Compiling into another protocol announces the move, and then the modification, which tells of the move again."

	^ (thisContext findContextSuchThat: [ :each |
		   #( #addAndClassifySelector:withMethod:inProtocol: #install:into:compiler: ) includes: each selector ]) isNotNil
]

{ #category : 'exceptions' }
PharoMcpPlatform class >> isOwnDeprecation: aDeprecation [
	"A later version may deprecate what the bridge sends, which is not the user's concern."

	| method |
	method := [ aDeprecation contextOfSender homeMethod ] on: Error do: [ ^ false ].
	^ method isDoIt not and: [ PharoMcpInstaller owns: method methodClass ]
]

{ #category : 'exceptions' }
PharoMcpPlatform class >> isQuestion: anException [

	^ self questions anySatisfy: [ :each | anException isKindOf: each ]
]

{ #category : 'processes' }
PharoMcpPlatform class >> isRunnable: aProcess [

	^ aProcess suspendingList == (Processor waitingProcessesAt: aProcess priority)
]

{ #category : 'code' }
PharoMcpPlatform class >> isStockRule: aClass [

	^ #( 'Renraku' 'General-Rules' 'SUnit-Rules' ) includes: aClass package name
]

{ #category : 'refactoring' }
PharoMcpPlatform class >> kindOfChange: aChange [
	"Answer 'AddMethod' for an RBAddMethodChange, whichever prefix this version gives it."

	^ (aChange class name asString allButFirst: 2) withoutSuffix: 'Change'
]

{ #category : 'system' }
PharoMcpPlatform class >> makePrivate: aFile [
	"On Windows, a file in the user's profile is private already."

	Smalltalk os isWindows ifFalse: [ File file: aFile fullName posixPermissions: 8r600 ]
]

{ #category : 'packages' }
PharoMcpPlatform class >> metacelloPlatformClass [
	"An offline load relies on Metacello asking its platform for each repository. Without that, it must not run."

	| class |
	class := self classNamed: #MetacelloPlatform neededFor: 'Offline loads'.
	(class current respondsTo: #createRepository:) ifFalse: [
		PharoMcpRefusal signal: 'This version of Metacello cannot be kept offline, so nothing was loaded.' ].
	^ class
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
PharoMcpPlatform class >> pathOfSourceFile: aSelector [
	"Another process is about to read the file, so all that was written must be in it."

	| file |
	(self sourceFiles respondsTo: aSelector) ifFalse: [ ^ nil ].
	file := self sourceFiles perform: aSelector.
	(file isNil or: [ file isOpen not ]) ifTrue: [ ^ nil ].
	file isReadOnly ifFalse: [ file flush ].
	^ file fullName asFileReference fullName
]

{ #category : 'exceptions' }
PharoMcpPlatform class >> questions [
	"Pharo 14 replaces the first with the second, which is a Warning."

	^ self classesAmong: #( #ProvideAnswerNotification #ConfirmationRequest )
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

{ #category : 'code' }
PharoMcpPlatform class >> sourceFiles [
	"Pharo 14 deprecates the global for a manager, which may have no files."

	^ Smalltalk globals at: #SourcesManager ifPresent: [ :manager | manager current ] ifAbsent: [ Smalltalk globals at: #SourceFiles ]
]

{ #category : 'refactoring' }
PharoMcpPlatform class >> syntaxClass: aName [

	^ self firstClassOf: (#( 'OC' 'AST' 'RB' ) collect: [ :each | (each , aName) asSymbol ]) neededFor: 'Refactorings'
]

{ #category : 'system' }
PharoMcpPlatform class >> uiProcess [

	PharoMcpBridge default isHeadless ifTrue: [ ^ nil ].
	^ Smalltalk globals at: #UIManager ifPresent: [ :manager | manager default uiProcess ]
]

{ #category : 'system' }
PharoMcpPlatform class >> unregisterFromSessions: aClass [
	"In Pharo 14 it is an error to unregister what is not registered."

	(SessionManager default hasRegistered: aClass name) ifTrue: [ SessionManager default unregisterClassNamed: aClass name ]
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

{ #category : 'exceptions' }
PharoMcpPlatform class >> withoutDeprecations: aBlock [
	"Outside a job, Pharo would rewrite the bridge's methods, and that would count as a change to the user's code."

	^ aBlock on: Deprecation do: [ :deprecation | deprecation resume: nil ]
]

{ #category : 'refactoring' }
PharoMcpPlatform class >> withWorkingFormatter: aBlock [
	"Some builds leave one setting of the formatter nil, and it then fails on any method with a comment."

	| settings |
	settings := (Smalltalk globals at: #EFFormatter ifAbsent: [ ^ aBlock value ]) defaultPrettyPrintContext.
	((settings respondsTo: #numberOfNewLinesAfterMethodSignatureWithMethodComment) and: [
		 settings numberOfNewLinesAfterMethodSignatureWithMethodComment isNil ]) ifFalse: [ ^ aBlock value ].
	settings numberOfNewLinesAfterMethodSignatureWithMethodComment: 1.
	^ aBlock ensure: [ settings numberOfNewLinesAfterMethodSignatureWithMethodComment: nil ]
]
