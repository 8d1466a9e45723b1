"
I test which URIs a resource takes, and what its handler may answer.
"
Class {
	#name : 'McpResourceTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests',
	#package : 'PharoMcp-Tests'
}

{ #category : 'helpers' }
McpResourceTest >> answerOf: aBlock [

	^ (McpResource uri: 'a:b' name: 'Sample' description: 'A sample' handler: aBlock) answerTo: Dictionary new
]

{ #category : 'tests' }
McpResourceTest >> testAcceptsUrisAndTemplates [

	#( 'a:b' 'shop://orders/open' 'x-y+z://{a}/b/{c_1}.txt' ) do: [ :each | self assert: (McpResource checkUri: each) equals: each ]
]

{ #category : 'tests' }
McpResourceTest >> testAnswersTextBytesOrNothing [

	self assert: ((self answerOf: [ 'hi' ]) at: #text) equals: 'hi'.
	self assert: ((self answerOf: [ #[ 1 2 3 ] ]) at: #blob) equals: 'AQID'.
	self assert: (self answerOf: [ nil ]) isNil.
	self should: [ self answerOf: [ 3 ] ] raise: McpDefinitionError
]

{ #category : 'tests' }
McpResourceTest >> testRefusesOtherUris [

	#( nil '' 'orders' 'a:' 'a:b c' '{a}:b' 'a:{b' 'a:b}' 'a:{}' 'a:{+b}' 'a:{b}{c}' 'a:{b}/{b}' ) do: [ :each |
		self should: [ McpResource checkUri: each ] raise: McpDefinitionError ]
]
