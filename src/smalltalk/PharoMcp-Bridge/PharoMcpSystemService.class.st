"
I answer requests about the image as a whole.
"
Class {
	#name : 'PharoMcpSystemService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Services',
	#package : 'PharoMcp-Bridge',
	#tag : 'Services'
}

{ #category : 'requests' }
PharoMcpSystemService >> hello [

	<request: 'hello'>
	PharoMcpToolShelf default refresh.
	^ {
		  #info -> PharoMcpBridge default info.
		  #tools -> PharoMcpToolShelf default asJson } asDictionary
]

{ #category : 'requests' }
PharoMcpSystemService >> systemInfo [

	<request: 'systemInfo'>
	^ PharoMcpBridge default description , {
		  'build' -> SystemVersion current imageVersionString.
		  'vm' -> (Smalltalk vm version lines first truncateWithElipsisTo: 80).
		  'platform' -> Smalltalk os platformName.
		  'packages' -> PharoMcpPlatform packages size.
		  'classes' -> Smalltalk globals allClasses size.
		  'memoryBytes' -> PharoMcpPlatform usedMemory } asDictionary
]
