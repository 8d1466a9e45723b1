"
I check one method and then compile it, with its source as it was written but for the line ends.
"
Class {
	#name : 'PharoMcpMethodEditor',
	#superclass : 'Object',
	#instVars : [
		'class',
		'source',
		'protocol'
	],
	#category : 'PharoMcp-Bridge-Editing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Editing'
}

{ #category : 'instance creation' }
PharoMcpMethodEditor class >> fromJson: aDictionary [

	^ self new
		  setClass: (PharoMcpNames classNamed: (aDictionary at: 'className'))
		  source: (aDictionary at: 'source')
		  protocol: (aDictionary at: 'protocol' ifAbsent: [ nil ])
]

{ #category : 'private' }
PharoMcpMethodEditor >> defaultProtocolFor: aSelector [
	"An override goes where the method that it overrides is."

	((aSelector beginsWith: 'test') and: [ class inheritsFrom: TestCase ]) ifTrue: [ ^ 'tests' ].
	(class lookupSelector: aSelector) ifNotNil: [ :method | method isExtension ifFalse: [ ^ method protocolName ] ].
	^ PharoMcpPlatform nameOfProtocol: nil
]

{ #category : 'private' }
PharoMcpMethodEditor >> failureFor: aNotice in: aTree [

	| names |
	aNotice isUndeclaredNotice ifFalse: [
		^ (PharoMcpFailure kind: #syntax message: 'Syntax error: ' , aNotice messageText) interval: (aNotice position to: aNotice position) ].
	names := Smalltalk globals keys , aTree allDefinedVariables asArray , class allInstVarNames asArray , class instanceSide allClassVarNames asArray.
	^ (PharoMcpFailure kind: #undeclared message: 'Undeclared variable ' , aNotice node name)
		  interval: aNotice node sourceInterval;
		  suggestions: (PharoMcpSpelling nearestTo: aNotice node name in: names asSet)
]

{ #category : 'checking' }
PharoMcpMethodEditor >> failures [

	| tree |
	tree := class compiler source: source; permitFaulty: true; parse.
	^ (tree allNotices reject: [ :each | each isWarning ]) sorted collect: [ :each | (self failureFor: each in: tree) asJson ] as: Array
]

{ #category : 'compiling' }
PharoMcpMethodEditor >> install [

	| text selector existing oldProtocol |
	text := source withInternalLineEndings.
	selector := class compiler parseSelector: text.
	existing := class compiledMethodAt: selector ifAbsent: [ nil ].
	oldProtocol := existing ifNotNil: [ existing protocolName ].
	class compile: text classified: (protocol ifNil: [ existing ifNil: [ self defaultProtocolFor: selector ] ifNotNil: [ oldProtocol ] ]).
	PharoMcpBridge default recorder expect: class >> selector over: existing protocol: oldProtocol.
	^ { #className -> class name. #selector -> selector. #isNew -> (existing isNil or: [ existing isFromTrait ]) } asDictionary
]

{ #category : 'initialization' }
PharoMcpMethodEditor >> setClass: aBehavior source: aString protocol: aStringOrNil [

	class := aBehavior.
	source := aString.
	protocol := aStringOrNil
]
