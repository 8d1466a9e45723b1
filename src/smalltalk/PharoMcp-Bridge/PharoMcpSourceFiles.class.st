"
I stand in for `SourceFiles` while the bridge runs, and let each read or write of source finish before the next begins.

Pharo has one stream on the changes file, which a reader flushes and a writer closes and opens again. If the two interleave, the reader gets an error or decompiled source, and a recompilation keeps the wrong method.
"
Class {
	#name : 'PharoMcpSourceFiles',
	#superclass : 'Object',
	#instVars : [
		'original',
		'lock'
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

	(self usesStream: aMessage selector) ifFalse: [ ^ aMessage sendTo: original ].
	^ lock critical: [ [ aMessage sendTo: original ] ifCurtailed: [ self reopen ] ]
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

	original := aSourceFileArray.
	lock := PharoMcpBriefLock new
]

{ #category : 'private' }
PharoMcpSourceFiles >> usesStream: aSelector [

	^ #( #sourceCodeAt: #sourcedDataAt: #timeStampAt: #commentTimeStampAt: #protocolAt: #writeSource:preamble:onSuccess:onFail:
	     #changesWriteStreamDo: #forceChangesToDisk ) identityIncludes: aSelector
]
