"
I am one generation of the Game of Life: the live cells of an endless grid, as points. I never change; `next` answers another board.

```
LifeBoard glider next picture.
(LifeBoard glider after: 4) = (LifeBoard glider translatedBy: 1 @ 1). ""true""
```
"
Class {
	#name : 'LifeBoard',
	#superclass : 'Object',
	#instVars : [
		'cells',
		'rule'
	],
	#category : 'Life',
	#package : 'Life'
}

{ #category : 'patterns' }
LifeBoard class >> blinker [

	<lifePattern>
	^ self rows: #( '###' )
]

{ #category : 'patterns' }
LifeBoard class >> block [

	<lifePattern>
	^ self rows: #( '##' '##' )
]

{ #category : 'instance creation' }
LifeBoard class >> cells: points [

	^ self cells: points rule: LifeRule conway
]

{ #category : 'instance creation' }
LifeBoard class >> cells: points rule: aRule [

	^ self new setCells: points rule: aRule
]

{ #category : 'patterns' }
LifeBoard class >> glider [

	<lifePattern>
	^ self rows: #( '.#.' '..#' '###' )
]

{ #category : 'accessing' }
LifeBoard class >> patternNames [

	^ ((Pragma allNamed: #lifePattern in: self class) collect: [ :each |
		   each method selector ]) sorted
]

{ #category : 'patterns' }
LifeBoard class >> rPentomino [

	<lifePattern>
	^ self rows: #( '.##' '##.' '.#.' )
]

{ #category : 'instance creation' }
LifeBoard class >> rows: strings [
	"Each $# is a live cell, and the top left is 0 @ 0."

	| points |
	points := Set new.
	strings withIndexDo: [ :row :y |
		row withIndexDo: [ :character :x |
			character = $# ifTrue: [ points add: x @ y - 1 ] ] ].
	^ self cells: points
]

{ #category : 'comparing' }
LifeBoard >> = anObject [

	^ self class = anObject class and: [ cells = anObject cells ]
]

{ #category : 'evolving' }
LifeBoard >> after: aNumberOfGenerations [

	^ (1 to: aNumberOfGenerations) inject: self into: [ :board :each | board next ]
]

{ #category : 'accessing' }
LifeBoard >> bounds [
	"Both corners are included. An empty board has no bounds."

	^ Rectangle encompassing: cells asArray
]

{ #category : 'accessing' }
LifeBoard >> cells [

	^ cells copy
]

{ #category : 'comparing' }
LifeBoard >> hash [

	^ cells hash
]

{ #category : 'testing' }
LifeBoard >> isAliveAt: aPoint [

	^ cells includes: aPoint
]

{ #category : 'testing' }
LifeBoard >> isEmpty [

	^ cells isEmpty
]

{ #category : 'evolving' }
LifeBoard >> next [

	| neighbours |
	neighbours := cells flatCollect: [ :each | each eightNeighbors ] as: Bag.
	^ self withCells: (neighbours asSet select: [ :each |
		   self willLiveAt: each with: (neighbours occurrencesOf: each) ])
]

{ #category : 'printing' }
LifeBoard >> picture [

	| bounds |
	self isEmpty ifTrue: [ ^ '' ].
	bounds := self bounds.
	^ String cr join: ((bounds top to: bounds bottom) collect: [ :y |
		   self row: y from: bounds left to: bounds right ])
]

{ #category : 'accessing' }
LifeBoard >> population [

	^ cells size
]

{ #category : 'printing' }
LifeBoard >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; print: self population; nextPutAll: ' alive, '; print: rule; nextPut: $)
]

{ #category : 'private' }
LifeBoard >> row: y from: left to: right [

	^ (left to: right)
		  collect: [ :x | (self isAliveAt: x @ y) ifTrue: [ $# ] ifFalse: [ $. ] ]
		  as: String
]

{ #category : 'initialization' }
LifeBoard >> setCells: points rule: aRule [

	cells := Set withAll: points.
	rule := aRule
]

{ #category : 'transforming' }
LifeBoard >> translatedBy: aPoint [

	^ self withCells: (cells collect: [ :each | each + aPoint ])
]

{ #category : 'private' }
LifeBoard >> willLiveAt: aPoint with: aCount [

	^ (self isAliveAt: aPoint)
		  ifTrue: [ rule survivesWith: aCount ]
		  ifFalse: [ rule isBornWith: aCount ]
]

{ #category : 'private' }
LifeBoard >> withCells: points [

	^ self class cells: points rule: rule
]
