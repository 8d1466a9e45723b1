"
I put the body of a method in place of its sends, and remove it if nothing can reach it any more. Given a source, I do so for just that one send of the method that the request names.
"
Class {
	#name : 'PharoMcpInlineMethodRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#instVars : [
		'receivers',
		'packageNames',
		'implementors'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpInlineMethodRefactoring class >> kind [

	^ 'inline-method'
]

{ #category : 'private' }
PharoMcpInlineMethodRefactoring >> checkIsOne: methods for: aSend [

	| callee |
	methods ifEmpty: [ self refuse: 'Nothing that it is sent to implements ' , aSend selector , '.' ].
	methods size > 1 ifTrue: [ self refuse: 'The send may reach any of ' , (PharoMcpNames describeMethods: methods) , '.' ].
	callee := PharoMcpMethodText of: methods anyOne.
	self checkIsMovable: callee; checkMayLeaveTheirMethod: { callee tree } of: callee
]

{ #category : 'planning' }
PharoMcpInlineMethodRefactoring >> fillPlan [

	receivers := PharoMcpReceivers new.
	packageNames := self packageNames.
	(self optional: 'source') ifNil: [ self inlineEverywhere ] ifNotNil: [ self inlineSelection ]
]

{ #category : 'private' }
PharoMcpInlineMethodRefactoring >> implementorsOf: aSelector [
	"A request is about one selector, so they are looked for once."

	^ implementors ifNil: [ implementors := (SystemNavigation default allImplementorsOf: aSelector) asArray ]
]

{ #category : 'private' }
PharoMcpInlineMethodRefactoring >> inline: callee at: aSend in: aMethodText [
	"Answer nil if the send is meant for another method."

	| callees |
	callees := self methodsReachedBy: aSend in: aMethodText.
	(callees identityIncludes: callee) ifFalse: [ ^ nil ].
	self checkIsOne: callees for: aSend.
	^ PharoMcpSendInliner inline: callee at: aSend in: aMethodText forgetEdits
]

{ #category : 'private' }
PharoMcpInlineMethodRefactoring >> inline: callee in: sender onRefusal: aBlock [
	"Answer the sender's new source. It is parsed anew after each send, as sends may be nested."

	| source reason next |
	source := sender sourceCode.
	[
	| caller |
	caller := PharoMcpMethodText source: source in: sender methodClass.
	reason := (caller symbols: callee selector) ifEmpty: [ nil ] ifNotEmpty: [ 'A symbol may name it.' ].
	next := nil.
	(caller sendsOf: callee selector) do: [ :send |
		next ifNil: [ [ next := self inline: callee at: send in: caller ] on: PharoMcpRefusal do: [ :refusal | reason := refusal messageText ] ] ].
	next isNil ] whileFalse: [ source := next ].
	reason ifNotNil: aBlock.
	^ source
]

{ #category : 'private' }
PharoMcpInlineMethodRefactoring >> inlineEverywhere [

	| callee reasons count senders |
	callee := self method.
	self checkIsMovable: self text.
	reasons := OrderedCollection new.
	count := 0.
	senders := self senders.
	(senders select: [ :each | self mayChange: each ]) do: [ :sender |
		| source |
		source := self inline: callee in: sender onRefusal: [ :reason | reasons add: 'In ' , (PharoMcpNames describeMethod: sender) , ': ' , reason ].
		source = sender sourceCode ifFalse: [
			count := count + 1.
			plan compile: source beside: sender ] ].
	count = 0 ifTrue: [ self refuse: (reasons ifEmpty: [ 'Nothing in your packages sends ' , callee selector , ' to this method, so there is nowhere to inline it.' ] ifNotEmpty: [ reasons first ]) ].
	senders
		detect: [ :each | (self mayChange: each) not and: [ self may: each reach: callee ] ]
		ifFound: [ :each | reasons add: 'Code outside the packages may send it too, such as ' , (PharoMcpNames describeMethod: each) , '.' ].
	reasons ifEmpty: [ self reasonToKeep ifNotNil: [ :reason | reasons add: reason ] ].
	reasons ifEmpty: [ ^ plan remove: callee ].
	plan note: self text printString , ' stays. ' , (' ' join: (reasons asArray first: (reasons size min: 3)))
		, (reasons size > 3 ifTrue: [ ' And so in ' , (reasons size - 3) printString , ' more.' ] ifFalse: [ '' ])
]

{ #category : 'private' }
PharoMcpInlineMethodRefactoring >> inlineSelection [

	| send callees |
	send := self selection expression.
	send isMessage ifFalse: [ self refuse: 'That source is not a message send.' ].
	callees := self methodsReachedBy: send in: self text.
	self checkIsOne: callees for: send.
	plan compile: (PharoMcpSendInliner inline: callees anyOne at: send in: self text) beside: self method
]

{ #category : 'private' }
PharoMcpInlineMethodRefactoring >> may: aMethod reach: callee [

	| sender |
	sender := PharoMcpMethodText of: aMethod.
	^ (sender symbols: callee selector) notEmpty or: [
		  (sender sendsOf: callee selector) anySatisfy: [ :each | (self methodsReachedBy: each in: sender) includes: callee ] ]
]

{ #category : 'private' }
PharoMcpInlineMethodRefactoring >> mayChange: aMethod [

	^ packageNames ifNil: [ self mentions includesPackage: aMethod package ] ifNotNil: [ packageNames includes: aMethod package name ]
]

{ #category : 'private' }
PharoMcpInlineMethodRefactoring >> methodsReachedBy: aSend in: aMethodText [
	"A class that would answer with doesNotUnderstand: counts by that method."

	| classes methods |
	classes := receivers classesOf: aSend receiver in: aMethodText methodClass.
	(classes isNil or: [ (PharoMcpSyntax isSelfSend: aSend) or: [ aSend receiver isLiteralNode ] ]) ifFalse: [
		"A variable is nil until it is set."
		classes := classes copyWith: UndefinedObject ].
	methods := classes
		           ifNil: [ (self implementorsOf: aSend selector) , (self mentions catchAllsNear: aMethodText methodClass) ]
		           ifNotNil: [ (classes collect: [ :each | each lookupSelector: aSend selector ]) copyWithout: nil ].
	^ (methods collect: [ :each | each origin compiledMethodAt: each selector ifAbsent: [ each ] ]) asIdentitySet
]

{ #category : 'private' }
PharoMcpInlineMethodRefactoring >> reasonToKeep [

	| selector |
	selector := self method selector.
	self method pragmas ifNotEmpty: [ ^ 'Something may find it by its pragma.' ].
	((self isTest: selector in: self targetClass) or: [ self targetClass isMeta and: [ selector = #initialize ] ]) ifTrue: [ ^ 'Pharo finds it by its name.' ].
	((self mentions naming: selector) , (self mentions withSymbol: selector)) ifNotEmpty: [ :methods | ^ 'It may be named in ' , (PharoMcpNames describeMethods: methods) , '.' ].
	((PharoMcpReceivers relativesOf: self targetClass) anySatisfy: [ :each |
		 each hasTraitComposition and: [ PharoMcpMentions does: each traitCompositionString haveWord: selector ] ]) ifTrue: [ ^ 'A trait composition names it.' ].
	^ nil
]

{ #category : 'private' }
PharoMcpInlineMethodRefactoring >> senders [

	| senders |
	senders := (SystemNavigation default allSendersOf: self method selector) reject: [ :each | each isFromTrait ].
	^ senders asArray sorted: [ :a :b | (PharoMcpNames describeMethod: a) <= (PharoMcpNames describeMethod: b) ]
]
