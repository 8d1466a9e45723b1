"
I answer requests about the image as a whole, and run its tools.
"
Class {
	#name : 'PharoMcpSystemService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Services',
	#package : 'PharoMcp-Bridge',
	#tag : 'Services'
}

{ #category : 'requests' }
PharoMcpSystemService >> callTool [

	<request: 'callTool'>
	| entry |
	entry := PharoMcpToolShelf default entryNamed: (request at: 'name').
	entry revision = (request at: 'revision') ifFalse: [
		PharoMcpRefusal signal: 'The tool ' , entry name , ' was just redefined, so it was not run. Call it again.' ].
	^ PharoMcpJob current run: [ (entry tool runWith: (request at: 'arguments')) asJson ] asSuits: entry tool handler compiledBlock
]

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
