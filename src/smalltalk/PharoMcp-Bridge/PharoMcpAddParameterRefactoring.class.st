"
I give a method one more parameter, where its new selector has one more keyword, or else last. The senders pass the request's source, or nil.
"
Class {
	#name : 'PharoMcpAddParameterRefactoring',
	#superclass : 'PharoMcpSelectorRefactoring',
	#instVars : [
		'index',
		'argument'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpAddParameterRefactoring class >> kind [

	^ 'add-parameter'
]

{ #category : 'private' }
PharoMcpAddParameterRefactoring >> argument [

	| source tree statements |
	source := (self optional: 'source') ifNil: [ ^ 'nil' ].
	tree := Smalltalk compiler permitFaulty: true; parseScript: source.
	statements := tree body statements.
	tree allNotices do: [ :each |
		each isWarning ifFalse: [
			self refuse: 'The source is what every sender will pass, so it must be an expression with no variables but globals: '
				, (each isUndeclaredNotice ifTrue: [ each node name , ' is not one' ] ifFalse: [ each messageText ]) , '.' ] ].
	(statements size = 1 and: [ tree body temporaries isEmpty and: [ (PharoMcpSyntax returnsInAll: statements) isEmpty ] ]) ifFalse: [
		self refuse: 'The source is what every sender will pass, so it must be one expression.' ].
	source := source copyFrom: statements first startWithoutParentheses to: statements first stopWithoutParentheses.
	^ (PharoMcpSyntax precedenceOf: statements first) > 2 ifTrue: [ '(' , source , ')' ] ifFalse: [ source ]
]

{ #category : 'private' }
PharoMcpAddParameterRefactoring >> argumentFor: aNode in: aMethodText [
	"An override hands its own parameter on to super."

	(aNode isMethod or: [
		 (PharoMcpSyntax is: aNode receiver named: 'super') and: [ aMethodText tree selector = selector and: [ owners includes: aMethodText methodClass ] ] ])
		ifFalse: [ ^ argument ].
	^ (self optional: 'variable') ifNil: [ aMethodText freeNameLike: 'anObject' besides: #(  ) ]
]

{ #category : 'private' }
PharoMcpAddParameterRefactoring >> breakBefore: position of: aNode in: aMethodText [
	"Where each keyword has a line of its own, so has the new one."

	^ (aNode isMethod or: [ selector numArgs = 1 ]) ifTrue: [ ' ' ] ifFalse: [ aMethodText breakAt: (aNode keywordsPositions at: position) ]
]

{ #category : 'planning' }
PharoMcpAddParameterRefactoring >> changeImplementor: aMethodText [

	(self optional: 'variable') ifNotNil: [ :name | self checkLocalName: name isFreeIn: aMethodText ].
	super changeImplementor: aMethodText
]

{ #category : 'planning' }
PharoMcpAddParameterRefactoring >> changeKeywordsOf: aNode in: aMethodText [

	| keywords added |
	keywords := newSelector keywords asArray.
	added := (keywords at: index) , ' ' , (self argumentFor: aNode in: aMethodText).
	selector numArgs = 0 ifTrue: [ ^ self put: added at: 1 of: aNode in: aMethodText ].
	(keywords copyWithoutIndex: index) withIndexDo: [ :each :position | self put: each at: position of: aNode in: aMethodText ].
	index = keywords size
		ifTrue: [ aMethodText at: aNode arguments last stop + 1 insert: (self breakBefore: index - 1 of: aNode in: aMethodText) , added ]
		ifFalse: [ aMethodText at: (aNode keywordsPositions at: index) insert: added , (self breakBefore: index of: aNode in: aMethodText) ]
]

{ #category : 'planning' }
PharoMcpAddParameterRefactoring >> newSelector [

	| keywords |
	self checkSelector: self newName.
	self newName numArgs = (selector numArgs + 1) ifFalse: [
		self refuse: ('The new selector must take {1} arguments, one more than {2}, and {3} takes {4}.' format: { selector numArgs + 1. selector. self newName. self newName numArgs }) ].
	self newName last = $: ifFalse: [ self refuse: 'The new selector must be made of keywords.' ].
	keywords := self newName asSymbol keywords asArray.
	index := (keywords size to: 1 by: -1) detect: [ :each | (keywords copyWithoutIndex: each) = selector keywords asArray ] ifNone: [ keywords size ].
	argument := self argument.
	^ self newName
]
