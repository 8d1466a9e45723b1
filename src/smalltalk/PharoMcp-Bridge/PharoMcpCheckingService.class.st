"
I answer what Pharo's critics say about a class or a package.
"
Class {
	#name : 'PharoMcpCheckingService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Checking',
	#package : 'PharoMcp-Bridge',
	#tag : 'Checking'
}

{ #category : 'requests' }
PharoMcpCheckingService >> critique [

	<request: 'critique'>
	(request at: 'className' ifAbsent: [ nil ]) ifNotNil: [ :name |
		^ PharoMcpCritic new reviewClass: (PharoMcpNames classNamed: name) instanceSide ].
	^ PharoMcpCritic new reviewPackage: (PharoMcpNames packageNamed: (request at: 'package'))
]
