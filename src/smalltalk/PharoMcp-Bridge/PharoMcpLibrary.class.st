"
I find the servers of pharo-llm/pharo-mcp, where that library is in the image, and keep registry entries for what they hold. I only read them.

That library has no list of its servers, and its `default` makes a new one each time. So I look for instances, and hold them weakly: a server is offered while something else keeps it, unless it has a transport that is not running.
"
Class {
	#name : 'PharoMcpLibrary',
	#superclass : 'Object',
	#instVars : [
		'servers',
		'seen',
		'entries',
		'problems'
	],
	#category : 'PharoMcp-Bridge-Custom',
	#package : 'PharoMcp-Bridge',
	#tag : 'Custom'
}

{ #category : 'testing' }
PharoMcpLibrary class >> isPresent [

	^ self serverClasses notEmpty
]

{ #category : 'accessing' }
PharoMcpLibrary class >> serverClassNames [

	^ #( #McpServer #MCPServer )
]

{ #category : 'accessing' }
PharoMcpLibrary class >> serverClasses [

	^ (PharoMcpPlatform classesAmong: self serverClassNames) select: [ :class |
		  class isClass and: [
			  (PharoMcpCodeOrigin isOurs: class) not and: [
				  #( #tools #resources #resourceTemplates #prompts #transport ) allSatisfy: [ :each | class canUnderstand: each ] ] ] ]
]

{ #category : 'private' }
PharoMcpLibrary >> definitionsOf: aServer [

	((aServer transport respondsTo: #isRunning) and: [ aServer transport isRunning not ]) ifTrue: [ ^ #(  ) ].
	^ { aServer tools. aServer resources. aServer resourceTemplates. aServer prompts } flatCollect: [ :each | each values ] as: Array
]

{ #category : 'accessing' }
PharoMcpLibrary >> entries [

	^ entries
]

{ #category : 'private' }
PharoMcpLibrary >> hasNewServer [

	^ self instances anySatisfy: [ :each | (servers identityIncludes: each) not ]
]

{ #category : 'initialization' }
PharoMcpLibrary >> initialize [

	super initialize.
	servers := seen := entries := problems := #(  )
]

{ #category : 'private' }
PharoMcpLibrary >> instances [

	^ self class serverClasses flatCollect: [ :each | each allSubInstances ] as: Array
]

{ #category : 'private' }
PharoMcpLibrary >> knownServers [

	^ (Array withAll: servers) copyWithout: nil
]

{ #category : 'private' }
PharoMcpLibrary >> liveServers [
	"Answer them oldest first. Collecting the garbage keeps a server that nothing holds from being offered for a moment."

	self hasNewServer ifTrue: [
		Smalltalk garbageCollect.
		servers := WeakArray withAll: self knownServers , (self instances reject: [ :each | servers identityIncludes: each ]) ].
	^ self knownServers
]

{ #category : 'accessing' }
PharoMcpLibrary >> problems [

	^ problems
]

{ #category : 'updating' }
PharoMcpLibrary >> refresh [
	"Answer whether anything has changed. Each of seen is an object, a copy of how it was, and what came of registering it."

	| before |
	before := entries , problems.
	seen := (self liveServers flatCollect: [ :each | [ self definitionsOf: each ] on: Error do: [ #(  ) ] ] as: Array) collect: [ :object |
		        seen
			        detect: [ :old | old first == object and: [ PharoMcpRegistryEntry is: object stillLike: old second ] ]
			        ifNone: [ { object. object shallowCopy. self register: object } ] ].
	entries := (seen collect: [ :each | each third ]) reject: [ :each | each isString ].
	problems := (seen collect: [ :each | each third ]) select: [ :each | each isString ].
	^ before ~= (entries , problems)
]

{ #category : 'private' }
PharoMcpLibrary >> register: anObject [
	"Answer an entry, or a sentence that says why there is none."

	| job result |
	job := PharoMcpJob doing: [
		       result := PharoMcpRegistryEntry on: anObject as: ((PharoMcpLibraryAdapter on: anObject) offeringKind ifNil: [ #tool ]) declaredBy: nil.
		       nil ].
	job limits seconds: 3.
	job outcome at: #failure ifPresent: [ :failure |
		^ 'An ' , anObject class name , ' of a pharo-mcp server is not offered. ' , (failure at: #message) ].
	^ result
]
