"
I find the methods that answer a result for some inputs, by trying each message that they understand, with the inputs in each order. The methods may change any object, so use me only in an image that is thrown away afterwards.

	(PharoMcpMethodFinder inputs: #( '3' '4' ) result: '7') search
"
Class {
	#name : 'PharoMcpMethodFinder',
	#superclass : 'Object',
	#instVars : [
		'inputs',
		'expected',
		'matches',
		'tried',
		'untried'
	],
	#category : 'PharoMcp-Bridge-Browsing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Browsing'
}

{ #category : 'accessing' }
PharoMcpMethodFinder class >> featureName [

	^ 'Finding a method by example'
]

{ #category : 'instance creation' }
PharoMcpMethodFinder class >> inputs: sources result: aSource [

	^ self new setInputs: sources result: aSource
]

{ #category : 'private' }
PharoMcpMethodFinder >> compile: source as: role [
	"Run it once too, so that a failure says which expression it is about."

	^ PharoMcpJob current explainFailureAs: 'The example''s ' , role , ' could not be evaluated.' during: [
		  | method |
		  method := PharoMcpBridge default workspace compile: source.
		  self run: method.
		  method ]
]

{ #category : 'private' }
PharoMcpMethodFinder >> freshValueOf: aDoIt [
	"An earlier try may have changed the last one. A literal or a variable gives the same object each time, so a collection is copied."

	| value |
	value := self run: aDoIt.
	^ (value isCollection and: [ value isSymbol not ]) ifTrue: [ value copy ] ifFalse: [ value ]
]

{ #category : 'private' }
PharoMcpMethodFinder >> hasFound: aMethod [

	^ matches anySatisfy: [ :each | (each at: #selector) == aMethod selector and: [ (each at: #className) = aMethod origin name ] ]
]

{ #category : 'private' }
PharoMcpMethodFinder >> isList: anObject [

	^ anObject isCollection and: [ anObject isSequenceable and: [ anObject isString not ] ]
]

{ #category : 'private' }
PharoMcpMethodFinder >> isQuery: aSelector [

	^ #( 'all' 'with' 'is' 'has' 'includes' 'inherits' 'can' 'which' 'lookup' 'new' 'selectors' 'methods' 'subclasses' 'instVarNames' 'name' '>>' )
		  anySatisfy: [ :each | aSelector beginsWith: each ]
]

{ #category : 'private' }
PharoMcpMethodFinder >> isWorthTrying: aMethod [
	"Leave out what changes classes or how an object is stored, which would spoil the later tries."

	| protocol |
	aMethod isDeprecated ifTrue: [ ^ false ].
	(#( #Behavior #ClassDescription #Class #Metaclass ) includes: aMethod methodClass name) ifTrue: [ ^ aMethod isQuick or: [ self isQuery: aMethod selector ] ].
	protocol := PharoMcpPlatform nameOfProtocol: aMethod protocolName.
	^ (protocol beginsWith: 'private') not and: [ (aMethod selector == #initialize and: [ aMethod methodClass isMeta ]) not ]
]

{ #category : 'private' }
PharoMcpMethodFinder >> likenessOf: actual to: wanted [

	(wanted = actual) == true ifTrue: [ ^ wanted class == actual class ifTrue: [ #equal ] ifFalse: [ #similar ] ].
	(wanted isFloat and: [ actual isNumber ]) ifTrue: [ ^ (wanted closeTo: actual) ifTrue: [ #similar ] ].
	((self isList: wanted) and: [ (self isList: actual) and: [ wanted size = actual size ] ]) ifFalse: [ ^ nil ].
	wanted asArray with: actual asArray do: [ :mine :theirs | (self likenessOf: theirs to: mine) ifNil: [ ^ nil ] ].
	^ #similar
]

{ #category : 'private' }
PharoMcpMethodFinder >> run: aDoIt [

	^ nil withArgs: #(  ) executeMethod: aDoIt
]

{ #category : 'searching' }
PharoMcpMethodFinder >> search [

	(1 to: inputs size) asArray permutationsDo: [ :order | self searchInOrder: order copy ].
	^ { #matches -> matches. #tried -> tried. #untried -> untried } asDictionary
]

{ #category : 'private' }
PharoMcpMethodFinder >> searchInOrder: order [

	| class |
	class := (self run: (inputs at: order first)) class.
	class allSelectors asArray sorted do: [ :selector |
		| method |
		method := class lookupSelector: selector.
		(method numArgs = (order size - 1) and: [ (self isWorthTrying: method) and: [ (self hasFound: method) not ] ]) ifTrue: [
			self try: method inOrder: order ] ]
]

{ #category : 'initialization' }
PharoMcpMethodFinder >> setInputs: sources result: aSource [

	inputs := sources withIndexCollect: [ :each :index |
		          self compile: each as: (index = 1 ifTrue: [ 'receiver' ] ifFalse: [ 'argument ' , (index - 1) printString ]) ].
	expected := self run: (self compile: aSource as: 'result').
	matches := OrderedCollection new.
	tried := untried := 0
]

{ #category : 'private' }
PharoMcpMethodFinder >> try: aMethod inOrder: order [

	| values likeness |
	values := order collect: [ :each | self freshValueOf: (inputs at: each) ].
	tried := tried + 1.
	likeness := PharoMcpSimulation new
		            run: [ self likenessOf: (values first perform: aMethod selector withArguments: values allButFirst) to: expected ]
		            ifGivenUp: [ untried := untried + 1. nil ].
	(likeness == #equal or: [ likeness == #similar ]) ifTrue: [
		matches add: {
				#className -> aMethod origin name.
				#selector -> aMethod selector.
				#order -> (order collect: [ :each | each - 1 ]).
				#isExact -> (likeness == #equal) } asDictionary ]
]
