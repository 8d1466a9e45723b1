"
I test loading chosen definitions from Tonel files.
"
Class {
	#name : 'PharoMcpImportTest',
	#superclass : 'PharoMcpCodeTestCase',
	#category : 'PharoMcp-Tests-Project',
	#package : 'PharoMcp-Tests',
	#tag : 'Project'
}

{ #category : 'helpers' }
PharoMcpImportTest >> import: keys [

	(PharoMcpImport from: directory) take: keys of: self packageName; load
]

{ #category : 'running' }
PharoMcpImportTest >> setUp [

	super setUp.
	(self defineJar: #(  )) compile: 'a ^ 1' classified: 'work'; compile: 'b ^ 2' classified: 'work'.
	(TonelWriter on: directory) writeSnapshot: (MCPackage named: self packageName) snapshot
]

{ #category : 'tests' }
PharoMcpImportTest >> testLoadsAClassBeforeItsMethods [

	self jar removeFromSystem.
	self import: #( 'SampleJar>>b' 'SampleJar' ).
	self assert: self jar selectors asArray equals: #( b )
]

{ #category : 'tests' }
PharoMcpImportTest >> testLoadsOnlyTheChosenDefinitions [

	self jar compile: 'a ^ 10'; compile: 'b ^ 20'.
	self import: #( 'SampleJar>>a' ).
	self assert: (#( a b ) collect: [ :each | self jar new perform: each ]) equals: #( 1 20 )
]

{ #category : 'tests' }
PharoMcpImportTest >> testNamesTheFileThatCannotBeRead [

	(directory / self packageName / 'Broken.class.st') writeStreamDo: [ :out | out nextPutAll: 'Class { #name : ' ].
	self should: [ self import: #( 'SampleJar' ) ] refuseWith: 'Broken.class.st at line 1'
]

{ #category : 'tests' }
PharoMcpImportTest >> testNoticesAnEditSinceTheReading [

	| fingerprints import |
	fingerprints := { 'SampleJar>>a' -> ((PharoMcpCodeReader new addKey: 'SampleJar>>a'; asJson) at: #methods) first last } asDictionary.
	import := (PharoMcpImport from: directory) take: #( 'SampleJar>>a' ) of: self packageName; yourself.
	self assert: (import finds: fingerprints).
	self jar compile: 'a ^ 10'.
	self deny: (import finds: fingerprints)
]

{ #category : 'tests' }
PharoMcpImportTest >> testReadsAPackageWithItsClassesAndMethods [

	| json |
	json := PharoMcpCodeReader new addPackageNamed: self packageName; asJson.
	self assert: ((json at: #classes) collect: [ :each | each first at: 'name' ]) equals: #( SampleJar ).
	self assert: ((json at: #methods) collect: [ :each | each fourth ]) sorted equals: #( 'a ^ 1' 'b ^ 2' )
]

{ #category : 'tests' }
PharoMcpImportTest >> testRemovesAKeyThatTheFilesLack [

	self jar compile: 'c ^ 3'.
	self import: #( 'SampleJar>>c' ).
	self assert: self jar selectors sorted equals: #( a b )
]
