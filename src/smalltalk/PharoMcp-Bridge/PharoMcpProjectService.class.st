"
I answer the requests that move packages between this image and files. A client gives me copies of the files and takes copies of the code, so I never write into its workspace.

For each source folder, I also store a record that says which revision of the client's base this image is at. The bridge holds it, so that it is saved, or lost, together with the code that it describes.
"
Class {
	#name : 'PharoMcpProjectService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Project',
	#package : 'PharoMcp-Bridge',
	#tag : 'Project'
}

{ #category : 'requests' }
PharoMcpProjectService >> agree [

	<request: 'agree'>
	self bridge agreements at: (request at: 'folder') put: (request at: 'record').
	^ nil
]

{ #category : 'requests' }
PharoMcpProjectService >> agreement [

	<request: 'agreement'>
	^ self bridge agreements at: (request at: 'folder') ifAbsent: [ nil ]
]

{ #category : 'requests' }
PharoMcpProjectService >> importPackages [

	<request: 'importPackages'>
	| import |
	import := PharoMcpImport from: (request at: 'directory') asFileReference.
	^ self bridge history atomically: [
		  (request at: 'packages') do: [ :each | import take: (each at: 'keys') of: (each at: 'name') ].
		  (import finds: (request at: 'fingerprints')) ifTrue: [
			  import load; removeIfEmpty: (request at: 'removed').
			  import undeclaredVariables ] ]
]

{ #category : 'requests' }
PharoMcpProjectService >> loadProject [

	<request: 'loadProject'>
	PharoMcpJob current takeCodeLock.
	^ (PharoMcpProjectLoad for: request) load
]

{ #category : 'requests' }
PharoMcpProjectService >> readDefinitions [
	"Wait for the code lock, so as not to read half of a change set."

	<request: 'readDefinitions'>
	| reader |
	request connection followCode.
	PharoMcpJob current takeCodeLock.
	reader := PharoMcpCodeReader new.
	(request at: 'packages') do: [ :each | reader addPackageNamed: each ].
	(request at: 'keys') do: [ :each | reader addKey: each ].
	^ reader asJson
]
