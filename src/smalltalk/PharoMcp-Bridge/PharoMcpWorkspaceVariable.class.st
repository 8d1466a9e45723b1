"
I am a variable of the workspace. Until something is stored in me I hold myself, and reading me is an error.
"
Class {
	#name : 'PharoMcpWorkspaceVariable',
	#superclass : 'WorkspaceVariable',
	#category : 'PharoMcp-Bridge-Evaluation',
	#package : 'PharoMcp-Bridge',
	#tag : 'Evaluation'
}

{ #category : 'instance creation' }
PharoMcpWorkspaceVariable class >> named: aSymbol [

	| variable |
	variable := self key: aSymbol value: nil.
	variable write: variable.
	^ variable
]

{ #category : 'comparing' }
PharoMcpWorkspaceVariable >> = anObject [

	^ self == anObject
]

{ #category : 'code generation' }
PharoMcpWorkspaceVariable >> emitValue: aMethodBuilder [

	<needs: 'WorkspaceVariable>>emitValue:'>
	aMethodBuilder pushLiteral: self; send: #read
]

{ #category : 'comparing' }
PharoMcpWorkspaceVariable >> hash [

	^ self identityHash
]

{ #category : 'printing' }
PharoMcpWorkspaceVariable >> printOn: aStream [

	aStream nextPutAll: self name
]

{ #category : 'meta-object-protocol' }
PharoMcpWorkspaceVariable >> read [

	super read == self ifTrue: [ Error signal: 'The variable ' , self name , ' was never assigned.' ].
	^ super read
]
