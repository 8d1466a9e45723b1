"
I say where a repository comes from during one load. A dependency comes from the user's own clone if there is one: first those that the request names, then the workspace's, then Iceberg's. A clone is read as its files are, whatever branch it is on.

A clone is a dictionary with its `folder`, and the `name` of the project or of its repository.
"
Class {
	#name : 'PharoMcpRepositoryFinder',
	#superclass : 'Object',
	#instVars : [
		'request',
		'found',
		'folders',
		'used'
	],
	#category : 'PharoMcp-Bridge-Project',
	#package : 'PharoMcp-Bridge',
	#tag : 'Project'
}

{ #category : 'accessing' }
PharoMcpRepositoryFinder class >> featureName [

	^ 'Loading projects'
]

{ #category : 'instance creation' }
PharoMcpRepositoryFinder class >> for: aRequest [

	^ self new setRequest: aRequest
]

{ #category : 'testing' }
PharoMcpRepositoryFinder class >> isLocal: aDescription [

	| scheme |
	(aDescription includesSubstring: '://') ifFalse: [ ^ (aDescription beginsWith: '/') or: [ (aDescription indexOf: $:) = 2 ] ].
	scheme := aDescription copyUpTo: $:.
	(#( 'tonel' 'filetree' 'gitlocal' 'dictionary' ) includes: scheme) ifTrue: [ ^ true ].
	scheme = 'gitlab' ifTrue: [ ^ (PharoMcpGitUrl parse: aDescription) isLoopback ].
	^ (#( 'http' 'https' ) includes: scheme) and: [ #( 'localhost' '127.0.0.1' ) includes: aDescription asZnUrl host ]
]

{ #category : 'private' }
PharoMcpRepositoryFinder >> baselineWantedFrom: aDescription [
	"Metacello tells a platform only the address. The project that it is for is among the senders."

	| context |
	context := thisContext findContextSuchThat: [ :each |
		           (each receiver class inheritsFrom: MetacelloProjectSpec) and: [
			           (each receiver className asString beginsWith: 'BaselineOf') and: [
				           each receiver repositoryDescriptions includes: aDescription ] ] ].
	^ context ifNotNil: [ context receiver className asString ]
]

{ #category : 'private' }
PharoMcpRepositoryFinder >> cloneFor: aDescription [

	| url baseline names candidates |
	aDescription = (request at: 'repository') ifTrue: [ ^ nil ].
	url := PharoMcpGitUrl parse: aDescription.
	baseline := self baselineWantedFrom: aDescription.
	names := { baseline ifNotNil: [ baseline withoutPrefix: 'BaselineOf' ]. url ifNotNil: [ url projectName ] } copyWithout: nil.
	candidates := (request at: 'clones') select: [ :each | self is: each namedAnyOf: names ].
	candidates ifNotEmpty: [
		(self source: candidates first for: url holding: baseline) ifNil: [
			PharoMcpRefusal signal: (candidates first at: 'folder') , ' does not hold ' , (baseline ifNil: [ 'the packages of ' , aDescription ]) , '.' ] ].
	(candidates isEmpty and: [ url isNotNil or: [ (self class isLocal: aDescription) not ] ]) ifTrue: [
		| own |
		own := (request at: 'projects') asArray , PharoMcpClone locations.
		candidates := own select: [ :each | self is: each namedAnyOf: names ].
		baseline ifNotNil: [ candidates := candidates , own ] ].
	candidates do: [ :clone |
		(self source: clone for: url holding: baseline) ifNotNil: [ :folder |
			used add: clone.
			PharoMcpJob current note: 'Used the clone ' , folder fullName , ' for ' , aDescription , '.'.
			^ folder ] ].
	^ nil
]

{ #category : 'private' }
PharoMcpRepositoryFinder >> folderFor: aDescription [

	| folder |
	folder := self cloneFor: aDescription.
	(folder isNil and: [ aDescription beginsWith: 'gitlocal://' ]) ifTrue: [
		folder := self sourceIn: (aDescription withoutPrefix: 'gitlocal://') asFileReference under: ''.
		folder isDirectory ifFalse: [ PharoMcpRefusal signal: 'The project needs ' , aDescription , ', and there is no such folder.' ] ].
	folder ifNotNil: [ folders add: folder ].
	^ folder
]

{ #category : 'accessing' }
PharoMcpRepositoryFinder >> folders [
	"The user's source folders that were read."

	^ folders
]

{ #category : 'private' }
PharoMcpRepositoryFinder >> is: aClone namedAnyOf: names [

	^ names anySatisfy: [ :each | each sameAs: (aClone at: 'name') ]
]

{ #category : 'private' }
PharoMcpRepositoryFinder >> isFileTree: aFolder [

	^ aFolder directories anySatisfy: [ :each | each basename endsWith: '.package' ]
]

{ #category : 'finding' }
PharoMcpRepositoryFinder >> repositoryFor: aSpec on: aPlatform ifOffline: aBlock [

	| description folder |
	description := aSpec description.
	folder := found at: description ifAbsent: [ self folderFor: description ].
	(folder isNil and: [ (request at: 'offline') and: [ (self class isLocal: description) not ] ]) ifTrue: [ ^ aBlock value: description ].
	(folder isNil and: [ description beginsWith: 'gitlab://' ]) ifTrue: [
		folder := (PharoMcpGitUrl parse: description) in: [ :url | self sourceIn: url download under: url folder ] ].
	folder ifNil: [ ^ aPlatform createRepository: aSpec ].
	found at: description put: folder.
	^ (self isFileTree: folder)
		  ifTrue: [ aPlatform createRepository: (aSpec copy description: 'filetree://' , folder fullName; type: 'filetree'; yourself) ]
		  ifFalse: [ aPlatform createRepository: (aSpec copy description: 'tonel://' , folder fullName; type: 'tonel'; yourself) ]
]

{ #category : 'initialization' }
PharoMcpRepositoryFinder >> setRequest: aRequest [

	request := aRequest.
	found := Dictionary new.
	folders := OrderedCollection new.
	used := Set new
]

{ #category : 'private' }
PharoMcpRepositoryFinder >> source: aClone for: aUrl holding: aBaselineName [
	"Answer the clone's source folder, or nil if it lacks what is wanted."

	| root |
	root := (aClone at: 'folder') asFileReference.
	^ { self sourceIn: root under: (aUrl ifNil: [ '' ] ifNotNil: [ aUrl folder ]). self sourceIn: root under: ''. root. root / 'src'. root / 'repository' }
		  detect: [ :each |
			  aBaselineName
				  ifNil: [ each isDirectory ]
				  ifNotNil: [ (each / aBaselineName) isDirectory or: [ (each / (aBaselineName , '.package')) isDirectory ] ] ]
		  ifNone: [ nil ]
]

{ #category : 'private' }
PharoMcpRepositoryFinder >> sourceIn: aRoot under: aPath [

	| path |
	path := aPath.
	(path isEmpty and: [ (aRoot / '.project') isFile ]) ifTrue: [
		| matcher |
		matcher := 'srcDirectory[''"]?\s*\:\s*[''"]([^''"]*)' asRegex.
		(matcher search: (aRoot / '.project') contents) ifTrue: [ path := matcher subexpression: 2 ] ].
	^ (path findTokens: '/') inject: aRoot into: [ :parent :name | parent / name ]
]

{ #category : 'accessing' }
PharoMcpRepositoryFinder >> unusedClones [

	^ (request at: 'clones') reject: [ :each | used includes: each ] thenCollect: [ :each | each at: 'name' ]
]
