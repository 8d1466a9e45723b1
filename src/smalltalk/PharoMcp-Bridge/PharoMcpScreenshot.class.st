"
I make a PNG picture of a Form or a Morph, scaled down to fit a square, and list a Morph's parts with it. I draw off screen, so I need no window.

	(PharoMcpScreenshot maxSide: 800 maxParts: 100) of: Morph new
"
Class {
	#name : 'PharoMcpScreenshot',
	#superclass : 'Object',
	#instVars : [
		'maxSide',
		'maxParts'
	],
	#category : 'PharoMcp-Bridge-Inspecting',
	#package : 'PharoMcp-Bridge',
	#tag : 'Inspecting'
}

{ #category : 'accessing' }
PharoMcpScreenshot class >> featureName [

	^ 'Screenshots'
]

{ #category : 'instance creation' }
PharoMcpScreenshot class >> maxSide: pixels maxParts: count [

	^ self new setMaxSide: pixels maxParts: count
]

{ #category : 'private' }
PharoMcpScreenshot >> checkExtent: aPoint [

	(aPoint x < 1 or: [ aPoint y < 1 ]) ifTrue: [ PharoMcpRefusal signal: 'There is nothing to see: its extent is ' , aPoint printString , '.' ].
	aPoint x * aPoint y > 40000000 ifTrue: [
		PharoMcpRefusal signal: 'Its extent is ' , aPoint printString , ', and a picture may have at most 40 million pixels.' ]
]

{ #category : 'private' }
PharoMcpScreenshot >> fit: aForm [

	| scale |
	scale := maxSide / (aForm width max: aForm height).
	scale >= 1 ifTrue: [ ^ aForm ].
	^ (aForm asFormOfDepth: 32)
		  magnifyBy: ((aForm extent * scale) floor max: 1 @ 1) / aForm extent
		  smoothing: 2
]

{ #category : 'private' }
PharoMcpScreenshot >> formOf: anObject [

	| printer |
	printer := PharoMcpPrinter on: anObject.
	printer isPicture ifFalse: [
		PharoMcpRefusal signal: 'A picture needs a Morph or a Form, not an instance of ' , printer className , '.' ].
	anObject isForm ifTrue: [ self checkExtent: anObject extent. ^ anObject ].
	(anObject == self world and: [ PharoMcpBridge default isHeadless ]) ifTrue: [ ^ self formOfHeadless: anObject ].
	^ self whileNothingElseDraws: [
		  self checkExtent: anObject fullBounds extent.
		  anObject imageForm ]
]

{ #category : 'private' }
PharoMcpScreenshot >> formOfHeadless: aWorld [
	"Without a window the world keeps whatever size it had, so draw its morphs without clipping them to it."

	| bounds canvas |
	bounds := aWorld submorphs inject: aWorld bounds into: [ :sum :each | sum merge: each fullBounds ].
	self checkExtent: bounds extent.
	canvas := (PharoMcpPlatform classNamed: #FormCanvas neededFor: 'Pictures') extent: bounds extent rounded depth: 32.
	canvas fillColor: aWorld color.
	canvas translateBy: bounds origin negated during: [ :moved | aWorld submorphs reverseDo: [ :each | moved fullDrawMorph: each ] ].
	^ canvas form
]

{ #category : 'capturing' }
PharoMcpScreenshot >> of: anObject [

	| original form |
	original := self formOf: anObject.
	form := self fit: original.
	^ {
		  #data -> (self pngOf: form) base64Encoded.
		  #className -> anObject class name.
		  #isWorld -> (anObject isMorph and: [ anObject isWorldMorph ]).
		  #parts -> (self partsOf: anObject).
		  #width -> form width.
		  #height -> form height.
		  #originalWidth -> original width.
		  #originalHeight -> original height } asDictionary
]

{ #category : 'private' }
PharoMcpScreenshot >> partsOf: anObject [

	(anObject isForm or: [ maxParts = 0 ]) ifTrue: [ ^ #(  ) ].
	^ self whileNothingElseDraws: [ (PharoMcpMorphSurvey limit: maxParts) partsOf: anObject ]
]

{ #category : 'private' }
PharoMcpScreenshot >> pngOf: aForm [

	^ ByteArray streamContents: [ :out |
		  (PharoMcpPlatform classNamed: #PNGReadWriter neededFor: 'Pictures') putForm: aForm onStream: out ]
]

{ #category : 'initialization' }
PharoMcpScreenshot >> setMaxSide: pixels maxParts: count [

	maxSide := pixels.
	maxParts := count
]

{ #category : 'private' }
PharoMcpScreenshot >> whileNothingElseDraws: aBlock [

	^ (PharoMcpPlatform hasUIProcess and: [ PharoMcpPlatform uiProcess ~~ Processor activeProcess ])
		  ifTrue: [ PharoMcpJob current runInUIProcess: aBlock ]
		  ifFalse: [ aBlock value ]
]

{ #category : 'accessing' }
PharoMcpScreenshot >> world [

	^ Smalltalk globals at: #World ifAbsent: [ PharoMcpRefusal signal: 'This image has no world.' ]
]
