"
I greet a client, describe the image, and save it.
"
Class {
	#name : 'PharoMcpSystemService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-System',
	#package : 'PharoMcp-Bridge',
	#tag : 'System'
}

{ #category : 'requests' }
PharoMcpSystemService >> hello [

	<request: 'hello'>
	self bridge checkFeatures.
	self bridge registry refresh.
	^ {
		  #info -> self bridge info.
		  #tools -> self bridge registry asJson } asDictionary
]

{ #category : 'requests' }
PharoMcpSystemService >> save [

	<request: 'save'>
	| journal |
	PharoMcpJob current takeCodeLock.
	journal := self bridge journal.
	Smalltalk snapshot: true andQuit: false.
	self bridge journal == journal ifTrue: [ PharoMcpRefusal signal: 'Pharo could not write ' , Smalltalk imagePath , '.' ].
	^ { #imagePath -> Smalltalk imagePath. #bytes -> Smalltalk imageFile size } asDictionary
]

{ #category : 'requests' }
PharoMcpSystemService >> systemInfo [

	<request: 'systemInfo'>
	^ self bridge description , {
		  'build' -> SystemVersion current imageVersionString.
		  'vm' -> (Smalltalk vm version lines first truncateWithElipsisTo: 80).
		  'platform' -> Smalltalk os platformName.
		  'packages' -> PharoMcpPlatform packages size.
		  'classes' -> Smalltalk globals allClasses size.
		  'memoryBytes' -> PharoMcpPlatform usedMemory } asDictionary
]
