"
I read the definitions that a client compares with its files: all those of a package, or single ones by key. A key is `Point`, `Point>>x`, `Point class>>x:y:` or `package Kernel`.

Each definition comes with a fingerprint, by which a later import can tell that it has changed since.

	PharoMcpCodeReader new addKey: 'Point>>x'; asJson
"
Class {
	#name : 'PharoMcpCodeReader',
	#superclass : 'Object',
	#instVars : [
		'packages',
		'classes',
		'methods'
	],
	#category : 'PharoMcp-Bridge-Project',
	#package : 'PharoMcp-Bridge',
	#tag : 'Project'
}

{ #category : 'finding' }
PharoMcpCodeReader class >> find: aKey [
	"Answer the class or the method, or nil."

	| at |
	at := aKey indexOf: $>.
	^ at = 0
		  ifTrue: [ PharoMcpNames classNamed: aKey ifAbsent: [ nil ] ]
		  ifFalse: [ PharoMcpNames localMethod: (aKey allButFirst: at + 1) in: (aKey first: at - 1) ]
]

{ #category : 'finding' }
PharoMcpCodeReader class >> fingerprintOf: aClassOrMethod [

	aClassOrMethod isCompiledMethod ifTrue: [ ^ aClassOrMethod sourceCode hash ].
	^ (aClassOrMethod comment asString , aClassOrMethod instVarNames printString , aClassOrMethod classVarNames sorted printString) hash
	  + ((self methodKeysOf: aClassOrMethod) inject: 0 into: [ :sum :each | sum + each hash ])
]

{ #category : 'finding' }
PharoMcpCodeReader class >> methodKeysOf: aClass [
	"These would go if the class were removed."

	^ (aClass localMethods asArray collect: [ :each | aClass name , '>>' , each selector ])
	  , (aClass classSide localMethods asArray collect: [ :each | aClass name , ' class>>' , each selector ])
]

{ #category : 'private' }
PharoMcpCodeReader >> addClass: aClass [

	classes add: {
			(PharoMcpClassState of: aClass) asJson.
			aClass comment asString.
			self class fingerprintOf: aClass.
			self class methodKeysOf: aClass }
]

{ #category : 'reading' }
PharoMcpCodeReader >> addKey: aKey [

	(aKey beginsWith: 'package ') ifTrue: [ ^ self addPackagesLike: (aKey withoutPrefix: 'package ') ].
	(self class find: aKey) ifNotNil: [ :found |
		found isCompiledMethod ifTrue: [ self addMethod: found ] ifFalse: [ self addClass: found ] ]
]

{ #category : 'private' }
PharoMcpCodeReader >> addMethod: aMethod [

	| state |
	state := PharoMcpMethodState of: aMethod.
	methods add: {
			state className.
			state selector.
			state protocol.
			state source.
			(aMethod isExtension ifTrue: [ aMethod package ] ifFalse: [ aMethod methodClass instanceSide package ]) name.
			state source hash }
]

{ #category : 'reading' }
PharoMcpCodeReader >> addPackageNamed: aName [

	| package |
	self addPackagesLike: aName.
	package := PharoMcpPlatform packages detect: [ :each | each name = aName ] ifNone: [ ^ self ].
	package definedClasses do: [ :class |
		self addClass: class.
		class localMethods , class classSide localMethods do: [ :each | each isExtension ifFalse: [ self addMethod: each ] ] ].
	package extensionMethods do: [ :each | each isFromTrait ifFalse: [ self addMethod: each ] ]
]

{ #category : 'private' }
PharoMcpCodeReader >> addPackagesLike: aName [
	"Pharo takes names that differ only in case for one package, so the client must hear of those too."

	PharoMcpPlatform packages do: [ :package |
		(package name size = aName size and: [ package name sameAs: aName ]) ifTrue: [
			| copy isLoaded |
			copy := MCWorkingCopy allWorkingCopies detect: [ :each | each packageName = package name ] ifNone: [ nil ].
			isLoaded := copy isNotNil and: [ copy ancestors notEmpty ].
			packages add: { #name -> package name. #isLoaded -> isLoaded. #isModified -> (isLoaded not or: [ copy modified ]) } asDictionary ] ]
]

{ #category : 'converting' }
PharoMcpCodeReader >> asJson [

	^ { #packages -> packages asArray. #classes -> classes asArray. #methods -> methods asArray } asDictionary
]

{ #category : 'initialization' }
PharoMcpCodeReader >> initialize [

	super initialize.
	packages := OrderedCollection new.
	classes := OrderedCollection new.
	methods := OrderedCollection new
]
