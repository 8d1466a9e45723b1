"
I test where a breakpoint lands in a method.
"
Class {
	#name : 'PharoMcpBreakpointTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests-Debugging',
	#package : 'PharoMcp-Tests',
	#tag : 'Debugging'
}

{ #category : 'private' }
PharoMcpBreakpointTest >> breakpointAt: line [

	^ PharoMcpBreakpoint fromJson: { 'className' -> self class name. 'selector' -> 'sample:'. 'line' -> line } asDictionary
]

{ #category : 'private' }
PharoMcpBreakpointTest >> lineOf: aString [

	^ (self class >> #sample:) sourceCode lines findFirst: [ :each | each includesSubstring: aString ]
]

{ #category : 'examples' }
PharoMcpBreakpointTest >> sample: numbers [

	| sum |
	sum := 0.
	numbers do: [ :each |
		sum := sum + each ].
	^ sum
		  negated
]

{ #category : 'tests' }
PharoMcpBreakpointTest >> testFindsAMessageOnTheLineOfItsSelector [

	self assert: ((self textAt: (self lineOf: 'negated')) endsWith: 'negated')
]

{ #category : 'tests' }
PharoMcpBreakpointTest >> testIsInvalidPastTheEnd [

	self deny: (self breakpointAt: 99) isValid
]

{ #category : 'tests' }
PharoMcpBreakpointTest >> testLandsInABlock [

	self assert: (self textAt: (self lineOf: 'sum + each')) equals: 'sum + each'
]

{ #category : 'tests' }
PharoMcpBreakpointTest >> testMovesFromALineWithoutCodeToTheNextExpression [

	self assert: (self textAt: (self lineOf: '| sum |')) equals: 'sum := 0'
]

{ #category : 'private' }
PharoMcpBreakpointTest >> textAt: line [

	| json |
	json := (self breakpointAt: line) asJson.
	^ (json at: #source) copyFrom: (json at: #position at: #start) to: (json at: #position at: #stop)
]
