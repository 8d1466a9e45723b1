"
I hold a `PharoMcpClassWatch` for each class in the image, under the name that it was last recorded with, and find the classes that have changed, come or gone since.
"
Class {
	#name : 'PharoMcpClassWatches',
	#superclass : 'Object',
	#instVars : [
		'watches',
		'tests',
		'otherGlobals',
		'recent',
		'nextRecent'
	],
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'testing' }
PharoMcpClassWatches >> areGlobalsCounted [

	^ watches size + otherGlobals = Smalltalk globals size
]

{ #category : 'accessing' }
PharoMcpClassWatches >> at: aName [

	^ watches at: aName ifAbsent: [ nil ]
]

{ #category : 'accessing' }
PharoMcpClassWatches >> countGlobals [

	otherGlobals := Smalltalk globals size - watches size
]

{ #category : 'accessing' }
PharoMcpClassWatches >> forget: aName [
	"Answer the state that it had, or nil."

	tests := nil.
	^ (watches removeKey: aName ifAbsent: [ ^ nil ]) state
]

{ #category : 'initialization' }
PharoMcpClassWatches >> initialize [

	super initialize.
	watches := Dictionary new: Smalltalk globals size * 2.
	Smalltalk globals allClassesAndTraits do: [ :each | watches at: each name put: (PharoMcpClassWatch on: each) ].
	recent := Array new: 200.
	nextRecent := 0.
	self countGlobals
]

{ #category : 'testing' }
PharoMcpClassWatches >> isBehind [

	| all |
	self areGlobalsCounted ifFalse: [ ^ true ].
	all := tests ifNil: [ tests := watches values collect: [ :each | each test ] ].
	1 to: all size do: [ :index | (all at: index) value ifFalse: [ ^ true ] ].
	^ false
]

{ #category : 'testing' }
PharoMcpClassWatches >> isBehindOnRecentOr: names [
	"This takes microseconds, where looking at every class takes milliseconds."

	self areGlobalsCounted ifFalse: [ ^ true ].
	^ recent , names anySatisfy: [ :name | name isNotNil and: [ (self at: name) ifNil: [ false ] ifNotNil: [ :watch | watch isStale ] ] ]
]

{ #category : 'accessing' }
PharoMcpClassWatches >> naming: aName [
	"Answer the classes whose definitions named the class aName."

	^ (watches values select: [ :each | each state names: aName ]) collect: [ :each | each watchedClass ]
]

{ #category : 'accessing' }
PharoMcpClassWatches >> noteEditOf: aClass [

	(recent identityIncludes: aClass name) ifFalse: [ recent at: (nextRecent := nextRecent \\ recent size + 1) put: aClass name ]
]

{ #category : 'accessing' }
PharoMcpClassWatches >> remember: aClass [
	"Answer its state."

	tests := nil.
	self noteEditOf: aClass.
	^ (watches at: aClass name put: (PharoMcpClassWatch on: aClass)) state
]

{ #category : 'accessing' }
PharoMcpClassWatches >> reset: aWatch [

	tests := nil.
	aWatch reset
]

{ #category : 'accessing' }
PharoMcpClassWatches >> stale [

	^ watches values select: [ :each | each isStale or: [ (Smalltalk globals includesKey: each state name) not ] ]
]

{ #category : 'accessing' }
PharoMcpClassWatches >> unknownClasses [

	self areGlobalsCounted ifTrue: [ ^ #(  ) ].
	^ (Smalltalk globals keys reject: [ :each | watches includesKey: each ])
		  collect: [ :each | Smalltalk globals at: each ]
		  thenSelect: [ :each | each class isMeta and: [ each isBehavior and: [ (watches includesKey: each name) not ] ] ]
]
