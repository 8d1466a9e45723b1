"
I write this image to another file, and leave it running as it was.
A save runs Pharo's shutdown list, which stops servers and notes the save in the logs. I run none of it, so the file holds a running image, and `PharoMcpWakeUp` tidies up when it is opened.
"
Class {
	#name : 'PharoMcpSnapshot',
	#superclass : 'Object',
	#instVars : [
		'path',
		'isWritten'
	],
	#category : 'PharoMcp-Bridge-Images',
	#package : 'PharoMcp-Bridge',
	#tag : 'Images'
}

{ #category : 'instance creation' }
PharoMcpSnapshot class >> writeTo: aPath [

	^ self new writeTo: aPath
]

{ #category : 'private' }
PharoMcpSnapshot >> flushEpicea [
	"What is waiting for the log must not be written a second time by a copy."

	Smalltalk globals at: #EpMonitor ifPresent: [ :monitor |
		(monitor hasCurrent and: [ monitor current isEnabled ]) ifTrue: [ monitor current sessionStore flush ] ]
]

{ #category : 'private' }
PharoMcpSnapshot >> primitiveSnapshot [
	"Answer false here, true in an image that is opened from the file, and nil if the file cannot be written."

	<primitive: 97>
	^ nil
]

{ #category : 'private' }
PharoMcpSnapshot >> write [
	"The VM writes only to the image's own path. No other process runs while that is borrowed."

	| ownPath isOpening |
	ownPath := Smalltalk imagePath.
	Delay shutDown.
	[
	Smalltalk imagePath: path.
	isOpening := self primitiveSnapshot ] ensure: [
		isOpening == true ifFalse: [
			Smalltalk imagePath: ownPath.
			Delay startUp ] ].
	isOpening == true ifTrue: [ PharoMcpWakeUp new run ].
	isWritten := isOpening == false
]

{ #category : 'writing' }
PharoMcpSnapshot >> writeTo: aPath [

	| done |
	path := aPath.
	isWritten := false.
	self flushEpicea.
	done := Semaphore new.
	PharoMcpCurrentJob spawn: 'snapshot' at: Processor timingPriority - 1 do: [ [ self write ] ensure: [ done signal ] ].
	done wait.
	isWritten ifFalse: [ PharoMcpRefusal signal: 'Pharo could not write ' , path , '.' ]
]
