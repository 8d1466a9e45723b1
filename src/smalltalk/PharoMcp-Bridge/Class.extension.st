Extension { #name : 'Class' }

{ #category : '*PharoMcp-Bridge' }
Class >> pharoMcpUnchangedTest [
	"Answer a block that is true for as long as my definition has the parts that it has now.
	The block reads my variables itself, since a message to each class in the image would miss the VM's caches every time."

	| oldName oldSuperclass oldLayout oldTag tagName pools variables |
	oldName := name.
	oldSuperclass := superclass.
	oldLayout := layout.
	oldTag := packageTag.
	tagName := packageTag ifNotNil: [ packageTag name ].
	pools := sharedPools ifNil: [ #(  ) ] ifNotNil: [ sharedPools asArray copy ].
	variables := classPool ifNotNil: [ classPool array copy ].
	^ [
	  | isSame |
	  isSame := name == oldName and: [ superclass == oldSuperclass and: [ layout == oldLayout and: [ packageTag == oldTag ] ] ].
	  (isSame and: [ oldTag == nil or: [ oldTag name == tagName ] ]) ifFalse: [ isSame := false ].
	  (sharedPools == nil ifTrue: [ 0 ] ifFalse: [ sharedPools size ]) = pools size
		  ifTrue: [ 1 to: pools size do: [ :index | (sharedPools at: index) == (pools at: index) ifFalse: [ isSame := false ] ] ]
		  ifFalse: [ isSame := false ].
	  (classPool == nil or: [ variables == nil ])
		  ifTrue: [ isSame and: [ classPool == variables ] ]
		  ifFalse: [
			  | now |
			  now := classPool array.
			  now size = variables size
				  ifTrue: [ 1 to: now size do: [ :index | (now at: index) == (variables at: index) ifFalse: [ isSame := false ] ] ]
				  ifFalse: [ isSame := false ].
			  isSame ] ]
]
