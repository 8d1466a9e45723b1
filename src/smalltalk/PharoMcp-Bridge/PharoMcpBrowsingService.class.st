"
I answer questions about code, and feed a client's code index. Only `findByExample` runs any of the user's code.
"
Class {
	#name : 'PharoMcpBrowsingService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Browsing',
	#package : 'PharoMcp-Bridge',
	#tag : 'Browsing'
}

{ #category : 'requests' }
PharoMcpBrowsingService >> describeClass [

	<request: 'describeClass'>
	| sides class namesOf |
	sides := (request at: 'sides') collect: [ :each | PharoMcpNames classNamed: each ].
	class := sides first instanceSide.
	namesOf := [ :classes | classes asArray select: [ :each | self bridge recorder follows: each ] thenCollect: [ :each | each instanceSide name ] ].
	^ {
		  #definition -> (PharoMcpClassState of: class) asJson.
		  #comment -> class comment asString.
		  #superclasses -> (class allSuperclasses collect: [ :each | each name ]).
		  #subclasses -> (namesOf value: class subclasses) sorted.
		  #users -> (class isTrait ifTrue: [ (namesOf value: class traitUsers) asSet sorted ] ifFalse: [ #(  ) ]).
		  #methods -> (sides collect: [ :side |
				   side localMethods collect: [ :each |
					   { #selector -> each selector. #protocol -> (PharoMcpPlatform nameOfProtocol: each protocolName) } asDictionary ] ]) } asDictionary
]

{ #category : 'requests' }
PharoMcpBrowsingService >> findByExample [

	<request: 'findByExample'>
	^ (PharoMcpMethodFinder inputs: { request at: 'receiver' } , (request at: 'arguments') result: (request at: 'result')) search
]

{ #category : 'requests' }
PharoMcpBrowsingService >> globalNames [

	<request: 'globalNames'>
	^ Smalltalk globals associations
		  reject: [ :each | each value class isMeta and: [ each value name = each key ] ]
		  thenCollect: [ :each | each key ]
]

{ #category : 'requests' }
PharoMcpBrowsingService >> listClasses [

	<request: 'listClasses'>
	^ ((PharoMcpNames packageNamed: (request at: 'package')) definedClasses collect: [ :each | each name ] as: Array) sorted
]

{ #category : 'requests' }
PharoMcpBrowsingService >> methodSource [

	<request: 'methodSource'>
	| class selector method |
	class := PharoMcpNames classNamed: (request at: 'className').
	selector := request at: 'selector'.
	method := (class lookupSelector: selector asSymbol) ifNil: [
		          PharoMcpRefusal noSuch: 'method in ' , class name named: selector among: class allSelectors ].
	^ {
		  #className -> method origin name.
		  #selector -> method selector.
		  #protocol -> (method protocolName ifNil: [ '' ]).
		  #package -> method package name.
		  #source -> method sourceCode withUnixLineEndings } asDictionary
]

{ #category : 'requests' }
PharoMcpBrowsingService >> methodVersions [

	<request: 'methodVersions'>
	^ (PharoMcpVersions of: (request at: 'selector') asSymbol in: (PharoMcpNames classNamed: (request at: 'className'))) asJson
]

{ #category : 'requests' }
PharoMcpBrowsingService >> searchMethods [

	<request: 'searchMethods'>
	| class |
	class := PharoMcpNames classNamed: (request at: 'className').
	^ ((request at: 'includeSuper') ifTrue: [ class withAllSuperclasses ] ifFalse: [ { class } ])
		  flatCollect: [ :owner |
			  owner selectors sorted collect: [ :each | { #className -> owner name. #selector -> each } asDictionary ] ]
		  as: Array
]

{ #category : 'requests' }
PharoMcpBrowsingService >> sourcesFile [

	<request: 'sourcesFile'>
	^ PharoMcpPlatform pathOfSourceFile: #sourcesFileStream
]

{ #category : 'requests' }
PharoMcpBrowsingService >> writeCodeTable [

	<request: 'writeCodeTable'>
	request connection followCode.
	PharoMcpCodeTable writeTo: (request at: 'file') asFileReference.
	^ {
		  #sources -> self sourcesFile.
		  #changes -> (PharoMcpPlatform pathOfSourceFile: #changesFileStream).
		  #globals -> self globalNames } asDictionary
]
