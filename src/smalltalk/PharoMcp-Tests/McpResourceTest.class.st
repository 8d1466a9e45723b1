"
I test which URIs a resource takes, and what its handler may answer.
"
Class {
	#name : 'McpResourceTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests-Custom',
	#package : 'PharoMcp-Tests',
	#tag : 'Custom'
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
	self should: [ self answerOf: [ 3 ] ] raise: PharoMcpRefusal
]

{ #category : 'tests' }
McpResourceTest >> testATemplateFindsAndDecodesItsVariables [

	| template |
	template := McpResourceTemplate new uriTemplate: 'a://{class}/{selector}.st'.
	self assert: (template extractParams: 'a://Point%20class/+.st') equals: { 'class' -> 'Point class'. 'selector' -> '+' } asDictionary.
	self assert: ((template extractParams: 'a://Integer/%.st') at: 'selector') equals: '%'.
	#( '' 'a://' 'b://x/y.st' 'a://x/y' 'a://x/.st' 'a://x/y/z.st' 'a://x.st' ) do: [ :each | self deny: (template matchesUri: each) ]
]

{ #category : 'tests' }
McpResourceTest >> testReadingAnswersItemsWhateverTheHandlerDoes [

	| read |
	read := [ :handler | (McpResource uri: 'a:b' name: 'Sample' description: nil handler: handler) read ].
	self assert: (read value: [ 'hi' ]) first text equals: 'hi'.
	self assert: (read value: [ #[ 1 2 3 ] ]) first data equals: 'AQID'.
	self assertEmpty: (read value: [ nil ]).
	self assert: (read value: [ Error signal: 'Gone' ]) first text equals: 'Error reading resource: Gone'
]

{ #category : 'tests' }
McpResourceTest >> testRefusesOtherUris [

	#( nil '' 'orders' 'a:' 'a:b c' '{a}:b' 'a:{b' 'a:b}' 'a:{}' 'a:{+b}' 'a:{b}{c}' 'a:{b}/{b}' ) do: [ :each |
		self should: [ McpResource checkUri: each ] raise: McpDefinitionError ]
]
