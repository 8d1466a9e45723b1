"
I write the snapshots that copies and checkpoints start from, and say which changes deserve a checkpoint first.
"
Class {
	#name : 'PharoMcpImagesService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Images',
	#package : 'PharoMcp-Bridge',
	#tag : 'Images'
}

{ #category : 'private' }
PharoMcpImagesService >> cameWithPharo: aMethod [

	^ [ (PharoMcpPlatform sourceFiles perform: #fileIndexFromSourcePointer: with: aMethod sourcePointer) = 1 ]
		  on: Error
		  do: [ :error | error return: true ]
]

{ #category : 'requests' }
PharoMcpImagesService >> continueJournal [
	"This image was restored from a checkpoint. Its journal starts with what was unsaved then."

	<request: 'continueJournal'>
	self bridge journal continueFrom: (request at: 'file') asFileReference after: (request at: 'save').
	self bridge history sets do: [ :each | each moveFromJournal: (request at: 'name') ].
	^ self bridge info
]

{ #category : 'requests' }
PharoMcpImagesService >> findKernelCode [

	<request: 'findKernelCode'>
	^ (request at: 'targets') select: [ :each |
		  (PharoMcpNames classNamed: (each at: 'className') ifAbsent: [ nil ])
			  ifNil: [ false ]
			  ifNotNil: [ :class | self isKernel: class selector: (each at: 'selector' ifAbsent: [ nil ]) ] ]
]

{ #category : 'private' }
PharoMcpImagesService >> isKernel: aBehavior selector: aStringOrNil [
	"A new selector breaks nothing, and neither does a change to an extension of the user's."

	| method |
	(self isKernelClass: aBehavior instanceSide) ifFalse: [ ^ false ].
	aStringOrNil ifNil: [ ^ true ].
	method := (aBehavior lookupSelector: aStringOrNil asSymbol) ifNil: [ ^ false ].
	^ method isExtension not or: [ (self isKernelPackage: method package) or: [ self cameWithPharo: method ] ]
]

{ #category : 'private' }
PharoMcpImagesService >> isKernelClass: aClass [

	^ (self isKernelPackage: aClass package) or: [
		  self bridge features needs anySatisfy: [ :needs | needs anySatisfy: [ :each | each names: aClass name ] ] ]
]

{ #category : 'private' }
PharoMcpImagesService >> isKernelPackage: aPackage [

	^ (aPackage name includesSubstring: 'Test') not and: [
		  (aPackage name beginsWith: 'PharoMcp-') or: [ PharoMcpCodeOrigin isBasePackage: aPackage ] ]
]

{ #category : 'requests' }
PharoMcpImagesService >> snapshot [
	"Wait for the code lock, so that the snapshot holds no half of a change set."

	<request: 'snapshot'>
	| journal answer |
	PharoMcpJob current takeCodeLock.
	journal := self bridge journal flush.
	answer := {
		          #vm -> Smalltalk vm fullPath.
		          #directory -> FileSystem workingDirectory fullName.
		          #sources -> (PharoMcpPlatform pathOfSourceFile: #sourcesFileStream).
		          #changes -> (PharoMcpPlatform pathOfSourceFile: #changesFileStream).
		          #journal -> { #name -> journal name. #save -> journal saveId. #bytes -> journal fileSize } asDictionary } asDictionary.
	PharoMcpSnapshot writeTo: (request at: 'file').
	^ answer
]
