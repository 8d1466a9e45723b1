"
I am the one place that knows what differs between Pharo versions and operating systems. I look such things up at run time, so that the bridge loads where one is missing.
"
Class {
	#name : 'PharoMcpPlatform',
	#superclass : 'Object',
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'code' }
PharoMcpPlatform class >> classAnnouncements [
	"These overlap, so a version may do without some."

	<needs: 'ClassModificationApplied | ClassModifiedClassDefinition'>
	^ (self classesAmong: #( #ClassModificationApplied #ClassModifiedClassDefinition #ClassRepackaged ))
		  inject: ClassAdded
		  into: [ :set :each | set , each ]
]

{ #category : 'code' }
PharoMcpPlatform class >> classNamed: aSymbol neededFor: aString [

	^ Smalltalk globals at: aSymbol ifAbsent: [ PharoMcpRefusal signal: aString , ' need ' , aSymbol , ', which this image lacks.' ]
]

{ #category : 'code' }
PharoMcpPlatform class >> classes [
	"Answer the classes and traits by name, also while another job adds or removes one. Pharo's own list fails then, and may be left stale."

	| bindings |
	1 to: 100 do: [ :try |
		bindings := (Smalltalk globals array copy copyWithout: nil) asIdentitySet.
		bindings size = Smalltalk globals size ifTrue: [
			^ ((bindings asArray select: [ :each | each value class isMeta and: [ each value isBehavior and: [ each value name == each key ] ] ])
				   sort: [ :a :b | a key <= b key ]) collect: [ :each | each value ] ].
		(Delay forMilliseconds: 1) wait ].
	^ Smalltalk globals allClassesAndTraits
]

{ #category : 'code' }
PharoMcpPlatform class >> classesAmong: names [
	"Answer those that this version has."

	^ (names collect: [ :each | Smalltalk globals at: each ifAbsent: [ nil ] ]) copyWithout: nil
]

{ #category : 'code' }
PharoMcpPlatform class >> codeAnnouncer [

	<needs: 'Object class>>codeChangeAnnouncer | SystemAnnouncer'>
	^ (Object respondsTo: #codeChangeAnnouncer)
		  ifTrue: [ Object perform: #codeChangeAnnouncer ]
		  ifFalse: [ (Smalltalk globals at: #SystemAnnouncer) uniqueInstance ]
]

{ #category : 'exceptions' }
PharoMcpPlatform class >> deprecation [
	"Answer the class of the warnings that may rewrite their sender. Pharo 14 has a second kind, and a superclass for both."

	^ Smalltalk globals at: #AutomaticRewriting ifAbsent: [ Deprecation ]
]

{ #category : 'exceptions' }
PharoMcpPlatform class >> dialogSignals [
	"Answer what Pharo signals before it opens a dialog, be that to ask or to inform."

	^ self questions , (self classesAmong: #( #InformativeNotification ))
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

{ #category : 'system' }
PharoMcpPlatform class >> idOfSessionHandler: aHandler [

	<needs: 'AbstractSessionHandler>>handledId | AbstractSessionHandler>>handlerId'>
	^ aHandler perform: ((aHandler respondsTo: #handlerId) ifTrue: [ #handlerId ] ifFalse: [ #handledId ])
]

{ #category : 'code' }
PharoMcpPlatform class >> install: aSource in: aBehavior classified: aProtocol [
	"The method may name what is not back yet, which compile:classified: refuses in Pharo 14."

	aBehavior compiler
		source: aSource;
		protocol: aProtocol;
		permitUndeclared: true;
		logged: true;
		install
]

{ #category : 'system' }
PharoMcpPlatform class >> isBackingUp [
	"Send this from a deferred startup action, which runs in the process that saves. For the length of a backup, the image goes by the backup's path."

	<wants: '#backupImageInFileNamed:'>
	^ (thisContext findContextSuchThat: [ :each | each selector == #backupImageInFileNamed: ]) isNotNil
]

{ #category : 'testing' }
PharoMcpPlatform class >> isDelayingAnnouncements [

	| announcer |
	announcer := self codeAnnouncer.
	^ announcer isSuspended and: [
		  (announcer class hasSlotNamed: #storedAnnouncements) and: [ (announcer instVarNamed: #storedAnnouncements) isNotNil ] ]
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

	<wants: '#inform: | InformativeNotification'>
	(self isQuestion: anException) ifTrue: [ ^ anException signalerContext selector == #inform: ].
	^ self dialogSignals anySatisfy: [ :each | anException isKindOf: each ]
]

{ #category : 'code' }
PharoMcpPlatform class >> isInstallingMethod [
	"Compiling a method into another protocol makes two announcements. The second has the whole change, so the first can be ignored."

	<wants: '#addAndClassifySelector:withMethod:inProtocol: | #addAndClassifyMethod:into:'>
	^ (thisContext findContextSuchThat: [ :each |
		   #( #addAndClassifySelector:withMethod:inProtocol: #addAndClassifyMethod:into: #install:into:compiler: ) includes: each selector ]) isNotNil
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
PharoMcpPlatform class >> isUndeclared: aName [

	^ (Smalltalk globals at: #Undeclared ifAbsent: [ ^ true ]) includesKey: aName asSymbol
]

{ #category : 'packages' }
PharoMcpPlatform class >> load: aDefinition with: aLoader [

	<needs: 'MCClassDefinition>>loadWithLoader: | MCClassDefinition>>load'>
	(aDefinition respondsTo: #loadWithLoader:)
		ifTrue: [ aDefinition perform: #loadWithLoader: with: aLoader ]
		ifFalse: [ aDefinition perform: #load ]
]

{ #category : 'code' }
PharoMcpPlatform class >> locate: aSourceFile [
	"In Pharo 14 its fullName is only the name that was looked for, in each of some folders."

	| name |
	name := aSourceFile fullName.
	name asFileReference fullName = name ifTrue: [ ^ name asFileReference ].
	^ (aSourceFile potentialLocations collect: [ :each | each asFileReference / name ])
		  detect: [ :each | each exists ]
		  ifNone: [ name asFileReference ]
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

{ #category : 'code' }
PharoMcpPlatform class >> nameOfProtocol: aProtocolOrName [

	aProtocolOrName ifNil: [ ^ 'as yet unclassified' ].
	^ aProtocolOrName isString ifTrue: [ aProtocolOrName ] ifFalse: [ aProtocolOrName name ]
]

{ #category : 'code' }
PharoMcpPlatform class >> namesOfClass: aName [
	"Answer the names that a class of Pharo 12 may have in this version."

	(aName beginsWith: 'RB') ifFalse: [ ^ { aName asSymbol } ].
	^ #( 'RB' 'Re' 'AST' 'OC' ) collect: [ :each | (each , (aName allButFirst: 2)) asSymbol ]
]

{ #category : 'code' }
PharoMcpPlatform class >> nodesOf: aNode [
	"Answer it and all below it. In Pharo 14, allChildren leaves out the node itself."

	^ Array streamContents: [ :out | aNode nodesDo: [ :each | out nextPut: each ] ]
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
	^ (self locate: file) fullName
]

{ #category : 'accessing' }
PharoMcpPlatform class >> protocolAsCompiled: aMethod [
	"Answer the protocol that is written before its source, or nil."

	^ [ self sourceFiles protocolAt: aMethod sourcePointer ] on: Error do: [ :error | error return: nil ]
]

{ #category : 'exceptions' }
PharoMcpPlatform class >> questions [
	"Pharo 14 replaces the first with the second, which is a Warning."

	<wants: 'ProvideAnswerNotification | ConfirmationRequest'>
	^ self classesAmong: #( #ProvideAnswerNotification #ConfirmationRequest )
]

{ #category : 'system' }
PharoMcpPlatform class >> saveId [
	"Answer an id for this save of the image file, from its size, its time and its header."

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

	<needs: 'SourceFiles | SourcesManager'>
	^ Smalltalk globals at: #SourcesManager ifPresent: [ :manager | manager current ] ifAbsent: [ Smalltalk globals at: #SourceFiles ]
]

{ #category : 'code' }
PharoMcpPlatform class >> sourcePointerReader [
	"Answer a block that gives a method's source pointer. Where that is its last five bytes, reading them is many times quicker than asking."

	| quick |
	quick := [ :method |
	         | pointer |
	         pointer := 0.
	         method size - 4 to: method size do: [ :index | pointer := pointer * 256 + (method at: index) ].
	         pointer ].
	^ ({ Object >> #yourself. Object >> #printOn:. thisContext method } allSatisfy: [ :each | each sourcePointer > 0 and: [ (quick value: each) = each sourcePointer ] ])
		  ifTrue: [ quick ]
		  ifFalse: [ [ :method | method sourcePointer ] ]
]

{ #category : 'refactoring' }
PharoMcpPlatform class >> syntaxClass: aName [

	^ self firstClassOf: (#( 'OC' 'AST' 'RB' ) collect: [ :each | (each , aName) asSymbol ]) neededFor: 'Refactorings'
]

{ #category : 'code' }
PharoMcpPlatform class >> temporaryNamesOf: aContext [

	<needs: 'Context>>tempNames | Context>>temporaryVariableNames'>
	^ aContext perform: ((Context canUnderstand: #temporaryVariableNames) ifTrue: [ #temporaryVariableNames ] ifFalse: [ #tempNames ])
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

	<wants: 'UndeclaredVariable'>
	^ aMethod allLiterals anySatisfy: [ :each | each class name = #UndeclaredVariable ]
]

{ #category : 'time' }
PharoMcpPlatform class >> wait: aSemaphore milliseconds: anInteger [
	"Answer whether the time ran out."

	^ aSemaphore waitTimeoutMilliseconds: anInteger
]
