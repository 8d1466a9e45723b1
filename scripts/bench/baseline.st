"Pharo's own queries behind a bare ZnServer. A list is answered as its size and its first 100 names."
[ :secret |
	| navigation page handlers server |
	navigation := SystemNavigation default.
	page := [ :all |
		String lf join: { all size printString } , ((all asArray first: (100 min: all size)) collect: [ :each | each name ]) ].
	handlers := {
		'evaluate' -> [ :source | (Smalltalk compiler evaluate: source) printString ].
		'search' -> [ :text | page value: (navigation allMethodsWithSourceString: text matchCase: false) ].
		'senders' -> [ :selector | page value: (navigation allSendersOf: selector asSymbol) ].
		'implementors' -> [ :selector | page value: (navigation allImplementorsOf: selector asSymbol) ].
		'classes' -> [ :text |
			page value: (Smalltalk globals allClassesAndTraits select: [ :each | each name includesSubstring: text caseSensitive: false ]) ].
		'tests' -> [ :name |
			| suite |
			suite := TestSuite new.
			name asPackage definedClasses do: [ :each | (each isTestCase and: [ each isAbstract not ]) ifTrue: [ suite addTests: each suite tests ] ].
			suite run.
			suite tests size printString ].
		'source' -> [ :names |
			((Smalltalk globals at: names substrings first asSymbol) lookupSelector: names substrings last asSymbol) sourceCode ] } asDictionary.
	server := ZnServer on: 0.
	server
		bindingAddress: NetNameResolver loopBackAddress;
		onRequestRespond: [ :request |
			request uri firstPathSegment = secret
				ifTrue: [ ZnResponse ok: (ZnEntity text: ((handlers at: request uri lastPathSegment) value: request contents)) ]
				ifFalse: [ ZnResponse notFound: request uri ] ];
		start.
	'port' asFileReference writeStreamDo: [ :file | file print: server serverSocket localPort ] ]
