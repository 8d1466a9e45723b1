"
I answer the requests that move packages between this image and files. A client gives me copies of the files and takes copies of the code, so I never write into its workspace.

For each package folder, I also store the client's record of what the folder and this image last agreed on. The bridge holds it, so that it is saved, or lost, together with the code that it describes.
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
	self bridge history atomically: [
		(request at: 'packages') do: [ :each | import take: (each at: 'keys') of: (each at: 'name') ].
		import load ].
	^ nil
]

{ #category : 'private' }
PharoMcpProjectService >> isModified: aPackage [
	"Answer whether aPackage was changed since Monticello or Iceberg last loaded or committed it."

	^ MCWorkingCopy allWorkingCopies
		  detect: [ :each | each packageName = aPackage name ]
		  ifFound: [ :each | each modified or: [ each ancestors isEmpty ] ]
		  ifNone: [ true ]
]

{ #category : 'requests' }
PharoMcpProjectService >> loadProject [

	<request: 'loadProject'>
	PharoMcpJob current takeCodeLock.
	^ (PharoMcpProjectLoad for: request) load
]

{ #category : 'requests' }
PharoMcpProjectService >> writePackage [

	<request: 'writePackage'>
	| package |
	package := PharoMcpPlatform packages detect: [ :each | each name = (request at: 'package') ] ifNone: [ ^ nil ].
	((TonelWriter forVersion: (request at: 'version')) on: (request at: 'directory') asFileReference)
		writeSnapshot: (MCPackage named: package name) snapshot.
	^ { #isModified -> (self isModified: package) } asDictionary
]
