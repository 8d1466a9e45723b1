"
I define classes, compile methods and remove code. Each request does all that it was asked, or nothing.
"
Class {
	#name : 'PharoMcpEditingService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Editing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Editing'
}

{ #category : 'private' }
PharoMcpEditingService >> checkUnchanged: aDictionary [
	"An editor sends the source that it opened. Refuse if the method has changed since."

	aDictionary at: 'replaces' ifPresent: [ :seen |
		| now |
		now := (self methodFor: seen) ifNotNil: [ :method | method sourceCode withUnixLineEndings ].
		now = (seen at: 'source') ifFalse: [
			PharoMcpRefusal signal: (seen at: 'className') , '>>' , (seen at: 'selector') , ' was changed in the image meanwhile.' ] ]
]

{ #category : 'requests' }
PharoMcpEditingService >> compileMethods [

	<request: 'compileMethods'>
	^ self bridge history atomically: [
		  | editors failures |
		  editors := (request at: 'methods') collect: [ :each | self checkUnchanged: each. PharoMcpMethodEditor fromJson: each ].
		  failures := editors collect: [ :each | each failures ].
		  {
			  #failures -> failures.
			  #compiled -> ((failures allSatisfy: [ :each | each isEmpty ]) ifTrue: [ editors collect: [ :each | each install ] ] ifFalse: [ #(  ) ]) } asDictionary ]
]

{ #category : 'requests' }
PharoMcpEditingService >> defineClass [

	<request: 'defineClass'>
	^ self bridge history atomically: [
		  | editor dropped class |
		  editor := (PharoMcpClassEditor named: (request at: 'name')) edit: (request at: 'parts').
		  dropped := editor dropped.
		  class := editor install.
		  (request at: 'parts') at: 'comment' ifPresent: [ :text | class comment: text withInternalLineEndings ].
		  { #isNew -> editor isNew. #dropped -> dropped. #state -> (PharoMcpClassState of: class) asJson } asDictionary ]
]

{ #category : 'private' }
PharoMcpEditingService >> methodFor: aDictionary [

	^ PharoMcpNames localMethod: (aDictionary at: 'selector') in: (aDictionary at: 'className')
]

{ #category : 'private' }
PharoMcpEditingService >> removal [

	| class selector |
	class := PharoMcpNames classNamed: (request at: 'className' ifAbsent: [
				          ^ PharoMcpRemoval ofPackage: (PharoMcpNames packageNamed: (request at: 'package')) ]).
	selector := request at: 'selector' ifAbsent: [ ^ PharoMcpRemoval ofClass: class instanceSide ].
	^ PharoMcpRemoval ofMethod: (class compiledMethodAt: selector asSymbol ifAbsent: [
			   PharoMcpRefusal noSuch: 'method in ' , class name named: selector among: class selectors ])
]

{ #category : 'requests' }
PharoMcpEditingService >> removeCode [

	<request: 'removeCode'>
	^ self bridge history atomically: [
		  | removal dependents isRemoved |
		  removal := self removal.
		  dependents := removal dependents , (removal stringsIn: (request at: 'ownPackages' ifAbsent: [ #(  ) ])).
		  isRemoved := dependents isEmpty or: [ request at: 'force' ].
		  isRemoved ifTrue: [ removal perform ].
		  { #isRemoved -> isRemoved. #dependents -> dependents } asDictionary ]
]

{ #category : 'requests' }
PharoMcpEditingService >> reviewMethods [

	<request: 'reviewMethods'>
	| review |
	"It goes through all classes, which must hold still meanwhile."
	PharoMcpJob current takeCodeLock.
	review := PharoMcpReview of: (((request at: 'methods') collect: [ :each | self methodFor: each ]) copyWithout: nil).
	^ {
		  #unknown -> review unknownSelectors.
		  #critiques -> review critiques.
		  #testClasses -> ((request at: 'findTests') ifTrue: [ review testClassNames ] ifFalse: [ #(  ) ]) } asDictionary
]
