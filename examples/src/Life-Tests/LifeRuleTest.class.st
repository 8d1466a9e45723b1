"
I check how rules decide and print.
"
Class {
	#name : 'LifeRuleTest',
	#superclass : 'TestCase',
	#category : 'Life-Tests',
	#package : 'Life-Tests'
}

{ #category : 'tests' }
LifeRuleTest >> testConway [

	self assert: ((1 to: 8) select: [ :each | LifeRule conway isBornWith: each ]) equals: #( 3 ).
	self assert: ((1 to: 8) select: [ :each | LifeRule conway survivesWith: each ]) equals: #( 2 3 )
]

{ #category : 'tests' }
LifeRuleTest >> testPrintsInBirthSurvivalNotation [

	self assert: LifeRule conway printString equals: 'B3/S23'
]

{ #category : 'tests' }
LifeRuleTest >> testRefusesZeroNeighbours [

	self should: [ LifeRule births: #( 0 ) survivals: #(  ) ] raise: Error
]
