"
I test the JSON reader and writer.
"
Class {
	#name : 'PharoMcpJsonTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests-Wire',
	#package : 'PharoMcp-Tests',
	#tag : 'Wire'
}

{ #category : 'tests' }
PharoMcpJsonTest >> testRandomTextSurvivesARoundTrip [

	| random |
	random := Random seed: 7.
	200 timesRepeat: [
		| top text |
		top := #( 127 255 16rD7FF ) atRandom: random.
		text := String streamContents: [ :out | 20 timesRepeat: [ out nextPut: (Character value: (random nextInteger: top)) ] ].
		self assert: (PharoMcpJsonReader fromBytes: (PharoMcpJsonWriter toBytes: text)) equals: text ]
]

{ #category : 'tests' }
PharoMcpJsonTest >> testReadsEscapes [

	self
		assert: ((PharoMcpJsonReader fromString: '"\"\\\/\n\u00e9\ud83d\ude00\ud800x"') asArray collect: [ :each | each codePoint ])
		equals: #( 34 92 47 10 16rE9 16r1F600 16rD800 120 )
]

{ #category : 'tests' }
PharoMcpJsonTest >> testReadsEveryKindOfValue [

	| object |
	object := PharoMcpJsonReader fromString: ' {"a": [1, -2.5, 1e+21, 1.5e-3, true, false, null], "b": {}} '.
	self assert: (object at: 'a') equals: { 1. -2.5. 10 raisedTo: 21. 0.0015. true. false. nil }.
	self assertEmpty: (object at: 'b')
]

{ #category : 'tests' }
PharoMcpJsonTest >> testRefusesWhatIsNotJson [

	{ 'Point[1,2]'. '#symbol'. '{"a":1'. '[1,]'. '"open'. '1 2'. ''. '1e999'. '"\x"'. String new: 300 withAll: $[ }
		do: [ :each | self should: [ PharoMcpJsonReader fromString: each ] raise: Error ]
]

{ #category : 'tests' }
PharoMcpJsonTest >> testWritesWhatStonJsonRejects [

	| shared |
	shared := #(  ).
	self
		assert: (PharoMcpJsonWriter toString: { shared. shared. OrderedCollection with: 1 / 2. Float nan. (Character value: 16rD800) asString })
		equals: '[[],[],[0.5],null,"\uD800"]'
]
