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
		'arriving',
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
PharoMcpImport >> checkNeeds [
	"Monticello's own complaint names the first package of the load, whichever has the fault."

	new keysAndValuesDo: [ :key :definition |
		definition requirements do: [ :name |
			((new includesKey: name asString) or: [ (Smalltalk globals includesKey: name asSymbol) and: [ (old includesKey: name asString) not ] ]) ifFalse: [
				PharoMcpRefusal signal: ('{1} of {2} needs {3}, which the image would not have.' format: { key. names at: (ranks at: key). name }) ] ] ]
]

{ #category : 'private' }
PharoMcpImport >> checkRemovals [
	"Pharo would leave a subclass under an obsolete class."

	old keysAndValuesDo: [ :key :definition |
		(definition isClassDefinition and: [ (new includesKey: key) not ]) ifTrue: [
			(PharoMcpCodeReader find: key) subclasses do: [ :each |
				(each isAnonymous or: [ each isObsolete or: [ old includesKey: each name asString ] ]) ifFalse: [
					PharoMcpRefusal signal: ('{1} cannot be removed while the image has its subclass {2} in {3}.' format: { key. each name. each package name }) ] ] ] ]
]

{ #category : 'private' }
PharoMcpImport >> choose: aSnapshot into: aDictionary [

	aSnapshot definitions do: [ :each |
		(keys includes: (self keyOf: each)) ifTrue: [ aDictionary at: (self keyOf: each) put: each ] ]
]

{ #category : 'testing' }
PharoMcpImport >> finds: fingerprints [
	"Answer whether what I would replace is still what the client compared."

	^ old keys allSatisfy: [ :key | (fingerprints at: key ifAbsent: [ nil ]) = (PharoMcpCodeReader fingerprintOf: (PharoMcpCodeReader find: key)) ]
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
	self checkNeeds; checkRemovals.
	[ loader validate ] on: Warning do: [ :warning | PharoMcpRefusal signal: warning messageText trimBoth ].
	self orderInitializersIn: loader orderedAdditions.
	arriving do: [ :each | Smalltalk globals organization ensurePackage: each ].
	self makeRoomForMethodsDuring: [
		[ loader basicLoad ] on: Warning do: [ :warning | self checkClassesAfter: warning. warning pass ] ]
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
PharoMcpImport >> makeRoomForMethodsDuring: aBlock [
	"A method dictionary grows by a become:, which costs as much as compiling several methods. So a new class gets one that is large enough."

	| counts |
	counts := Bag new.
	new do: [ :each | (each isMethodDefinition and: [ each classIsMeta not ]) ifTrue: [ counts add: each className asSymbol ] ].
	PharoMcpPlatform codeAnnouncer
		when: ClassAdded
		do: [ :announcement |
			| class count |
			class := announcement classAdded.
			count := counts occurrencesOf: class name.
			(count > 20 and: [ class methodDict isEmpty ]) ifTrue: [ class methodDict: (MethodDictionary new: count) ] ]
		for: self.
	aBlock ensure: [ PharoMcpPlatform codeAnnouncer unsubscribe: self ]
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

{ #category : 'loading' }
PharoMcpImport >> removeIfEmpty: packageNames [

	packageNames do: [ :name |
		(PharoMcpPackageState named: name) current ifNotNil: [ :state | state isEmpty ifTrue: [ state remove ] ] ]
]

{ #category : 'initialization' }
PharoMcpImport >> setDirectory: aDirectory [

	directory := aDirectory.
	names := OrderedCollection new.
	arriving := OrderedCollection new.
	ranks := Dictionary new.
	old := Dictionary new.
	new := OrderedDictionary new
]

{ #category : 'loading' }
PharoMcpImport >> take: someKeys of: aPackageName [

	keys := someKeys asSet.
	names add: aPackageName.
	keys do: [ :each | ranks at: each put: names size ].
	keys do: [ :key |
		(PharoMcpCodeReader find: key) ifNotNil: [ :found |
			old at: key put: (found isCompiledMethod ifTrue: [ found asMCMethodDefinition ] ifFalse: [ found asClassDefinition ]) ] ].
	(directory / aPackageName) exists ifFalse: [ ^ self ].
	arriving add: aPackageName.
	self choose: (self read: aPackageName) into: new
]

{ #category : 'accessing' }
PharoMcpImport >> undeclaredVariables [
	"Answer a key and a failure for each, in the first twenty methods that have any."

	| faulty |
	faulty := new keys select: [ :key |
		          (new at: key) isMethodDefinition and: [
			          (PharoMcpCodeReader find: key) ifNil: [ false ] ifNotNil: [ :method | PharoMcpPlatform usesUndeclared: method ] ] ].
	^ (faulty first: (faulty size min: 20))
		  flatCollect: [ :key |
			  | method |
			  method := PharoMcpCodeReader find: key.
			  (PharoMcpMethodEditor new setClass: method methodClass source: method sourceCode protocol: nil) failures collect: [ :each | { key. each } ] ]
		  as: Array
]
