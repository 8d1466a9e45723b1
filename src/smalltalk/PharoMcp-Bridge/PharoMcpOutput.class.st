"
I collect what one job writes to the Transcript, and its warnings, up to a limit.
"
Class {
	#name : 'PharoMcpOutput',
	#superclass : 'Object',
	#instVars : [
		'transcript',
		'dropped',
		'notices',
		'earlierTranscript'
	],
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'limits' }
PharoMcpOutput class >> maxCharacters [

	^ 100000
]

{ #category : 'limits' }
PharoMcpOutput class >> maxNotices [

	^ 20
]

{ #category : 'converting' }
PharoMcpOutput >> asJson [

	| json |
	json := Dictionary new.
	dropped > 0 ifTrue: [ self note: 'The last ' , dropped printString , ' characters of Transcript output were not kept.' ].
	transcript position > 0 ifTrue: [ json at: #transcript put: transcript contents withUnixLineEndings ].
	earlierTranscript ifNotNil: [ json at: #earlierTranscript put: earlierTranscript ].
	notices ifNotEmpty: [ json at: #notices put: (notices collect: [ :each | each withUnixLineEndings ]) ].
	^ json
]

{ #category : 'accessing' }
PharoMcpOutput >> earlierTranscript: aDictionaryOrNil [

	earlierTranscript := aDictionaryOrNil
]

{ #category : 'initialization' }
PharoMcpOutput >> initialize [

	super initialize.
	transcript := WriteStream on: String new.
	dropped := 0.
	notices := OrderedCollection new
]

{ #category : 'testing' }
PharoMcpOutput >> isEmpty [

	^ transcript position = 0 and: [ notices isEmpty ]
]

{ #category : 'writing' }
PharoMcpOutput >> nextPutAll: aString [

	| kept |
	kept := (self class maxCharacters - transcript position max: 0) min: aString size.
	transcript nextPutAll: (aString first: kept).
	dropped := dropped + aString size - kept
]

{ #category : 'writing' }
PharoMcpOutput >> note: aString [

	| notice |
	notice := aString truncateWithElipsisTo: 600.
	(notices size > self class maxNotices or: [ notices includes: notice ]) ifTrue: [ ^ self ].
	notices add: (notices size = self class maxNotices ifTrue: [ 'Further notices were left out.' ] ifFalse: [ notice ])
]

{ #category : 'accessing' }
PharoMcpOutput >> takeTranscript [
	"Answer what was written so far, and leave it out of the outcome."

	| taken |
	taken := transcript.
	transcript := WriteStream on: String new.
	^ taken contents withUnixLineEndings
]
