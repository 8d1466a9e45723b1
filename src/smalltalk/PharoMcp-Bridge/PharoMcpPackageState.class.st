"
I describe a package by its name alone. Its classes and methods have changes of their own.
"
Class {
	#name : 'PharoMcpPackageState',
	#superclass : 'PharoMcpCodeState',
	#instVars : [
		'name'
	],
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'accessing' }
PharoMcpPackageState class >> kind [

	^ #package
]

{ #category : 'instance creation' }
PharoMcpPackageState class >> named: aString [

	^ self new setName: aString
]

{ #category : 'accessing' }
PharoMcpPackageState >> current [

	^ (PharoMcpPlatform packages anySatisfy: [ :each | each name = name ]) ifTrue: [ self ]
]

{ #category : 'applying' }
PharoMcpPackageState >> install [

	Smalltalk globals organization ensurePackage: name
]

{ #category : 'applying' }
PharoMcpPackageState >> installOver: anEarlierState [

	anEarlierState package renameTo: name
]

{ #category : 'testing' }
PharoMcpPackageState >> isEmpty [

	^ self package definedClasses isEmpty and: [ self package extensionMethods isEmpty ]
]

{ #category : 'accessing' }
PharoMcpPackageState >> name [

	^ name
]

{ #category : 'accessing' }
PharoMcpPackageState >> package [

	^ PharoMcpNames packageNamed: name
]

{ #category : 'applying' }
PharoMcpPackageState >> remove [

	self isEmpty ifFalse: [ PharoMcpRefusal signal: 'The package ' , name , ' is not empty.' ].
	self package removeFromSystem
]

{ #category : 'initialization' }
PharoMcpPackageState >> setName: aString [

	name := aString
]

{ #category : 'accessing' }
PharoMcpPackageState >> subject [

	^ 'package ' , name
]
