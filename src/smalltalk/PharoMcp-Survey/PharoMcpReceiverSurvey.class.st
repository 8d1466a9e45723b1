"
I write `receivers.txt`, which tells the bridge what classes of Pharo its sends are meant for. I go by the receiver: a literal or a global, a conventional name such as `aContext`, or else the few classes that understand all that is sent to it.

A line is a class of the bridge and a selector, then the classes after tabs.
"
Class {
	#name : 'PharoMcpReceiverSurvey',
	#superclass : 'Object',
	#instVars : [
		'implementors',
		'lines'
	],
	#category : 'PharoMcp-Survey',
	#package : 'PharoMcp-Survey'
}

{ #category : 'private' }
PharoMcpReceiverSurvey >> add: aSelector sentBy: aClass to: behaviors [
	"Collections and numbers are everywhere, and what is sent to them is seldom sent to anything else."

	(behaviors anySatisfy: [ :each | (each package name beginsWith: 'Collections') or: [ each includesBehavior: Magnitude ] ]) ifTrue: [ ^ self ].
	lines add: (String tab join: { aClass name , ' ' , aSelector } , (behaviors collect: [ :each | each name ] as: Array) sorted)
]

{ #category : 'private' }
PharoMcpReceiverSurvey >> candidatesFor: selectors [
	"Answer the topmost classes that understand all of selectors."

	| understands |
	(selectors allSatisfy: [ :each | (self implementorsOf: each) size > 40 or: [ Object canUnderstand: each ] ]) ifTrue: [ ^ #( ) ].
	understands := [ :class | class isNotNil and: [ selectors allSatisfy: [ :each | class canUnderstand: each ] ] ].
	^ (selectors flatCollect: [ :each | self implementorsOf: each ] as: IdentitySet) asArray select: [ :each |
		  (understands value: each) and: [ (understands value: each superclass) not ] ]
]

{ #category : 'private' }
PharoMcpReceiverSurvey >> classCalled: aName [

	^ {
		  'ast' -> RBProgramNode. 'behavior' -> Class. 'class' -> Class. 'code' -> CompiledCode. 'compiler' -> OpalCompiler.
		  'context' -> Context. 'directory' -> FileReference. 'error' -> Exception. 'exception' -> Exception.
		  'globals' -> Smalltalk globals class. 'method' -> CompiledMethod. 'node' -> RBProgramNode. 'organization' -> PackageOrganizer.
		  'package' -> Package. 'process' -> Process. 'sender' -> Context. 'side' -> Class. 'signal' -> Exception. 'slot' -> Slot.
		  'socket' -> Socket. 'source' -> String. 'string' -> String. 'tag' -> PackageTag. 'case' -> TestCase. 'text' -> String.
		  'tree' -> RBProgramNode. 'vm' -> VirtualMachine } asDictionary
		  at: aName asString splitCamelCase last asLowercase
		  ifAbsent: [ nil ]
]

{ #category : 'private' }
PharoMcpReceiverSurvey >> classOf: aNode [
	"Answer the class that aNode surely or by convention has, or nil."

	aNode isLiteralNode ifTrue: [ ^ aNode value class ].
	aNode isBlock ifTrue: [ ^ BlockClosure ].
	(aNode isMessage and: [ aNode selector == #sourceCode ]) ifTrue: [ ^ String ].
	(aNode isVariable and: [ aNode isGlobalVariable ]) ifTrue: [ ^ aNode name = #Transcript ifFalse: [ aNode variable value class ] ].
	(aNode isSelfVariable or: [ aNode isSuperVariable ]) ifTrue: [ ^ aNode methodNode methodClass ].
	aNode isVariable ifTrue: [ ^ self classCalled: aNode name ].
	(aNode isMessage and: [ aNode isUnary ]) ifFalse: [ ^ nil ].
	(#( #new #current #default ) includes: aNode selector) ifTrue: [
		^ (self classOf: aNode receiver) ifNotNil: [ :class | class isMeta ifTrue: [ class instanceSide ] ] ].
	^ self classCalled: aNode selector
]

{ #category : 'private' }
PharoMcpReceiverSurvey >> implementorsOf: aSelector [

	^ implementors at: aSelector ifAbsent: [ #( ) ]
]

{ #category : 'initialization' }
PharoMcpReceiverSurvey >> initialize [

	super initialize.
	lines := Set new.
	implementors := Dictionary new: 150000.
	Smalltalk globals allBehaviorsDo: [ :class |
		(class instanceSide isTrait or: [ class instanceSide == self class or: [ class package name includesSubstring: '-Tests' ] ]) ifFalse: [
			class selectorsDo: [ :each | (implementors at: each ifAbsentPut: [ OrderedCollection new: 1 ]) add: class ] ] ]
]

{ #category : 'private' }
PharoMcpReceiverSurvey >> isOurs: aBehavior [

	^ PharoMcpCodeOrigin isOurs: aBehavior instanceSide
]

{ #category : 'writing' }
PharoMcpReceiverSurvey >> listGiven: aTable [
	"Answer the whole list, for reading beside the sources of another Pharo."

	| kit needs |
	kit := (PharoMcpNames packageNamed: PharoMcpInstaller kitName) methods collect: [ :each | each selector ].
	needs := (PharoMcpNeedFinder receivers: aTable kitSelectors: kit) needsByFeature.
	^ String streamContents: [ :out |
		  needs keys sorted do: [ :feature |
			  ((needs at: feature) collect: [ :each | each printString ]) sorted do: [ :each | out << feature; tab; << each; lf ] ] ]
]

{ #category : 'private' }
PharoMcpReceiverSurvey >> ownerOf: aSend known: aClass [
	"Answer the class of Pharo that must understand aSend, given the class of its receiver, or nil."

	| class |
	class := aClass.
	(self isOurs: class) ifTrue: [
		aSend isSuperSend ifTrue: [ class := class superclass ].
		[ self isOurs: class ] whileTrue: [
			(class includesSelector: aSend selector) ifTrue: [ ^ nil ].
			class := class superclass ].
		^ (class canUnderstand: aSend selector) ifTrue: [ class ] ].
	^ ((class canUnderstand: aSend selector) or: [
		   (self implementorsOf: aSend selector) anySatisfy: [ :each |
			   each isMeta = class isMeta and: [ (each inheritsFrom: class) and: [ (self isOurs: each) not ] ] ] ]) ifTrue: [ class ]
]

{ #category : 'private' }
PharoMcpReceiverSurvey >> survey: aClass [

	| sends groups |
	sends := (aClass methods , aClass classSide methods) flatCollect: [ :each | each ast sendNodes ] as: Array.
	groups := IdentityDictionary new.
	sends do: [ :each |
		(groups at: (each receiver isVariable ifTrue: [ (self variableOf: each receiver) ] ifFalse: [ each ]) ifAbsentPut: [ OrderedCollection new ]) add: each ].
	groups do: [ :group |
		| candidates |
		candidates := self candidatesFor: (group collect: [ :each | each selector ] as: Set).
		group do: [ :each | self survey: each in: aClass candidates: candidates ] ]
]

{ #category : 'private' }
PharoMcpReceiverSurvey >> survey: aSend in: aClass candidates: candidates [

	| known |
	(aSend isInlined or: [ aSend selector == #new or: [ Object canUnderstand: aSend selector ] ]) ifTrue: [ ^ self ].
	known := self classOf: aSend receiver.
	(known ifNotNil: [ self ownerOf: aSend known: known ]) ifNotNil: [ :owner | ^ self add: aSend selector sentBy: aClass to: { owner } ].
	((candidates size between: 1 and: 4) and: [ candidates noneSatisfy: [ :each | self isOurs: each ] ]) ifTrue: [
		self add: aSend selector sentBy: aClass to: candidates ]
]

{ #category : 'writing' }
PharoMcpReceiverSurvey >> table [

	PharoMcpFeatures package definedClasses do: [ :each | self survey: each ].
	^ (String lf join: { '# Written by `npm run needs`, on Pharo ' , SystemVersion current major printString , '.' } , lines sorted) , String lf
]

{ #category : 'private' }
PharoMcpReceiverSurvey >> variableOf: aNode [
	"A block has a copy of a temporary of its method."

	^ aNode isLocalVariable ifTrue: [ aNode variable originalVar ] ifFalse: [ aNode variable ]
]
