"
I am one context of debugged code, as a debugger shows it.
"
Class {
	#name : 'PharoMcpFrame',
	#superclass : 'Object',
	#instVars : [
		'context',
		'isTop'
	],
	#category : 'PharoMcp-Bridge-Debugging',
	#package : 'PharoMcp-Bridge',
	#tag : 'Debugging'
}

{ #category : 'instance creation' }
PharoMcpFrame class >> allFrom: aContext top: topContext above: aBlock [
	"Answer the frames to show. Those of the bridge are left out, and so is the system code that they call, as for Transcript output."

	| frames hidden context |
	frames := OrderedCollection new.
	hidden := IdentityDictionary new.
	context := aContext.
	[ context isNil or: [ context closure == aBlock ] ] whileFalse: [
		(hidden at: context method ifAbsentPut: [ self hides: context method ])
			ifFalse: [ frames add: (self new setContext: context isTop: context == topContext) ]
			ifTrue: [ ((self isBridgeCall: context) and: [ frames allSatisfy: [ :each | each isSystem ] ]) ifTrue: [ frames removeAll ] ].
		context := context sender ].
	^ context ifNil: [ #( ) ] ifNotNil: [ frames ]
]

{ #category : 'testing' }
PharoMcpFrame class >> hides: aCompiledCode [
	"Answer whether this is of the bridge, of SUnit, or of the machinery of blocks and exceptions."

	| method class |
	method := aCompiledCode method.
	method isDoIt ifTrue: [ ^ false ].
	class := method methodClass instanceSide.
	((PharoMcpCodeOrigin isOurs: class) or: [ class package name = 'SUnit-Core' ]) ifTrue: [ ^ true ].
	(#( #BlockClosure #FullBlockClosure #Context #Process #DynamicVariable #ExecutionEnvironment #CurrentExecutionEnvironment ) includes: class name) ifTrue: [ ^ true ].
	^ ((class includesBehavior: Exception) and: [ PharoMcpCodeOrigin isBaseSystem: method ]) or: [
		  class == Object and: [ (#( #doesNotUnderstand: #error: ) includes: method selector) or: [ method selector beginsWith: 'halt' ] ] ]
]

{ #category : 'private' }
PharoMcpFrame class >> isBridgeCall: aContext [

	^ aContext isBlockContext not and: [ PharoMcpCodeOrigin isOurs: aContext methodClass ]
]

{ #category : 'converting' }
PharoMcpFrame >> asJson [

	| json |
	json := self location asJson.
	json at: #isBlock put: context isBlockContext; at: #isSystem put: self isSystem.
	self method isDoIt ifTrue: [ ^ json ].
	^ json
		  at: #className put: self method origin name;
		  at: #selector put: self method selector;
		  at: #receiverClass put: context receiver class name;
		  at: #isStale put: self newerMethod isNotNil;
		  yourself
]

{ #category : 'accessing' }
PharoMcpFrame >> context [

	^ context
]

{ #category : 'evaluating' }
PharoMcpFrame >> evaluate: source [

	| method |
	method := (PharoMcpFrameScope on: context) compile: source.
	PharoMcpJob current doIt: method.
	^ PharoMcpJob current run: [ context receiver withArgs: #(  ) executeMethod: method ] executing: method
]

{ #category : 'accessing' }
PharoMcpFrame >> homeOnStack [

	^ (context findContextSuchThat: [ :each | each == context home ]) ifNil: [
		  PharoMcpRefusal signal: 'The method of this block has changed, and has already returned. Restart a frame further down.' ]
]

{ #category : 'testing' }
PharoMcpFrame >> isSystem [

	^ (PharoMcpCodeOrigin isBaseSystem: self method) and: [ (self method methodClass inheritsFrom: TestCase) not ]
]

{ #category : 'accessing' }
PharoMcpFrame >> location [
	"In any frame but the top one, the pc is already past the message that is being sent."

	^ PharoMcpCodeLocation in: context compiledCode at: (isTop ifTrue: [ context pc ] ifFalse: [ context executedPC ])
]

{ #category : 'accessing' }
PharoMcpFrame >> method [

	^ context compiledCode method
]

{ #category : 'accessing' }
PharoMcpFrame >> newerMethod [

	| current |
	self method isDoIt ifTrue: [ ^ nil ].
	current := self method methodClass compiledMethodAt: self method selector ifAbsent: [ ^ nil ].
	^ current == self method ifFalse: [ current ]
]

{ #category : 'initialization' }
PharoMcpFrame >> setContext: aContext isTop: aBoolean [

	context := aContext.
	isTop := aBoolean
]

{ #category : 'private' }
PharoMcpFrame >> slots [
	"Leave out what every test and every class has."

	^ context receiver class allSlots select: [ :each |
		  each isVisible and: [ ((TestCase includesBehavior: each owningClass) or: [ Class includesBehavior: each owningClass ]) not ] ]
]

{ #category : 'private' }
PharoMcpFrame >> temporaryNamed: aName [
	"At the very start of a method, the variables that its blocks share have no place yet."

	^ [ context tempNamed: aName ] on: Error do: [ nil ]
]

{ #category : 'accessing' }
PharoMcpFrame >> variables [

	| receiver |
	receiver := context receiver.
	^ Array streamContents: [ :out |
		  | add |
		  add := [ :scope :name :value | out nextPut: (((PharoMcpPrinter on: value) asFieldNamed: name) at: #scope put: scope; yourself) ].
		  self method isDoIt ifFalse: [ add value: #self value: 'self' value: receiver ].
		  (PharoMcpPlatform temporaryNamesOf: context) do: [ :name | add value: #local value: name value: (self temporaryNamed: name) ].
		  self workspaceVariables do: [ :each | add value: #workspace value: each name value: each value ].
		  self slots do: [ :each | add value: #instance value: each name value: (each read: receiver) ] ]
]

{ #category : 'private' }
PharoMcpFrame >> workspaceVariables [

	self method isDoIt ifFalse: [ ^ #( ) ].
	^ (self location node methodNode variableNodes collect: [ :each | each variable ] as: OrderedCollection) removeDuplicates
		  select: [ :each | each class == PharoMcpWorkspaceVariable and: [ each value ~~ each ] ]
]
