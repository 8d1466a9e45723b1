"
I finish what `boot.st` begins: I load the tool kit beside the bridge, and start the bridge. I never replace a class or a method that belongs to another package.

The folder that I load from is `<home>/bridge/<build>`, where the build is a hash of the sources.
"
Class {
	#name : 'PharoMcpInstaller',
	#superclass : 'Object',
	#instVars : [
		'directory'
	],
	#classVars : [
		'Build',
		'Warnings'
	],
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'accessing' }
PharoMcpInstaller class >> build [

	^ Build
]

{ #category : 'accessing' }
PharoMcpInstaller class >> kitName [

	^ 'PharoMcp-Kit'
]

{ #category : 'accessing' }
PharoMcpInstaller class >> launchId [

	^ [ OSEnvironment current at: 'PHARO_MCP_LAUNCH_ID' ifAbsent: [ nil ] ] on: Error do: [ nil ]
]

{ #category : 'instance creation' }
PharoMcpInstaller class >> on: aDirectory [

	^ self new setDirectory: aDirectory
]

{ #category : 'accessing' }
PharoMcpInstaller class >> warnings [

	^ Warnings ifNil: [ #( ) ]
]

{ #category : 'loading' }
PharoMcpInstaller >> findNeedsBeside: kitDefinitions [
	"The kit's selectors are not asked of the image, even where the kit could not be loaded."

	| selectors needs |
	selectors := kitDefinitions select: [ :each | each isMethodDefinition ] thenCollect: [ :each | each selector ].
	needs := [ (PharoMcpNeedFinder receivers: (directory / 'receivers.txt') contents kitSelectors: selectors) needsByFeature ]
		         on: Error
		         do: [ :error |
			         Warnings := Warnings copyWith: 'This image could not be checked for what the bridge needs. The cause: ' , error description.
			         error return: Dictionary new ].
	PharoMcpBridge default features needs: needs
]

{ #category : 'private' }
PharoMcpInstaller >> isTaken: aName [

	^ Smalltalk globals
		  at: aName asSymbol
		  ifPresent: [ :global | (global isClass and: [ PharoMcpCodeOrigin isOurs: global ]) not ]
		  ifAbsent: [ false ]
]

{ #category : 'private' }
PharoMcpInstaller >> keepSchemasDuring: aBlock [
	"In an image saved with version 0.1, three subclasses of McpSchema have slots of their own. Loading drops those, so hand their values on."

	| setters messages |
	setters := { #properties -> #properties:. #required -> #required:. #items -> #items:. #values -> #enum: } asDictionary.
	messages := OrderedCollection new.
	(PharoMcpPlatform classesAmong: #( #McpArraySchema #McpEnumSchema #McpObjectSchema )) do: [ :class |
		class instVarNames do: [ :slot |
			class allSubInstances do: [ :schema |
				messages add: (MessageSend receiver: schema selector: (setters at: slot) argument: (schema instVarNamed: slot)) ] ] ].
	aBlock value.
	messages do: [ :each | each value ]
]

{ #category : 'installing' }
PharoMcpInstaller >> loadKit [

	| definitions taken |
	definitions := (TonelReader on: directory fileName: self class kitName) snapshot definitions.
	taken := definitions
		         select: [ :each | each isClassDefinition and: [ self isTaken: each className ] ]
		         thenCollect: [ :each | each className ].
	Warnings := taken ifEmpty: [ #( ) ] ifNotEmpty: [ { self warningAbout: taken } ].
	taken ifEmpty: [
		self keepSchemasDuring: [
			MCPackageLoader
				updatePackage: (MCPackage named: self class kitName)
				withSnapshot: (MCSnapshot fromDefinitions: (definitions reject: [ :each | self overrides: each ])) ] ].
	self findNeedsBeside: definitions.
	Build := directory basename
]

{ #category : 'private' }
PharoMcpInstaller >> overrides: aDefinition [

	| class |
	aDefinition isMethodDefinition ifFalse: [ ^ false ].
	class := aDefinition actualClass ifNil: [ ^ false ].
	^ (class includesSelector: aDefinition selector) and: [ (class >> aDefinition selector) package name ~= self class kitName ]
]

{ #category : 'initialization' }
PharoMcpInstaller >> setDirectory: aDirectory [

	directory := aDirectory
]

{ #category : 'installing' }
PharoMcpInstaller >> start [

	PharoMcpBridge default home: directory parent parent.
	PharoMcpBridge default isRunning ifFalse: [ PharoMcpBridge default launchId: self class launchId; start ].
	^ String cr join: { 'Pharo MCP can now connect to this image.' } , self class warnings
]

{ #category : 'private' }
PharoMcpInstaller >> warningAbout: names [

	PharoMcpLibrary isPresent ifTrue: [
		^ 'This image has pharo-llm/pharo-mcp, so the Mcp classes are that library''s, and what its servers hold is offered. '
		  , 'Its McpServer default makes a new server each time, so keep yours in a variable. It needs no transport.' ].
	^ 'This image already has its own ' , (', ' join: names asArray sorted)
	  , ', so the Pharo MCP tool kit was not loaded and tools cannot be defined in Smalltalk. The built-in tools work.'
]
