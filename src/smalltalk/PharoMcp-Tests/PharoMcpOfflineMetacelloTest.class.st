"
I check which repositories count as being on this machine.
"
Class {
	#name : 'PharoMcpOfflineMetacelloTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests-Project',
	#package : 'PharoMcp-Tests',
	#tag : 'Project'
}

{ #category : 'tests' }
PharoMcpOfflineMetacelloTest >> testAllElseIsRemote [

	#( 'github://owner/project/src' 'https://host.invalid/mc' 'http://localhost.invalid/' 'http://localhost@host.invalid/' 'git@host.invalid:a/b' ) do: [ :each |
		self deny: (PharoMcpOfflineMetacello isLocal: each) description: each ]
]

{ #category : 'tests' }
PharoMcpOfflineMetacelloTest >> testFoldersAndLoopbackAreLocal [

	#( 'tonel:///a/src' 'filetree://C:\a' '/a/cache' 'C:\cache' 'http://127.0.0.1:8080/mc' 'http://localhost/mc' ) do: [ :each |
		self assert: (PharoMcpOfflineMetacello isLocal: each) description: each ]
]
