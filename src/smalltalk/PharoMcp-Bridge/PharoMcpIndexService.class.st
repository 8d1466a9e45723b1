"
I feed a client's code index, and answer for Pharo's critics.
"
Class {
	#name : 'PharoMcpIndexService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Services',
	#package : 'PharoMcp-Bridge',
	#tag : 'Services'
}

{ #category : 'requests' }
PharoMcpIndexService >> critique [

	<request: 'critique'>
	(request at: 'className' ifAbsent: [ nil ]) ifNotNil: [ :name |
		^ PharoMcpCritic new reviewClass: (PharoMcpNames classNamed: name) instanceSide ].
	^ PharoMcpCritic new reviewPackage: (PharoMcpNames packageNamed: (request at: 'package'))
]

{ #category : 'requests' }
PharoMcpIndexService >> globalNames [

	<request: 'globalNames'>
	^ Smalltalk globals associations
		  reject: [ :each | each value class isMeta and: [ each value name = each key ] ]
		  thenCollect: [ :each | each key ]
]

{ #category : 'requests' }
PharoMcpIndexService >> writeCodeTable [

	<request: 'writeCodeTable'>
	request connection followCode.
	PharoMcpCodeTable writeTo: (request at: 'file') asFileReference.
	^ {
		  #sources -> (PharoMcpPlatform pathOfSourceFile: #sourcesFileStream).
		  #changes -> (PharoMcpPlatform pathOfSourceFile: #changesFileStream).
		  #globals -> self globalNames } asDictionary
]
