"
I stand in for `SourceFiles` while the bridge runs, and let each read or write of source finish before the next begins.

Pharo has one stream on the changes file, which a reader flushes and a writer closes and opens again. If the two interleave, the reader gets an error or decompiled source, and a recompilation keeps the wrong method.
"
Class {
	#name : 'PharoMcpSourceFiles',
	#superclass : 'Object',
	#instVars : [
		'original',
		'owner'
	],
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'installing' }
PharoMcpSourceFiles class >> install [
	"Where a manager has taken the global's place, nothing goes through me."

	(self isInstalled or: [ Smalltalk globals includesKey: #SourcesManager ]) ifTrue: [ ^ self ].
	Smalltalk globals at: #SourceFiles ifPresent: [ :files | Smalltalk globals at: #SourceFiles put: (self new setOriginal: files) ]
]

{ #category : 'installing' }
PharoMcpSourceFiles class >> isInstalled [

	^ (Smalltalk globals at: #SourceFiles ifAbsent: [ nil ]) class == self
]

{ #category : 'installing' }
PharoMcpSourceFiles class >> uninstall [

	self isInstalled ifTrue: [ Smalltalk globals at: #SourceFiles put: (Smalltalk globals at: #SourceFiles) original ]
]

{ #category : 'forwarding' }
PharoMcpSourceFiles >> doesNotUnderstand: aMessage [

	| process |
	process := Processor activeProcess.
	(owner == process or: [ (self usesStream: aMessage selector) not ]) ifTrue: [ ^ aMessage sendTo: original ].
	^ [
	  [ self tryFor: process ] whileFalse: [ (Delay forMilliseconds: 1) wait ].
	  [ aMessage sendTo: original ] ifCurtailed: [ self reopen ] ] ensure: [ owner == process ifTrue: [ owner := nil ] ]
]

{ #category : 'accessing' }
PharoMcpSourceFiles >> original [

	^ original
]

{ #category : 'private' }
PharoMcpSourceFiles >> reopen [
	"A writer can be stopped between closing the file and opening it."

	original changesFileStream ifNotNil: [ :file | file closed ifTrue: [ file tryOpen ] ]
]

{ #category : 'forwarding' }
PharoMcpSourceFiles >> respondsTo: aSelector [

	^ original respondsTo: aSelector
]

{ #category : 'initialization' }
PharoMcpSourceFiles >> setOriginal: aSourceFileArray [

	original := aSourceFileArray
]

{ #category : 'private' }
PharoMcpSourceFiles >> tryFor: aProcess [
	"Unlike a mutex, I do not wait for an owner that is paused in the debugger. No process switch can fall between the comparison and the assignment."

	| seen |
	seen := owner.
	(seen isNotNil and: [ PharoMcpPlatform isRunnable: seen ]) ifTrue: [ ^ false ].
	owner == seen ifTrue: [ owner := aProcess ].
	^ owner == aProcess
]

{ #category : 'private' }
PharoMcpSourceFiles >> usesStream: aSelector [

	^ #( #sourceCodeAt: #sourcedDataAt: #timeStampAt: #commentTimeStampAt: #protocolAt: #writeSource:preamble:onSuccess:onFail:
	     #changesWriteStreamDo: #forceChangesToDisk ) identityIncludes: aSelector
]
