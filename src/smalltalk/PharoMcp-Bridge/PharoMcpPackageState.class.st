"
I describe a package by its name alone. Its classes and methods have changes of their own.
"
Class {
	#name : 'PharoMcpPackageState',
	#superclass : 'PharoMcpCodeState',
	#category : 'PharoMcp-Bridge-Changes',
	#package : 'PharoMcp-Bridge',
	#tag : 'Changes'
}

{ #category : 'applying' }
PharoMcpPackageState class >> change: before to: after [

	| package |
	before ifNil: [ ^ Smalltalk globals organization ensurePackage: (after at: 'name') ].
	package := PharoMcpNames packageNamed: (before at: 'name').
	after ifNotNil: [ ^ package renameTo: (after at: 'name') ].
	(self isEmpty: package name) ifFalse: [
		PharoMcpRefusal signal: 'The package ' , package name , ' is not empty.' ].
	package removeFromSystem
]

{ #category : 'describing' }
PharoMcpPackageState class >> currentFor: aState [

	^ (PharoMcpPlatform packages anySatisfy: [ :each | each name = (aState at: 'name') ]) ifTrue: [ aState ]
]

{ #category : 'describing' }
PharoMcpPackageState class >> isEmpty: aName [

	| package |
	package := PharoMcpNames packageNamed: aName.
	^ package definedClasses isEmpty and: [ package extensionMethods isEmpty ]
]

{ #category : 'accessing' }
PharoMcpPackageState class >> kind [

	^ #package
]

{ #category : 'describing' }
PharoMcpPackageState class >> named: aString [

	^ { 'name' -> aString } asDictionary
]
