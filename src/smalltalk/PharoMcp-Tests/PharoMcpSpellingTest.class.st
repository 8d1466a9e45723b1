"
I test the search for the nearest names.
"
Class {
	#name : 'PharoMcpSpellingTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests-Core',
	#package : 'PharoMcp-Tests',
	#tag : 'Core'
}

{ #category : 'tests' }
PharoMcpSpellingTest >> testFindsALongerName [

	self assert: (PharoMcpSpelling nearestTo: 'Ordered' in: #( #OrderedCollection #Set )) equals: #( 'OrderedCollection' )
]

{ #category : 'tests' }
PharoMcpSpellingTest >> testFindsTypos [

	#( 'asUpercase' 'asuppercase' 'asUppercsae' 'asUppercase:' ) do: [ :each |
		self assert: (PharoMcpSpelling nearestTo: each in: #( #size #asUppercase #asSymbol )) equals: #( 'asUppercase' ) ]
]

{ #category : 'tests' }
PharoMcpSpellingTest >> testOffersNothingFarFetched [

	self assertEmpty: (PharoMcpSpelling nearestTo: 'foo' in: #( #size #yourself ))
]
