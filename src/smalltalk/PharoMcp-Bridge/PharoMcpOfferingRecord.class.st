"
I am the journal's record that a tool, a resource or a prompt was added, removed or restored. One that was added can come back if its handler's source is all that the handler needs.
"
Class {
	#name : 'PharoMcpOfferingRecord',
	#superclass : 'Object',
	#instVars : [
		'json'
	],
	#category : 'PharoMcp-Bridge-Custom',
	#package : 'PharoMcp-Bridge',
	#tag : 'Custom'
}

{ #category : 'instance creation' }
PharoMcpOfferingRecord class >> action: aSymbol kind: aKind name: aName [

	^ self fromJson: { 'kind' -> #offering. 'action' -> aSymbol. 'type' -> aKind. 'name' -> aName } asDictionary
]

{ #category : 'instance creation' }
PharoMcpOfferingRecord class >> adding: anEntry [

	^ (self action: #add kind: anEntry kind name: anEntry name) describe: anEntry
]

{ #category : 'instance creation' }
PharoMcpOfferingRecord class >> fromJson: aDictionary [

	^ self new setJson: aDictionary
]

{ #category : 'converting' }
PharoMcpOfferingRecord >> asJson [

	^ json
]

{ #category : 'private' }
PharoMcpOfferingRecord >> definition [

	| handler |
	json at: 'problem' ifPresent: [ :problem | PharoMcpRefusal signal: problem ].
	handler := Smalltalk compiler evaluate: (json at: 'handler').
	^ (STON fromString: (json at: 'definition')) handler: handler; yourself
]

{ #category : 'private' }
PharoMcpOfferingRecord >> describe: anEntry [

	[
	| definition node |
	definition := anEntry definition.
	(definition respondsTo: #offeringKind) ifFalse: [ PharoMcpRefusal signal: 'It was made with another library.' ].
	anEntry source ifEmpty: [ PharoMcpRefusal signal: 'Its handler has no source.' ].
	node := definition handler sourceNode.
	node variableNodes do: [ :each |
		(self is: each outside: node for: definition handler) ifTrue: [
			PharoMcpRefusal signal: 'Its handler uses ' , each name , ', which is gone.' ] ].
	json at: 'handler' put: node sourceCode.
	json at: 'definition' put: (STON toString: (definition copy handler: nil; yourself)) ]
		on: Error
		do: [ :error | json at: 'problem' put: (error messageText ifNil: [ error description ]) ]
]

{ #category : 'private' }
PharoMcpOfferingRecord >> is: aVariableNode outside: aBlockNode for: aBlock [

	| name |
	name := aVariableNode name.
	(#( self super ) includes: name) ifTrue: [ ^ aBlock receiver isNotNil ].
	(name = #thisContext or: [ aBlockNode allDefinedVariables includes: name ]) ifTrue: [ ^ false ].
	^ aVariableNode variable isGlobalVariable not or: [ (Smalltalk globals includesKey: name) not ]
]

{ #category : 'applying' }
PharoMcpOfferingRecord >> restoreIn: aRegistry [

	| kind action |
	kind := (json at: 'type') asSymbol.
	action := json at: 'action'.
	action = 'remove' ifTrue: [ ^ aRegistry remove: kind named: (json at: 'name') ].
	action = 'restore' ifTrue: [ ^ aRegistry restore: kind named: (json at: 'name') ].
	aRegistry add: self definition as: kind
]

{ #category : 'initialization' }
PharoMcpOfferingRecord >> setJson: aDictionary [

	json := aDictionary
]
