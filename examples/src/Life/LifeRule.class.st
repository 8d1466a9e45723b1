"
I decide which cells are alive in the next generation, from how many live neighbours each has.

```
LifeRule conway. ""B3/S23""
LifeRule births: #( 2 ) survivals: #(  ). ""B2/S, known as Seeds""
```
"
Class {
	#name : 'LifeRule',
	#superclass : 'Object',
	#instVars : [
		'births',
		'survivals'
	],
	#category : 'Life',
	#package : 'Life'
}

{ #category : 'instance creation' }
LifeRule class >> births: birthCounts survivals: survivalCounts [

	^ self new setBirths: birthCounts survivals: survivalCounts
]

{ #category : 'instance creation' }
LifeRule class >> conway [

	^ self births: #( 3 ) survivals: #( 2 3 )
]

{ #category : 'testing' }
LifeRule >> isBornWith: aCount [

	^ births includes: aCount
]

{ #category : 'printing' }
LifeRule >> printOn: aStream [

	aStream nextPut: $B.
	births do: [ :each | aStream print: each ].
	aStream nextPutAll: '/S'.
	survivals do: [ :each | aStream print: each ]
]

{ #category : 'initialization' }
LifeRule >> setBirths: birthCounts survivals: survivalCounts [

	((birthCounts includes: 0) or: [ survivalCounts includes: 0 ]) ifTrue: [
		self error: 'Neighbour counts start at 1' ].
	births := birthCounts.
	survivals := survivalCounts
]

{ #category : 'testing' }
LifeRule >> survivesWith: aCount [

	^ survivals includes: aCount
]
