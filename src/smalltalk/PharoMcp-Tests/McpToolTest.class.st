"
I test tools, schemas and results.
"
Class {
	#name : 'McpToolTest',
	#superclass : 'TestCase',
	#category : 'PharoMcp-Tests-Custom',
	#package : 'PharoMcp-Tests',
	#tag : 'Custom'
}

{ #category : 'helpers' }
McpToolTest >> refuse: aTool mentioning: aString [

	self should: [ aTool specification ] raise: McpDefinitionError withExceptionDo: [ :error |
		self assert: (error messageText includesSubstring: aString) description: error messageText ]
]

{ #category : 'tests' }
McpToolTest >> testAHandlerMayAnswerAString [

	self assert: ((self toolWith: nil) runWith: Dictionary new) content first text equals: 'done'
]

{ #category : 'tests' }
McpToolTest >> testAHandlerMayNotAnswerAnythingElse [

	self should: [ (McpTool name: 'n' description: '' handler: [ 3 ]) runWith: Dictionary new ] raise: McpDefinitionError
]

{ #category : 'tests' }
McpToolTest >> testAnItemIsNoString [

	self should: [ McpToolResult successText: (McpContentItem text: 'a') ] raise: McpDefinitionError.
	self assert: (McpToolResult successText: 'a' asText) content first text equals: 'a'
]

{ #category : 'tests' }
McpToolTest >> testAReturnInAHandlerIsItsResult [

	| result |
	result := self toolThatReturns runWith: Dictionary new.
	self assert: result isError.
	self assert: result content first text equals: 'No key'
]

{ #category : 'tests' }
McpToolTest >> testAToolMayBeBuiltWithSetters [

	| schema tool |
	schema := McpSchema object: #(  ).
	schema properties at: 'size' put: (McpSchema integer enum: #( 1 2 )).
	tool := McpTool new name: 'built'; inputSchema: (schema required: #( 'size' )); handler: [ 'done' ].
	self
		assert: (PharoMcpJsonWriter toString: tool asDictionary)
		equals: '{"name":"built","inputSchema":{"type":"object","properties":{"size":{"type":"integer","enum":[1,2]}},"required":["size"]}}'.
	self
		assert: (PharoMcpJsonWriter toString: (tool specification at: #inputSchema))
		equals: (PharoMcpJsonWriter toString: schema asDictionary).
	schema type: 'record'.
	self refuse: tool mentioning: 'not ''record'''
]

{ #category : 'tests' }
McpToolTest >> testBadContentIsRefused [

	self should: [ McpToolResult successText: 3 ] raise: McpDefinitionError.
	self should: [ McpToolResult success: #( 'text' ) ] raise: McpDefinitionError.
	self should: [ McpContentItem image: #[ 1 2 ] mimeType: 'image/png' ] raise: McpDefinitionError.
	self should: [ McpContentItem image: 'not base 64!' mimeType: 'image/png' ] raise: McpDefinitionError
]

{ #category : 'tests' }
McpToolTest >> testBadNamesAreRefused [

	{ ''. 'two words'. (Character value: 233) asString. String new: 47 withAll: $a. nil. 3 } do: [ :each |
		self refuse: (McpTool name: each description: '' handler: [  ]) mentioning: 'tool name' ]
]

{ #category : 'tests' }
McpToolTest >> testBadSchemasAreRefusedByPath [

	self refuse: (self toolWith: McpSchema string) mentioning: 'McpSchema object:'.
	self refuse: (self toolWith: (McpSchema object: { 'a' -> 'string' })) mentioning: 'inputSchema/a must be an McpSchema'.
	self refuse: (self toolWith: (McpSchema object: { 'a' -> (McpSchema array: nil) })) mentioning: 'inputSchema/a/items'.
	self refuse: (self toolWith: (McpSchema object: { 'a' -> (McpSchema enum: #(  )) })) mentioning: 'at least one'.
	self refuse: (self toolWith: (McpSchema object: #(  ) required: #( 'b' ))) mentioning: 'requires ''b'''.
	self refuse: (self toolWith: (McpSchema object: { 'a' -> McpSchema string. 'a' -> McpSchema string })) mentioning: 'twice'.
	self refuse: (self toolWith: (McpSchema object: 'a' -> McpSchema string)) mentioning: 'must be a collection'
]

{ #category : 'tests' }
McpToolTest >> testExecutingTurnsAnErrorIntoAResult [

	| textOf |
	textOf := [ :handler |
	          | result |
	          result := (McpTool name: 'n' description: '' handler: handler) executeWith: Dictionary new.
	          self assert: (result asDictionary at: 'isError').
	          result content first text ].
	self assert: (textOf value: [ Error signal: 'No luck' ]) equals: 'No luck'.
	self assert: ((textOf value: [ 1 / 0 ]) beginsWith: 'ZeroDivide').
	self assert: ((textOf value: [ 3 ]) includesSubstring: 'must answer an McpToolResult')
]

{ #category : 'tests' }
McpToolTest >> testSchemaBecomesJsonSchemaInOrder [

	| schema |
	schema := McpSchema
		          object: {
			          'to' -> (McpSchema string: 'Who').
			          'levels' -> (McpSchema array: (McpSchema enum: #( low 'high' ))) }
		          required: #( 'to' ).
	self
		assert: (PharoMcpJsonWriter toString: ((self toolWith: schema) specification at: #inputSchema))
		equals: '{"type":"object","properties":{"to":{"type":"string","description":"Who"},"levels":{"type":"array","items":{"type":"string","enum":["low","high"]}}},"required":["to"]}'
]

{ #category : 'helpers' }
McpToolTest >> toolThatReturns [

	^ McpTool name: 'early' description: 'Returns early' handler: [ :args |
		  args at: 'key' ifAbsent: [ ^ McpToolResult errorText: 'No key' ].
		  McpToolResult successText: 'Found' ]
]

{ #category : 'helpers' }
McpToolTest >> toolWith: aSchema [

	^ McpTool name: 'sample' description: 'A sample' inputSchema: aSchema handler: [ :args | 'done' ]
]
