"
I replay the steps of a journal, one for each request, to bring back what was not saved.
"
Class {
	#name : 'PharoMcpRecoveryService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Recovery',
	#package : 'PharoMcp-Bridge',
	#tag : 'Recovery'
}

{ #category : 'requests' }
PharoMcpRecoveryService >> applyChangeSet [

	<request: 'applyChangeSet'>
	| replay |
	replay := PharoMcpReplay of: (request at: 'changes' ifAbsent: [
			           PharoMcpJsonReader fromBytes: ((request at: 'file') asFileReference binaryReadStreamDo: [ :in | in upToEnd ]) ]).
	^ self bridge history atomically: [
		  | mode skipped |
		  mode := request at: 'mode'.
		  skipped := mode = 'force' ifTrue: [ replay applyWhatFits ] ifFalse: [ #(  ) ].
		  mode = 'check' ifTrue: [ replay applyUnlessChangedSince ].
		  mode = 'restore' ifTrue: [ replay apply ].
		  self markUndo.
		  skipped ]
]

{ #category : 'requests' }
PharoMcpRecoveryService >> applyChangeSets [
	"A request for each set would cost more than compiling it. If one fails, the client starts the image over."

	<request: 'applyChangeSets'>
	| journal |
	PharoMcpJob current takeCodeLock.
	journal := self bridge journal.
	^ journal deferFlushDuring: [
		  PharoMcpReplay deferSourcesDuring: [
			  (request at: 'sets') collect: [ :each |
				  | outcome |
				  request continueWith: each.
				  (PharoMcpReplay of: (each at: 'changes')) apply.
				  outcome := Dictionary new.
				  self bridge history finish: request outcome: outcome.
				  journal finish: request outcome: outcome.
				  outcome at: #changeSet ifPresent: [ :set | set at: #id ] ifAbsent: [ nil ] ] ] ]
]

{ #category : 'requests' }
PharoMcpRecoveryService >> checkImage [
	"Use what every request needs: the compiler, strings, symbols, collections and exceptions. Answer what went wrong."

	<request: 'checkImage'>
	| words |
	words := Smalltalk compiler evaluate: '| words | words := OrderedCollection new. #( b a ) do: [ :each | words add: each asString , ''!'' ]. words'.
	^ {
		  'the compiler' -> [ words size = 2 ].
		  'strings' -> [ words first = 'b!' and: [ words first ~= words last and: [ words first asSymbol == #'b!' ] ] ].
		  'dictionaries' -> [ ((Dictionary new at: 'b!' put: 7; yourself) at: words first ifAbsent: [ 0 ]) = 7 ].
		  'printing' -> [ words sorted asArray printString = '#(''a!'' ''b!'')' and: [ 42 printString = '42' ] ].
		  'exceptions' -> [ [ Error new signal. false ] on: Error do: [ :error | error return: true ] ] }
		  reject: [ :each | each value value ]
		  thenCollect: [ :each | each key ]
]

{ #category : 'private' }
PharoMcpRecoveryService >> markUndo [

	| history id |
	history := self bridge history.
	id := request at: 'undoes' ifAbsent: [ ^ self ].
	(history setOf: request) ifNotNil: [ :undo | history sets detect: [ :each | each id = id ] ifFound: [ :set | undo markAsUndoing: set ] ]
]

{ #category : 'requests' }
PharoMcpRecoveryService >> restoreOffering [

	<request: 'restoreOffering'>
	(PharoMcpOfferingRecord fromJson: (request at: 'offering')) restoreIn: self bridge registry.
	^ nil
]

{ #category : 'requests' }
PharoMcpRecoveryService >> runInitializer [

	<request: 'runInitializer'>
	| class |
	class := PharoMcpNames classNamed: (request at: 'className').
	(class classSide includesSelector: #initialize) ifFalse: [ PharoMcpRefusal signal: 'The method is not there.' ].
	PharoMcpJob current takeCodeLock.
	self bridge journal initializers noteRunOf: class.
	PharoMcpJob current run: [ class initialize ] executing: class classSide >> #initialize.
	^ nil
]
