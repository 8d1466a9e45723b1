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

{ #category : 'private' }
PharoMcpSystemService >> classCount [
	"Pharo's own list goes through a cache of names, which fails if another request removes a class meanwhile."

	^ Smalltalk globals associations count: [ :each | each value class isMeta and: [ each value name == each key ] ]
]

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
		  'classes' -> self classCount.
		  'memoryBytes' -> PharoMcpPlatform usedMemory } asDictionary
]
