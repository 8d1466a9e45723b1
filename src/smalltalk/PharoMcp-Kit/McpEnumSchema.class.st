"
I describe a string that must be one of a few. `McpSchema enum:` makes me. My superclass does the work, since any schema can be given values.
"
Class {
	#name : 'McpEnumSchema',
	#superclass : 'McpSchema',
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}
