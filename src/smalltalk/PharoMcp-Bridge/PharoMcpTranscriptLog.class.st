"
I keep the end of what is written to the Transcript outside any call, which no answer would hold otherwise, and know how much of it each caller has had. A writer never waits for me.

	PharoMcpTranscriptLog current takeFor: 'a client'
"
Class {
	#name : 'PharoMcpTranscriptLog',
	#superclass : 'Object',
	#instVars : [
		'ring',
		'written',
		'taken',
		'session'
	],
	#classVars : [
		'Current'
	],
	#category : 'PharoMcp-Bridge-Transcript',
	#package : 'PharoMcp-Bridge',
	#tag : 'Transcript'
}

{ #category : 'accessing' }
PharoMcpTranscriptLog class >> current [
	"What an earlier run of the image wrote is no news."

	(Current isNil or: [ Current session ~~ Smalltalk session ]) ifTrue: [ Current := self new ].
	^ Current
]

{ #category : 'limits' }
PharoMcpTranscriptLog class >> maxCharacters [

	^ 20000
]

{ #category : 'initialization' }
PharoMcpTranscriptLog >> initialize [

	super initialize.
	ring := WideString new: self class maxCharacters.
	written := 0.
	taken := Dictionary new.
	session := Smalltalk session
]

{ #category : 'writing' }
PharoMcpTranscriptLog >> nextPutAll: aString [

	| size start |
	size := aString size.
	"No process switch can fall between these two lines, so each writer has a stretch of its own."
	start := written.
	written := start + size.
	(size - ring size + 1 max: 1) to: size do: [ :index | ring at: start + index - 1 \\ ring size + 1 put: (aString at: index) ]
]

{ #category : 'accessing' }
PharoMcpTranscriptLog >> session [

	^ session
]

{ #category : 'reading' }
PharoMcpTranscriptLog >> takeFor: who [
	"Answer what that caller has not had, or nil."

	| from stop start |
	stop := written.
	from := taken at: who ifAbsent: [ 0 ].
	from = stop ifTrue: [ ^ nil ].
	taken := taken copy at: who put: stop; yourself.
	start := from max: stop - ring size.
	^ {
		  #text -> (String streamContents: [ :out | start to: stop - 1 do: [ :index | out nextPut: (ring at: index \\ ring size + 1) ] ]).
		  #dropped -> (start - from) } asDictionary
]
