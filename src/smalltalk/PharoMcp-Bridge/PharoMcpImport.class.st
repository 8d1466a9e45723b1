"
I load chosen definitions from Tonel packages. They all go through one Monticello loader, which orders them by what they need, and sees a class that moved between two packages as one class.

A definition is chosen by its key: `Point`, `Point>>x` or `Point class>>x:y:`. A key that the files lack is removed from the image.
"
Class {
	#name : 'PharoMcpImport',
	#superclass : 'Object',
	#instVars : [
		'directory',
		'names',
		'keys',
		'old',
		'new',
		'ranks'
	],
	#category : 'PharoMcp-Bridge-Project',
	#package : 'PharoMcp-Bridge',
	#tag : 'Project'
}

{ #category : 'instance creation' }
PharoMcpImport class >> from: aDirectory [

	^ self new setDirectory: aDirectory
]

{ #category : 'private' }
PharoMcpImport >> checkClassesAfter: aWarning [
	"Monticello only warns that it could not make some classes, and keeps the reason to itself."

	<needs: 'MCPackageLoader>>warnAboutErrors:'>
	(aWarning signalerContext findContextSuchThat: [ :each | each selector == #warnAboutErrors: ]) ifNotNil: [ :context |
		(PharoMcpPlatform failedDefinitionsIn: context arguments first) do: [ :definition |
			[ PharoMcpPlatform load: definition with: context receiver ] on: Error do: [ :error |
				PharoMcpRefusal signal: 'Pharo cannot define ' , definition className , '. ' , (PharoMcpFailure describe: error) ] ] ]
]

{ #category : 'private' }
PharoMcpImport >> checkFile: aFile [

	| text stream |
	aFile basename = 'package.st' ifTrue: [ ^ self ].
	text := aFile contents.
	stream := text readStream.
	[ TonelParser parseStream: stream ] on: Error do: [ :error |
		PharoMcpRefusal signal: ('Pharo cannot read {1}/{2} at line {3}. {4}' format: {
					 aFile parent basename.
					 aFile basename.
					 ((text first: stream position) occurrencesOf: Character lf) + 1.
					 PharoMcpFailure describe: error }) ]
]

{ #category : 'private' }
PharoMcpImport >> choose: aSnapshot into: aDictionary [

	aSnapshot definitions do: [ :each |
		(keys includes: (self keyOf: each)) ifTrue: [ aDictionary at: (self keyOf: each) put: each ] ]
]

{ #category : 'private' }
PharoMcpImport >> keyOf: aDefinition [

	aDefinition isClassDefinition ifTrue: [ ^ aDefinition className asString ].
	aDefinition isMethodDefinition ifFalse: [ ^ nil ].
	^ aDefinition className asString , (aDefinition classIsMeta ifTrue: [ ' class>>' ] ifFalse: [ '>>' ]) , aDefinition selector
]

{ #category : 'loading' }
PharoMcpImport >> load [

	| loader |
	loader := self loader.
	[ loader validate ] on: Warning do: [ :warning | PharoMcpRefusal signal: warning messageText trimBoth ].
	self orderInitializersIn: loader orderedAdditions.
	names do: [ :each | Smalltalk globals organization ensurePackage: each ].
	[ loader basicLoad ] on: Warning do: [ :warning | self checkClassesAfter: warning. warning pass ]
]

{ #category : 'private' }
PharoMcpImport >> loader [

	| loader |
	loader := MCPackageLoader new.
	new keysAndValuesDo: [ :key :definition |
		old at: key ifPresent: [ :before | loader modifyDefinition: before to: definition ] ifAbsent: [ loader addDefinition: definition ] ].
	old keysAndValuesDo: [ :key :definition | (new includesKey: key) ifFalse: [ loader removeDefinition: definition ] ].
	^ loader
]

{ #category : 'private' }
PharoMcpImport >> orderInitializersIn: definitions [
	"They run in the order of loading, which must be package by package, and superclasses first."

	| initializers rank |
	initializers := definitions select: [ :each | each isMethodDefinition and: [ each isInitializer ] ].
	rank := [ :method |
	        (ranks at: (self keyOf: method)) * definitions size
	        + (definitions findFirst: [ :each | each isClassDefinition and: [ each className = method className ] ]) ].
	definitions
		removeAll: initializers;
		addAll: (initializers sorted: [ :a :b | (rank value: a) <= (rank value: b) ])
]

{ #category : 'private' }
PharoMcpImport >> read: aPackageName [

	^ [ (TonelReader on: directory fileName: aPackageName) snapshot ] on: Error do: [ :error |
		  (directory / aPackageName) files do: [ :each | self checkFile: each ].
		  PharoMcpRefusal signal: 'Pharo cannot read ' , aPackageName , '. ' , (PharoMcpFailure describe: error) ]
]

{ #category : 'initialization' }
PharoMcpImport >> setDirectory: aDirectory [

	directory := aDirectory.
	names := OrderedCollection new.
	ranks := Dictionary new.
	old := Dictionary new.
	new := OrderedDictionary new
]

{ #category : 'loading' }
PharoMcpImport >> take: someKeys of: aPackageName [

	keys := someKeys asSet.
	names add: aPackageName.
	keys do: [ :each | ranks at: each put: names size ].
	self choose: (MCPackage named: aPackageName) snapshot into: old.
	self choose: (self read: aPackageName) into: new
]
