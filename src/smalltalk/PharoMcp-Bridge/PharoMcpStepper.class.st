"
I move a debuggee to its next stop, for one request.

I change no method. To find a step's end or a breakpoint I have Pharo interpret the debuggee one instruction at a time, so nothing else that runs the same methods can notice. Where no stop can lie ahead, I let it run at full speed.
"
Class {
	#name : 'PharoMcpStepper',
	#superclass : 'Object',
	#instVars : [
		'debuggee',
		'session',
		'job',
		'deadline',
		'action',
		'origin',
		'callers',
		'breakpoints',
		'pcsByCode',
		'quickSelectors'
	],
	#category : 'PharoMcp-Bridge-Debugging',
	#package : 'PharoMcp-Bridge',
	#tag : 'Debugging'
}

{ #category : 'instance creation' }
PharoMcpStepper class >> on: aDebuggee in: aSession [

	^ self new setDebuggee: aDebuggee session: aSession
]

{ #category : 'private' }
PharoMcpStepper >> breakpointPcsIn: aCompiledCode [

	^ pcsByCode at: aCompiledCode ifAbsentPut: [ breakpoints flatCollect: [ :each | each pcsIn: aCompiledCode ] ]
]

{ #category : 'private' }
PharoMcpStepper >> checkForGoal [

	| context |
	debuggee stop ifNotNil: [ ^ self ].
	context := debuggee context.
	(breakpoints notEmpty and: [ (self breakpointPcsIn: context compiledCode) includes: context pc ]) ifTrue: [
		^ debuggee stopWith: (PharoMcpDebugStop reason: #breakpoint) ].
	(self isGoal: context) ifTrue: [ debuggee stopWith: (PharoMcpDebugStop reason: #step) ]
]

{ #category : 'private' }
PharoMcpStepper >> interpretOne [

	| before after |
	before := debuggee context.
	after := self step: before.
	(after ~~ before and: [ after sender == before ]) ifTrue: [
		(after receiver == debuggee process and: [ after selector == #terminate ]) ifTrue: [ ^ debuggee runOutOf: nil while: [ self mayGoOn ] ].
		(self mustSkip: after) ifTrue: [ ^ debuggee runOutOf: after while: [ self mayGoOn ] ].
		(self maySkip and: [ callers includes: before ]) ifTrue: [ ^ self skip: after ] ].
	self checkForGoal
]

{ #category : 'private' }
PharoMcpStepper >> interpretSome [

	20000 timesRepeat: [
		(debuggee stop isNil and: [ debuggee isSuspended ]) ifFalse: [ ^ self ].
		(self wouldWait: debuggee context) ifTrue: [ ^ self rest ].
		self interpretOne ].
	debuggee checkDepth
]

{ #category : 'private' }
PharoMcpStepper >> isGoal: aContext [

	^ (self isInReach: aContext) and: [
		  (PharoMcpFrame hides: aContext method) not and: [ (PharoMcpCodeLocation in: aContext compiledCode at: aContext pc) isWorthAStop ] ]
]

{ #category : 'private' }
PharoMcpStepper >> isInReach: aContext [

	action == #continue ifTrue: [ ^ false ].
	action == #entry ifTrue: [ ^ aContext compiledCode == session entry ].
	(callers includes: aContext) ifTrue: [ ^ true ].
	action == #through ifTrue: [ ^ aContext home == origin home ].
	^ action == #into and: [ aContext sender == origin or: [ (PharoMcpCodeOrigin isBaseSystem: aContext method) not ] ]
]

{ #category : 'private' }
PharoMcpStepper >> mayGoOn [

	(job request at: 'streamsOutput' ifAbsent: [ false ]) ifTrue: [ self sendOutput ].
	PharoMcpClock milliseconds > deadline ifTrue: [
		debuggee stopBecause: 'it passed its time limit of ' , job limits seconds printString , ' s'
			, (breakpoints ifEmpty: [ '' ] ifNotEmpty: [ ' (code runs far slower while breakpoints are set)' ]) ].
	^ debuggee stop isNil
]

{ #category : 'private' }
PharoMcpStepper >> maySkip [

	^ session breakpoints isEmpty and: [ #( #continue #over #out ) includes: action ]
]

{ #category : 'private' }
PharoMcpStepper >> mustSkip: aContext [
	"Run the bridge's own methods at full speed. Do so for waits too, since a timer cannot wake a process that is being interpreted."

	| class |
	aContext isBlockContext ifTrue: [ ^ false ].
	class := aContext method methodClass.
	(class == Semaphore or: [ class == Delay ]) ifTrue: [ ^ aContext selector beginsWith: 'wait' ].
	class == Process ifTrue: [ ^ aContext selector == #terminate ].
	^ class ~~ PharoMcpWorkspaceVariable and: [ (class name beginsWith: 'PharoMcp') and: [ PharoMcpCodeOrigin isOurs: class ] ]
]

{ #category : 'private' }
PharoMcpStepper >> noteBreakpoints [

	breakpoints == session breakpoints ifTrue: [ ^ self ].
	breakpoints := session breakpoints.
	pcsByCode := IdentityDictionary new.
	quickSelectors := breakpoints select: [ :each | each isInQuickMethod ] thenCollect: [ :each | each selector ]
]

{ #category : 'private' }
PharoMcpStepper >> noteCallers [

	| context |
	callers := IdentitySet new.
	context := action == #out ifTrue: [ origin sender ] ifFalse: [ origin ].
	[ context isNil ] whileFalse: [
		callers add: context.
		context := context sender ]
]

{ #category : 'private' }
PharoMcpStepper >> outermostCallee [

	^ debuggee context findContextSuchThat: [ :each | callers includes: each sender ]
]

{ #category : 'private' }
PharoMcpStepper >> quickCalleeOf: aContext [

	| selector base receiver class method |
	selector := (InstructionStream on: aContext compiledCode pc: aContext pc) selectorToSendOrSelf.
	(selector isSymbol and: [ (action == #into and: [ aContext == origin ]) or: [ quickSelectors includes: selector ] ]) ifFalse: [ ^ nil ].
	base := aContext stackPtr - selector numArgs.
	receiver := aContext at: base.
	class := (PharoMcpCodeLocation in: aContext compiledCode at: aContext pc) isSuperSend
		         ifTrue: [ aContext methodClass superclass ]
		         ifFalse: [ aContext objectClass: receiver ].
	method := class lookupSelector: selector.
	(method class == CompiledMethod and: [ method isQuick ]) ifFalse: [ ^ nil ].
	^ Context
		  sender: aContext
		  receiver: receiver
		  method: method
		  arguments: ((1 to: selector numArgs) collect: [ :each | aContext at: base + each ])
]

{ #category : 'private' }
PharoMcpStepper >> rest [

	(Delay forMilliseconds: 1) wait
]

{ #category : 'running' }
PharoMcpStepper >> run: aSymbol from: aContextOrNil [

	action := (aContextOrNil isNil and: [ aSymbol ~~ #continue ]) ifTrue: [ #entry ] ifFalse: [ aSymbol ].
	origin := aContextOrNil.
	self noteCallers; noteBreakpoints.
	(self maySkip and: [ action ~~ #continue and: [ (callers includes: debuggee context) not ] ]) ifTrue: [ self skip: self outermostCallee ].
	self runToStop
]

{ #category : 'private' }
PharoMcpStepper >> runToStop [

	[ self mayGoOn ] whileTrue: [
		self noteBreakpoints.
		(action == #continue and: [ self maySkip ])
			ifTrue: [ self skip: nil ]
			ifFalse: [ debuggee isSuspended ifTrue: [ self interpretSome ] ifFalse: [ self rest ] ] ]
]

{ #category : 'private' }
PharoMcpStepper >> sendOutput [

	job output takeTranscript ifNotEmpty: [ :text | job request reportProgress: { #done -> 0. #message -> text } asDictionary ]
]

{ #category : 'initialization' }
PharoMcpStepper >> setDebuggee: aDebuggee session: aSession [
	"I pause the code at the time limit. The job's deadline comes a second later, and stops code that cannot be paused."

	debuggee := aDebuggee.
	session := aSession.
	job := PharoMcpJob current.
	deadline := PharoMcpClock milliseconds + (job limits seconds * 1000).
	job extendDeadlineTo: deadline + 1000
]

{ #category : 'running' }
PharoMcpStepper >> settleAs: reason [
	"A frame was just restarted or returned from. Run on to the first place that the debugger can show."

	action := #over.
	origin := debuggee context.
	self noteCallers; noteBreakpoints.
	(self isGoal: origin) ifTrue: [ debuggee stopWith: (PharoMcpDebugStop reason: reason) ].
	self runToStop
]

{ #category : 'private' }
PharoMcpStepper >> skip: aContextOrNil [

	debuggee runOutOf: aContextOrNil while: [ self mayGoOn and: [ self maySkip ] ]
]

{ #category : 'private' }
PharoMcpStepper >> step: aContext [
	"Pharo gives no context to a method that only answers a variable or a constant. To stop in one, I make it."

	| quick |
	quick := (action == #into or: [ quickSelectors notEmpty ]) ifTrue: [ self quickCalleeOf: aContext ].
	debuggee process step.
	quick ifNotNil: [
		aContext pop.
		debuggee process suspendedContext: quick updatePCForQuickPrimitiveRestart ].
	^ debuggee context
]

{ #category : 'private' }
PharoMcpStepper >> wouldWait: aContext [
	"Answer whether the next instruction waits on a semaphore. Interpreting it would block my own process, and a pause could not end that."

	^ aContext stackPtr > 0 and: [
		  aContext top class == Semaphore and: [
			  (InstructionStream on: aContext compiledCode pc: aContext pc) selectorToSendOrSelf == #wait and: [ aContext top isSignaled not ] ] ]
]
