"
I list the visible parts of a Morph with their labels, for someone who cannot see its picture. I go level by level, so that a limit cuts the finest detail first.

	(PharoMcpMorphSurvey limit: 100) partsOf: Morph new
"
Class {
	#name : 'PharoMcpMorphSurvey',
	#superclass : 'Object',
	#instVars : [
		'limit'
	],
	#category : 'PharoMcp-Bridge-Inspecting',
	#package : 'PharoMcp-Bridge',
	#tag : 'Inspecting'
}

{ #category : 'accessing' }
PharoMcpMorphSurvey class >> featureName [

	^ 'Screenshots'
]

{ #category : 'instance creation' }
PharoMcpMorphSurvey class >> limit: anInteger [

	^ self new setLimit: anInteger
]

{ #category : 'private' }
PharoMcpMorphSurvey >> childrenOf: aMorph [
	"Leaves out what only frames or scrolls the rest."

	| children |
	(self isSecret: aMorph) ifTrue: [ ^ #(  ) ].
	children := aMorph submorphs select: [ :each |
		            each visible and: [ (self is: each oneOf: #( #ScrollBarMorph #AbstractResizerMorph #RubCursor )) not ] ].
	^ aMorph isSystemWindow ifTrue: [ children copyWithout: aMorph labelArea ] ifFalse: [ children ]
]

{ #category : 'private' }
PharoMcpMorphSurvey >> describe: aMorph [

	^ {
		  #className -> aMorph class name.
		  #label -> (self labelOf: aMorph).
		  #isWindow -> aMorph isSystemWindow.
		  #x -> aMorph left rounded.
		  #y -> aMorph top rounded.
		  #width -> aMorph width rounded.
		  #height -> aMorph height rounded } asDictionary
]

{ #category : 'private' }
PharoMcpMorphSurvey >> is: anObject oneOf: classNames [

	^ anObject class withAllSuperclasses anySatisfy: [ :each | classNames includes: each name ]
]

{ #category : 'private' }
PharoMcpMorphSurvey >> isSecret: aMorph [
	"A password field, whose picture does not show its text either."

	^ (aMorph class hasSlotNamed: #encrypted) and: [ (aMorph instVarNamed: #encrypted) == true ]
]

{ #category : 'private' }
PharoMcpMorphSurvey >> labelOf: aMorph [
	"Morphs have no common selector for the text that they show, and one of the user's may fail."

	(self isSecret: aMorph) ifTrue: [ ^ nil ].
	#( #label #contents #text ) do: [ :selector |
		| answer |
		answer := [ (aMorph respondsTo: selector) ifTrue: [ aMorph perform: selector ] ] on: Error do: [ nil ].
		((answer isString or: [ answer isText ]) and: [ answer notEmpty ]) ifTrue: [
			^ answer asString truncateWithElipsisTo: 200 ] ].
	^ nil
]

{ #category : 'surveying' }
PharoMcpMorphSurvey >> partsOf: aMorph [
	"The morph itself comes first. Each other part has the index of its owner, counted from 0."

	| queue parts |
	queue := OrderedCollection with: aMorph -> nil.
	parts := OrderedCollection new.
	[ queue isEmpty ] whileFalse: [
		| next children room |
		next := queue removeFirst.
		children := self childrenOf: next key.
		room := limit - parts size - queue size - 1 max: 0.
		(children first: (room min: children size)) do: [ :each | queue add: each -> parts size ].
		parts add: ((self describe: next key)
				 at: #owner put: next value;
				 at: #unlisted put: (children size - room max: 0);
				 yourself) ].
	^ parts asArray
]

{ #category : 'initialization' }
PharoMcpMorphSurvey >> setLimit: anInteger [

	limit := anInteger
]
