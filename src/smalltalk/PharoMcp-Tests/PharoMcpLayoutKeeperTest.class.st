"
I check that a refactored method keeps its spacing, parentheses and comments.
"
Class {
	#name : 'PharoMcpLayoutKeeperTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests',
	#package : 'PharoMcp-Tests'
}

{ #category : 'tests' }
PharoMcpLayoutKeeperTest >> testCascadesAndLiteralArrays [

	self
		assert: (PharoMcpLayoutKeeper layOut: 'm y new; other. ^ #( 1 #new )' like: 'm  x old ;other.^#(1  #old)')
		equals: 'm  y new ;other.^#(1  #new)'
]

{ #category : 'tests' }
PharoMcpLayoutKeeperTest >> testOnlyTheReplacedStatementsChange [

	self
		assert: (PharoMcpLayoutKeeper layOut: 'm self a. self bc. self d' like: 'm  self  a.self b. self c.   self  d')
		equals: 'm  self  a.self bc.   self  d'
]

{ #category : 'tests' }
PharoMcpLayoutKeeperTest >> testParenthesesAreAddedWhereNeeded [

	self assert: (PharoMcpLayoutKeeper layOut: 'm ^ (1 max: 2) + 3' like: 'm  ^1+2+3') equals: 'm  ^(1 max: 2)+3'
]

{ #category : 'tests' }
PharoMcpLayoutKeeperTest >> testRenamedKeywordsKeepTheirPlaces [

	self
		assert: (PharoMcpLayoutKeeper layOut: 'put: a in: b ^ self put: a in: b' like: 'at:a   on: b "why" ^(self at:a on:  b).')
		equals: 'put:a   in: b "why" ^(self put:a in:  b).'
]

{ #category : 'tests' }
PharoMcpLayoutKeeperTest >> testTheNewSourceWinsIfEditsDoNotLeadToIt [

	self assert: (PharoMcpLayoutKeeper layOut: 'm | a | a := 1' like: 'm  a:=1') equals: 'm | a | a := 1'
]
