"
I apply the changes of one change set from a journal. Where the image may have newer code, I first check each thing that I am about to replace.

Besides `before` and `after`, a change may give `first` and `last`: the states of its subject at the two ends of what is being replayed.
"
Class {
	#name : 'PharoMcpReplay',
	#superclass : 'Object',
	#instVars : [
		'changes',
		'seen'
	],
	#category : 'PharoMcp-Bridge-Recovery',
	#package : 'PharoMcp-Bridge',
	#tag : 'Recovery'
}

{ #category : 'applying' }
PharoMcpReplay class >> deferSourcesDuring: aBlock [
	"As Monticello does, write the changes file once and not for each method."

	| files result |
	files := PharoMcpPlatform sourceFiles.
	(files respondsTo: #deferFlushDuring:) ifFalse: [ ^ aBlock value ].
	files deferFlushDuring: [ result := aBlock value ].
	^ result
]

{ #category : 'instance creation' }
PharoMcpReplay class >> of: someDictionaries [

	^ self new setChanges: someDictionaries
]

{ #category : 'applying' }
PharoMcpReplay >> apply [

	self eachDo: [ :json | self apply: (PharoMcpChange fromJson: json) ]
]

{ #category : 'private' }
PharoMcpReplay >> apply: aChange [
	"The undo of a rename compiles the old name before the class has it again, and a rename binds nothing."

	| isAwaited |
	isAwaited := aChange kind = #class and: [ aChange after isNotNil and: [ aChange isRename and: [ PharoMcpPlatform isUndeclared: aChange after name ] ] ].
	aChange apply.
	isAwaited ifTrue: [ (PharoMcpPlatform usersOfUndeclared: aChange after name) do: [ :each | each recompile ] ]
]

{ #category : 'applying' }
PharoMcpReplay >> applyUnlessChangedSince [

	self eachDo: [ :json |
		| change |
		change := PharoMcpChange fromJson: json.
		(self needs: change from: json) ifTrue: [ self apply: change ] ]
]

{ #category : 'applying' }
PharoMcpReplay >> applyWhatFits [
	"Answer why each change that was skipped does not fit."

	^ Array streamContents: [ :problems |
		  self eachDo: [ :json |
			  | change |
			  change := PharoMcpChange fromJson: json.
			  [ change isCurrent ifFalse: [ self apply: change ] ] on: Error do: [ :error |
				  problems nextPut: { #subject -> change subject. #reason -> (PharoMcpFailure describe: error) } asDictionary ] ] ]
]

{ #category : 'private' }
PharoMcpReplay >> eachDo: aBlock [

	self class deferSourcesDuring: [ changes do: aBlock ]
]

{ #category : 'private' }
PharoMcpReplay >> is: aState oneOf: keys in: json [

	| stateClass |
	stateClass := PharoMcpCodeState forKind: (json at: 'kind').
	^ keys anySatisfy: [ :key |
		  (json includesKey: key) and: [ aState = ((json at: key) ifNotNil: [ :state | stateClass fromJson: state ]) ] ]
]

{ #category : 'private' }
PharoMcpReplay >> needs: aChange from: json [
	"Answer false if the image has the change already, and refuse if it has something newer."

	| old current |
	old := aChange before ifNil: [ aChange after ].
	current := old current.
	(aChange isRename and: [ aChange after current isNotNil ]) ifTrue: [ ^ current ifNil: [ false ] ifNotNil: [ self refuse: aChange after ] ].
	(self is: current oneOf: (aChange isRename ifTrue: [ #(  ) ] ifFalse: [ #( 'after' 'last' ) ]) in: json) ifTrue: [ ^ false ].
	((seen includes: old subject) or: [ self is: current oneOf: #( 'before' 'first' ) in: json ]) ifFalse: [ self refuse: old ].
	(aChange kind = #class and: [ aChange after isNil ]) ifTrue: [
		| class |
		class := PharoMcpNames classNamed: old name.
		(class localMethods isEmpty and: [ class classSide localMethods isEmpty ]) ifFalse: [ self refuse: old ] ].
	seen add: aChange subject.
	^ true
]

{ #category : 'private' }
PharoMcpReplay >> refuse: aState [

	PharoMcpRefusal signal: 'Conflict: ' , aState subject , ' was changed since.'
]

{ #category : 'initialization' }
PharoMcpReplay >> setChanges: someDictionaries [

	changes := someDictionaries.
	seen := Set new
]
