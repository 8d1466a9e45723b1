"
I check that a refactored method keeps its spacing, parentheses and comments.
"
Class {
	#name : 'PharoMcpFormatPreserverTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests-Refactoring',
	#package : 'PharoMcp-Tests',
	#tag : 'Refactoring'
}

{ #category : 'tests' }
PharoMcpFormatPreserverTest >> testCascadesAndLiteralArrays [

	self
		assert: (PharoMcpFormatPreserver layOut: 'm y new; other. ^ #( 1 #new )' like: 'm  x old ;other.^#(1  #old)')
		equals: 'm  y new ;other.^#(1  #new)'
]

{ #category : 'tests' }
PharoMcpFormatPreserverTest >> testOnlyTheReplacedStatementsChange [

	self
		assert: (PharoMcpFormatPreserver layOut: 'm self a. self bc. self d' like: 'm  self  a.self b. self c.   self  d')
		equals: 'm  self  a.self bc.   self  d'
]

{ #category : 'tests' }
PharoMcpFormatPreserverTest >> testParenthesesAreAddedWhereNeeded [

	self assert: (PharoMcpFormatPreserver layOut: 'm ^ (1 max: 2) + 3' like: 'm  ^1+2+3') equals: 'm  ^(1 max: 2)+3'
]

{ #category : 'tests' }
PharoMcpFormatPreserverTest >> testRenamedKeywordsKeepTheirPlaces [

	self
		assert: (PharoMcpFormatPreserver layOut: 'put: a in: b ^ self put: a in: b' like: 'at:a   on: b "why" ^(self at:a on:  b).')
		equals: 'put:a   in: b "why" ^(self put:a in:  b).'
]

{ #category : 'tests' }
PharoMcpFormatPreserverTest >> testTheNewSourceWinsIfEditsDoNotLeadToIt [

	self assert: (PharoMcpFormatPreserver layOut: 'm | a | a := 1' like: 'm  a:=1') equals: 'm | a | a := 1'
]
