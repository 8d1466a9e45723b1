"
I am a variable of the workspace. Until something is stored in me I hold myself, and reading me is an error.
"
Class {
	#name : 'PharoMcpVariable',
	#superclass : 'WorkspaceVariable',
	#category : 'PharoMcp-Bridge-Services',
	#package : 'PharoMcp-Bridge',
	#tag : 'Services'
}

{ #category : 'instance creation' }
PharoMcpVariable class >> named: aSymbol [

	| variable |
	variable := self key: aSymbol value: nil.
	variable write: variable.
	^ variable
]

{ #category : 'comparing' }
PharoMcpVariable >> = anObject [

	^ self == anObject
]

{ #category : 'code generation' }
PharoMcpVariable >> emitValue: aMethodBuilder [

	aMethodBuilder pushLiteral: self; send: #read
]

{ #category : 'comparing' }
PharoMcpVariable >> hash [

	^ self identityHash
]

{ #category : 'printing' }
PharoMcpVariable >> printOn: aStream [

	aStream nextPutAll: self name
]

{ #category : 'meta-object-protocol' }
PharoMcpVariable >> read [

	super read == self ifTrue: [ Error signal: 'The variable ' , self name , ' was never assigned.' ].
	^ super read
]
