"
I am a Metacello address on a git site: `site://[host[:port]:]owner/project[:version][/folder]`. With a version, the owner may have subgroups.

I also download the archive of a project on GitLab, which Metacello can reach only through Iceberg.
"
Class {
	#name : 'PharoMcpGitUrl',
	#superclass : 'Object',
	#instVars : [
		'host',
		'port',
		'project',
		'version',
		'folder'
	],
	#category : 'PharoMcp-Bridge-Project',
	#package : 'PharoMcp-Bridge',
	#tag : 'Project'
}

{ #category : 'accessing' }
PharoMcpGitUrl class >> featureName [

	^ 'Loading projects'
]

{ #category : 'instance creation' }
PharoMcpGitUrl class >> parse: aString [
	"Answer nil for any other kind of address."

	(#( 'github' 'gitlab' 'bitbucket' ) anySatisfy: [ :each | aString beginsWith: each , '://' ]) ifFalse: [ ^ nil ].
	^ self new parse: ((aString copyAfter: $:) allButFirst: 2)
]

{ #category : 'gitlab' }
PharoMcpGitUrl >> archiveUrl [
	"The port in an address is that of SSH, so only a server on this machine is asked at it."

	| url |
	url := ZnUrl new scheme: #https; host: host; yourself.
	self isLoopback ifTrue: [ url scheme: #http; port: port ].
	#( 'api' 'v4' 'projects' ) , { project. 'repository'. 'archive.zip' } do: [ :each | url addPathSegment: each ].
	version ifNotEmpty: [ url queryAt: 'sha' put: version ].
	^ url
]

{ #category : 'gitlab' }
PharoMcpGitUrl >> download [
	"Answer the root of the project's files, in Pharo's local directory."

	| client cache archive |
	client := ZnClient new.
	[ client get: self archiveUrl ] ensure: [ client close ].
	client isSuccess ifFalse: [
		PharoMcpRefusal signal: ('{1} answered {2} for {3}. Load a private project from a clone.' format: { host. client response code. project }) ].
	archive := ZipArchive new readFrom: client contents asByteArray readStream.
	cache := FileLocator localDirectory asFileReference / 'gitlab-cache' / (SHA1 hashMessage: self archiveUrl printString) hex.
	cache ensureDeleteAll.
	archive members do: [ :member |
		| path |
		path := (member fileName findTokens: '/\') allButFirst.
		(member isDirectory or: [ path isEmpty or: [ path includes: '..' ] ]) ifFalse: [
			(path inject: cache into: [ :parent :name | parent / name ])
				ensureCreateFile;
				binaryWriteStreamDo: [ :stream | stream nextPutAll: member contents asByteArray ] ] ].
	^ cache
]

{ #category : 'accessing' }
PharoMcpGitUrl >> folder [

	^ folder
]

{ #category : 'testing' }
PharoMcpGitUrl >> isLoopback [

	^ #( 'localhost' '127.0.0.1' ) includes: host
]

{ #category : 'initialization' }
PharoMcpGitUrl >> parse: aString [

	| server rest parts |
	server := (aString copyUpTo: $/) splitOn: $:.
	host := server size > 1 ifTrue: [ server first ] ifFalse: [ 'gitlab.com' ].
	port := server size > 2 ifTrue: [ server second asInteger ].
	rest := server last , '/' , (aString copyAfter: $/).
	(rest includes: $:)
		ifTrue: [
			project := rest copyUpTo: $:.
			parts := ((rest copyAfter: $:) copyReplaceAll: '\/' with: String cr) splitOn: $/.
			version := parts first copyReplaceAll: String cr with: '/'.
			folder := '/' join: parts allButFirst ]
		ifFalse: [
			parts := rest splitOn: $/.
			project := '/' join: (parts first: 2).
			version := ''.
			folder := '/' join: (parts allButFirst: 2) ]
]

{ #category : 'accessing' }
PharoMcpGitUrl >> projectName [

	^ (project copyAfterLast: $/) withoutSuffix: '.git'
]
