"
I offer Life to agents. Pharo MCP finds my class-side methods that have the `<mcpTool>` pragma. I am in a package of my own, so that Life also loads in an image without Pharo MCP.
"
Class {
	#name : 'LifeTools',
	#superclass : 'Object',
	#category : 'Life-McpTools',
	#package : 'Life-McpTools'
}

{ #category : 'running' }
LifeTools class >> evolve: aPatternName for: generations [

	| board |
	(generations between: 0 and: 1000) ifFalse: [
		^ McpToolResult errorText: 'generations must be from 0 to 1000' ].
	board := (LifeBoard perform: aPatternName asSymbol) after: generations.
	^ McpToolResult successText: (String lf join: { board printString } , board picture lines)
]

{ #category : 'tools' }
LifeTools class >> evolveTool [

	<mcpTool>
	^ McpTool
		  name: 'life-evolve'
		  description: 'Draw a Game of Life pattern after some generations'
		  inputSchema: (McpSchema
				   object: {
						   'pattern' -> (McpSchema enum: (LifeBoard patternNames collect: #asString)).
						   'generations' -> (McpSchema integer: 'How many generations to run, up to 1000') }
				   required: #( 'pattern' 'generations' ))
		  handler: [ :args | self evolve: (args at: 'pattern') for: (args at: 'generations') ]
]
