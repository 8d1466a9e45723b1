"
I define classes, compile methods and remove code. Each request does all that it was asked, or nothing.
"
Class {
	#name : 'PharoMcpEditingService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Services',
	#package : 'PharoMcp-Bridge',
	#tag : 'Services'
}

{ #category : 'private' }
PharoMcpEditingService >> checkUnchanged: aDictionary [
	"An editor says what it saw, so that it cannot overwrite what came since."

	aDictionary at: 'replaces' ifPresent: [ :seen |
		| now |
		now := (PharoMcpMethodState methodFor: seen) ifNotNil: [ :method | method sourceCode withUnixLineEndings ].
		now = (seen at: 'source') ifFalse: [
			PharoMcpRefusal signal: (seen at: 'className') , '>>' , (seen at: 'selector') , ' was changed in the image meanwhile.' ] ]
]

{ #category : 'requests' }
PharoMcpEditingService >> compileMethods [

	<request: 'compileMethods'>
	^ PharoMcpHistory default atomically: [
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
	^ PharoMcpHistory default atomically: [
		  | editor dropped class |
		  editor := (PharoMcpClassEditor named: (request at: 'name')) edit: (request at: 'parts').
		  dropped := editor dropped.
		  class := editor install.
		  (request at: 'parts') at: 'comment' ifPresent: [ :text | class comment: text withInternalLineEndings ].
		  { #isNew -> editor isNew. #dropped -> dropped. #state -> (PharoMcpClassState of: class) } asDictionary ]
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
	^ PharoMcpHistory default atomically: [
		  | removal dependents isRemoved |
		  removal := self removal.
		  dependents := removal dependents.
		  isRemoved := dependents isEmpty or: [ request at: 'force' ].
		  isRemoved ifTrue: [ removal perform ].
		  { #isRemoved -> isRemoved. #dependents -> dependents } asDictionary ]
]

{ #category : 'requests' }
PharoMcpEditingService >> reviewMethods [

	<request: 'reviewMethods'>
	| review |
	review := PharoMcpReview of: (((request at: 'methods') collect: [ :each | PharoMcpMethodState methodFor: each ]) copyWithout: nil).
	^ {
		  #unknown -> review unknownSelectors.
		  #critiques -> review critiques.
		  #testClasses -> ((request at: 'findTests') ifTrue: [ review testClassNames ] ifFalse: [ #(  ) ]) } asDictionary
]
