"
I run a do-it and sample its stack every millisecond. My sampler ends with the do-it or with its job, whichever ends first.

A method appears once on a path of my tree: recursion, and a block that `do:` calls back, count for the method that is there already.
"
Class {
	#name : 'PharoMcpProfiler',
	#superclass : 'Object',
	#instVars : [
		'method',
		'root',
		'ownTimes',
		'samples',
		'isSampling',
		'microseconds',
		'collecting',
		'result'
	],
	#category : 'PharoMcp-Bridge-Inspecting',
	#package : 'PharoMcp-Bridge',
	#tag : 'Inspecting'
}

{ #category : 'accessing' }
PharoMcpProfiler class >> featureName [

	^ 'Profiling'
]

{ #category : 'instance creation' }
PharoMcpProfiler class >> on: aDoIt [

	^ self new setMethod: aDoIt
]

{ #category : 'converting' }
PharoMcpProfiler >> asJson [

	^ {
		  #milliseconds -> (microseconds // 1000).
		  #collectingMilliseconds -> collecting.
		  #samples -> samples.
		  #result -> ((PharoMcpPrinter on: result) asFieldNamed: 'result').
		  #tree -> (root asJsonOf: root time).
		  #leaves -> self leaves } asDictionary
]

{ #category : 'private' }
PharoMcpProfiler >> fold: methods [

	| path |
	path := OrderedCollection new.
	methods do: [ :each |
		| index |
		index := path identityIndexOf: each.
		index > 0
			ifTrue: [ path removeLast: path size - index ]
			ifFalse: [ path size < 40 ifTrue: [ path add: each ] ] ].
	^ path
]

{ #category : 'private' }
PharoMcpProfiler >> leaves [

	| tallies |
	tallies := ownTimes values sorted: [ :a :b | a time > b time ].
	^ (tallies first: (10 min: tallies size)) collect: [ :each | each asJsonOf: root time ]
]

{ #category : 'private' }
PharoMcpProfiler >> methodsFrom: top [
	"Answer the methods from my do-it to the top of the stack, or none if it is not running."

	| methods context |
	methods := OrderedCollection new.
	context := top.
	[ context isNil ] whileFalse: [
		methods addFirst: context compiledCode method.
		context compiledCode == method ifTrue: [ ^ methods ].
		context := context sender ].
	^ #( )
]

{ #category : 'running' }
PharoMcpProfiler >> run [

	| ended start collected |
	ended := Semaphore new.
	isSampling := true.
	self sample: Processor activeProcess for: PharoMcpJob current thenSignal: ended.
	collected := Smalltalk vm totalGCTime.
	start := Time microsecondClockValue.
	[ result := nil withArgs: #( ) executeMethod: method ] ensure: [ isSampling := false ].
	microseconds := Time microsecondClockValue - start.
	collecting := Smalltalk vm totalGCTime - collected.
	ended wait
]

{ #category : 'private' }
PharoMcpProfiler >> sample: aProcess for: aJob thenSignal: aSemaphore [

	PharoMcpCurrentJob spawn: 'profiler' at: Processor highIOPriority do: [
		[
		| last |
		[ isSampling and: [ aJob isRunning ] ] whileTrue: [
			last := Time microsecondClockValue.
			(Delay forMilliseconds: 1) wait.
			self tally: aProcess suspendedContext for: Time microsecondClockValue - last ] ] ensure: [ aSemaphore signal ] ]
]

{ #category : 'initialization' }
PharoMcpProfiler >> setMethod: aDoIt [

	method := aDoIt.
	root := PharoMcpTally on: aDoIt.
	ownTimes := IdentityDictionary new.
	samples := 0
]

{ #category : 'private' }
PharoMcpProfiler >> tally: aContext for: time [

	| methods |
	methods := self methodsFrom: aContext.
	methods ifEmpty: [ ^ self ].
	samples := samples + 1.
	(ownTimes at: methods last ifAbsentPut: [ PharoMcpTally on: methods last ]) add: time.
	root add: time.
	(self fold: methods) allButFirst inject: root into: [ :parent :each | (parent childFor: each) add: time; yourself ]
]
