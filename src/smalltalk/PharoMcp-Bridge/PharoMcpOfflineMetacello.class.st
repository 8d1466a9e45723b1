"
I stand in for Metacello's platform during one load. Every repository is made through the platform, so I can stop the load before it reaches one that is not on this machine, however deep among the dependencies.
"
Class {
	#name : 'PharoMcpOfflineMetacello',
	#superclass : 'Object',
	#instVars : [
		'platform',
		'process',
		'remoteBlock'
	],
	#category : 'PharoMcp-Bridge-Project',
	#package : 'PharoMcp-Bridge',
	#tag : 'Project'
}

{ #category : 'running' }
PharoMcpOfflineMetacello class >> during: aBlock ifRemote: remoteBlock [

	| class platform |
	class := PharoMcpPlatform metacelloPlatformClass.
	platform := class current.
	^ [
	  class classPool at: #Current put: (self new setPlatform: platform remoteBlock: remoteBlock).
	  aBlock value ] ensure: [ class classPool at: #Current put: platform ]
]

{ #category : 'accessing' }
PharoMcpOfflineMetacello class >> featureName [

	^ 'Loading projects'
]

{ #category : 'testing' }
PharoMcpOfflineMetacello class >> isLocal: aDescription [

	| scheme |
	(aDescription includesSubstring: '://') ifFalse: [ ^ (aDescription beginsWith: '/') or: [ (aDescription indexOf: $:) = 2 ] ].
	scheme := aDescription copyUpTo: $:.
	(#( 'tonel' 'filetree' 'gitlocal' 'dictionary' ) includes: scheme) ifTrue: [ ^ true ].
	^ (#( 'http' 'https' ) includes: scheme) and: [ #( 'localhost' '127.0.0.1' ) includes: aDescription asZnUrl host ]
]

{ #category : 'repositories' }
PharoMcpOfflineMetacello >> createRepository: aSpec [

	(Processor activeProcess ~~ process or: [ self class isLocal: aSpec description ]) ifFalse: [ remoteBlock value: aSpec description ].
	^ platform createRepository: aSpec
]

{ #category : 'reflective operations' }
PharoMcpOfflineMetacello >> doesNotUnderstand: aMessage [

	^ aMessage sendTo: platform
]

{ #category : 'initialization' }
PharoMcpOfflineMetacello >> setPlatform: aPlatform remoteBlock: aBlock [

	platform := aPlatform.
	remoteBlock := aBlock.
	process := Processor activeProcess
]
