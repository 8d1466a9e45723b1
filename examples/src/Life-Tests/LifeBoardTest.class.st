"
I check that well-known patterns behave as they should.
"
Class {
	#name : 'LifeBoardTest',
	#superclass : 'TestCase',
	#category : 'Life-Tests',
	#package : 'Life-Tests'
}

{ #category : 'tests' }
LifeBoardTest >> testBlinkerHasPeriodTwo [

	self deny: LifeBoard blinker next equals: LifeBoard blinker.
	self assert: (LifeBoard blinker after: 2) equals: LifeBoard blinker
]

{ #category : 'tests' }
LifeBoardTest >> testBlockIsStill [

	self assert: LifeBoard block next equals: LifeBoard block
]

{ #category : 'tests' }
LifeBoardTest >> testGliderTravelsDiagonally [

	self assert: (LifeBoard glider after: 4) equals: (LifeBoard glider translatedBy: 1 @ 1)
]

{ #category : 'tests' }
LifeBoardTest >> testLonelyCellDies [

	| board |
	board := (LifeBoard cells: { 0 @ 0 }) next.
	self assert: board isEmpty.
	self assert: board picture equals: ''
]

{ #category : 'tests' }
LifeBoardTest >> testOtherRuleCarriesOver [

	| seeds |
	seeds := LifeRule births: #( 2 ) survivals: #(  ).
	self
		assert: (LifeBoard cells: { 0 @ 0. 1 @ 0 } rule: seeds) next printString
		equals: 'a LifeBoard(4 alive, B2/S)'
]

{ #category : 'tests' }
LifeBoardTest >> testPatternNames [

	self assert: LifeBoard patternNames asArray equals: #( blinker block glider rPentomino )
]

{ #category : 'tests' }
LifeBoardTest >> testPictureIsCropped [

	self assert: (LifeBoard glider translatedBy: -9 @ 7) picture lines equals: #( '.#.' '..#' '###' )
]
