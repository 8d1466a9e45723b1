"
I compile do-its as a Playground does: assigning to an unknown lower-case name makes a variable that lasts. Unlike in a Playground, reading a name that was never assigned is an error.

	PharoMcpWorkspace new compile: 'answer := 6 * 7'
"
Class {
	#name : 'PharoMcpWorkspace',
	#superclass : 'Object',
	#instVars : [
		'variables'
	],
	#category : 'PharoMcp-Bridge-Evaluation',
	#package : 'PharoMcp-Bridge',
	#tag : 'Evaluation'
}

{ #category : 'accessing' }
PharoMcpWorkspace >> at: aSymbol put: anObject [

	self declare: aSymbol.
	(self bindingOf: aSymbol) write: anObject
]

{ #category : 'compiler callbacks' }
PharoMcpWorkspace >> bindingOf: aName [

	^ variables at: aName
]

{ #category : 'compiler callbacks' }
PharoMcpWorkspace >> canAddBindingOf: aName [

	^ false
]

{ #category : 'compiling' }
PharoMcpWorkspace >> compile: source [

	^ self compile: source for: nil
]

{ #category : 'compiling' }
PharoMcpWorkspace >> compile: source for: aReceiver [
	"Answer a do-it in which aReceiver is self. Its slots hide my variables."

	| compiler slotNames |
	slotNames := aReceiver class allInstVarNames.
	(slotNames anySatisfy: [ :each | variables includesKey: each ]) ifTrue: [
		^ (self copy forget: slotNames) compile: source for: aReceiver ].
	compiler := self parse: source for: aReceiver.
	(self declareAssignedIn: compiler ast) ifTrue: [ compiler := self parse: source for: aReceiver ].
	(self errorsIn: compiler ast) ifNotEmpty: [ :errors | self refuse: errors first in: source ].
	^ compiler compile
]

{ #category : 'private' }
PharoMcpWorkspace >> declare: aSymbol [
	"Replace the dictionary whole, as other jobs read it."

	| old new |
	[ old := variables.
	  new := old copy.
	  new at: aSymbol ifAbsentPut: [ PharoMcpWorkspaceVariable named: aSymbol ].
	  variables == old ] whileFalse.
	variables := new
]

{ #category : 'private' }
PharoMcpWorkspace >> declareAssignedIn: aTree [
	"Answer whether there are new variables."

	| names |
	names := (self errorsIn: aTree)
		         select: [ :each | each isUndeclaredNotice and: [ each node isWrite and: [ each node name first isUppercase not ] ] ]
		         thenCollect: [ :each | each node name asSymbol ].
	names do: [ :each | self declare: each ].
	^ names notEmpty
]

{ #category : 'private' }
PharoMcpWorkspace >> errorsIn: aTree [

	^ (aTree allNotices reject: [ :each | each isWarning ]) sorted
]

{ #category : 'private' }
PharoMcpWorkspace >> explainName: aNode in: source [

	aNode name first isUppercase ifFalse: [ ^ 'The variable ' , aNode name , ' was never assigned.' ].
	aNode isWrite ifTrue: [ ^ 'There is no global named ' , aNode name , '. Start a variable''s name in lower case.' ].
	^ 'There is no class or global named ' , aNode name , '.' , ((source includesSubstring: '#' , aNode name)
		   ifTrue: [ ' Code cannot name a class that it makes itself: make the class first, in a call of its own.' ]
		   ifFalse: [ '' ])
]

{ #category : 'private' }
PharoMcpWorkspace >> forget: names [

	variables := variables reject: [ :each | names includes: each name ]
]

{ #category : 'compiler callbacks' }
PharoMcpWorkspace >> hasBindingOf: aName [

	^ variables includesKey: aName
]

{ #category : 'initialization' }
PharoMcpWorkspace >> initialize [

	super initialize.
	variables := Dictionary new
]

{ #category : 'compiler callbacks' }
PharoMcpWorkspace >> interactive [

	^ false
]

{ #category : 'compiler callbacks' }
PharoMcpWorkspace >> needRequestorScope [

	<needs: 'OpalCompiler>>needRequestorScope'>
	^ true
]

{ #category : 'private' }
PharoMcpWorkspace >> parse: source for: aReceiver [

	^ Smalltalk compiler
		  source: source;
		  receiver: aReceiver;
		  requestor: self;
		  isScripting: true;
		  permitFaulty: true;
		  parse;
		  yourself
]

{ #category : 'private' }
PharoMcpWorkspace >> refuse: aNotice in: source [

	aNotice isUndeclaredNotice ifTrue: [ ^ self refuseName: aNotice node in: source ].
	PharoMcpRefusal new
		kind: #syntax;
		interval: (aNotice position to: aNotice position);
		signal: 'Syntax error: ' , aNotice messageText
]

{ #category : 'private' }
PharoMcpWorkspace >> refuseName: aNode in: source [

	| names |
	names := Smalltalk globals keys , variables keys , (aNode methodNode allDefinedVariables asArray).
	PharoMcpRefusal new
		kind: #undeclared;
		interval: aNode sourceInterval;
		suggestions: (PharoMcpSpelling nearestTo: aNode name in: names asSet);
		signal: (self explainName: aNode in: source)
]

{ #category : 'accessing' }
PharoMcpWorkspace >> variableNames [

	^ variables keys
]
