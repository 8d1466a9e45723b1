"
I answer the requests that move packages between this image and files. A client gives me copies of the files and takes copies of the code, so I never write into its workspace.

I also keep, for each package folder, the client's record of what the folder and this image last agreed on. It is kept here so that it is saved, or lost, together with the code that it describes.
"
Class {
	#name : 'PharoMcpPackageService',
	#superclass : 'PharoMcpService',
	#classVars : [
		'Agreements'
	],
	#category : 'PharoMcp-Bridge-Services',
	#package : 'PharoMcp-Bridge',
	#tag : 'Services'
}

{ #category : 'accessing' }
PharoMcpPackageService class >> agreements [

	^ Agreements ifNil: [ Agreements := Dictionary new ]
]

{ #category : 'requests' }
PharoMcpPackageService >> agree [

	<request: 'agree'>
	self class agreements at: (request at: 'folder') put: (request at: 'record').
	^ nil
]

{ #category : 'requests' }
PharoMcpPackageService >> agreement [

	<request: 'agreement'>
	^ self class agreements at: (request at: 'folder') ifAbsent: [ nil ]
]

{ #category : 'requests' }
PharoMcpPackageService >> importPackages [

	<request: 'importPackages'>
	| import |
	import := PharoMcpImport from: (request at: 'directory') asFileReference.
	PharoMcpHistory default atomically: [
		(request at: 'packages') do: [ :each | import take: (each at: 'keys') of: (each at: 'name') ].
		import load ].
	^ nil
]

{ #category : 'private' }
PharoMcpPackageService >> isModified: aPackage [
	"Answer whether aPackage was changed since Monticello or Iceberg last loaded or committed it."

	^ MCWorkingCopy allWorkingCopies
		  detect: [ :each | each packageName = aPackage name ]
		  ifFound: [ :each | each modified or: [ each ancestors isEmpty ] ]
		  ifNone: [ true ]
]

{ #category : 'requests' }
PharoMcpPackageService >> loadProject [

	<request: 'loadProject'>
	PharoMcpJob current takeCodeLock.
	^ (PharoMcpProjectLoad for: request) load
]

{ #category : 'requests' }
PharoMcpPackageService >> writePackage [

	<request: 'writePackage'>
	| package |
	package := PharoMcpPlatform packages detect: [ :each | each name = (request at: 'package') ] ifNone: [ ^ nil ].
	((TonelWriter forVersion: (request at: 'version')) on: (request at: 'directory') asFileReference)
		writeSnapshot: (MCPackage named: package name) snapshot.
	^ { #isModified -> (self isModified: package) } asDictionary
]
