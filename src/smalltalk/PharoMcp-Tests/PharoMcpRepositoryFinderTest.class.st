"
I check how addresses are read, and which count as being on this machine.
"
Class {
	#name : 'PharoMcpRepositoryFinderTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests-Project',
	#package : 'PharoMcp-Tests',
	#tag : 'Project'
}

{ #category : 'tests' }
PharoMcpRepositoryFinderTest >> testAllElseIsRemote [

	#( 'github://owner/project/src' 'gitlab://owner/project' 'gitlab://localhost/project' 'gitlab://localhost.invalid:owner/project'
	   'https://host.invalid/mc' 'http://localhost.invalid/' 'http://localhost@host.invalid/' 'git@host.invalid:a/b' ) do: [ :each |
		self deny: (PharoMcpRepositoryFinder isLocal: each) description: each ]
]

{ #category : 'tests' }
PharoMcpRepositoryFinderTest >> testFoldersAndLoopbackAreLocal [

	#( 'tonel:///a/src' 'filetree://C:\a' '/a/cache' 'C:\cache' 'http://127.0.0.1:8080/mc' 'http://localhost/mc' 'gitlab://127.0.0.1:8080:a/b' ) do: [ :each |
		self assert: (PharoMcpRepositoryFinder isLocal: each) description: each ]
]

{ #category : 'tests' }
PharoMcpRepositoryFinderTest >> testGitlabAddresses [

	#( #( 'gitlab://host.invalid:a/b/src' 'https://host.invalid/api/v4/projects/a%2Fb/repository/archive.zip' 'src' )
	   #( 'gitlab://host.invalid:22:a/group/b:v1/x/y' 'https://host.invalid/api/v4/projects/a%2Fgroup%2Fb/repository/archive.zip?sha=v1' 'x/y' )
	   #( 'gitlab://host.invalid:a/b:fix\/it' 'https://host.invalid/api/v4/projects/a%2Fb/repository/archive.zip?sha=fix/it' '' ) ) do: [ :each |
		| url |
		url := PharoMcpGitUrl parse: each first.
		self assert: url archiveUrl equals: each second asZnUrl.
		self assert: url folder equals: each third.
		self assert: url projectName equals: 'b' ]
]
