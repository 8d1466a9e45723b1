"
I am signalled for a request that is wrong in itself, such as a misspelled name or a syntax error. My failure has no stack.
"
Class {
	#name : 'PharoMcpRefusal',
	#superclass : 'Error',
	#instVars : [
		'kind',
		'interval',
		'suggestions'
	],
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'signalling' }
PharoMcpRefusal class >> noSuch: what named: aName among: names [

	^ self new
		  suggestions: (PharoMcpSpelling nearestTo: aName in: names);
		  signal: 'There is no ' , what , ' named ' , aName , '.'
]

{ #category : 'converting' }
PharoMcpRefusal >> asFailure [

	^ (PharoMcpFailure kind: (kind ifNil: [ #refused ]) message: self messageText)
		  interval: interval;
		  suggestions: suggestions;
		  yourself
]

{ #category : 'accessing' }
PharoMcpRefusal >> interval: anInterval [

	interval := anInterval
]

{ #category : 'accessing' }
PharoMcpRefusal >> kind: aSymbol [

	kind := aSymbol
]

{ #category : 'accessing' }
PharoMcpRefusal >> suggestions: someStrings [

	suggestions := someStrings
]
