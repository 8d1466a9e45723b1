"
I describe a list, which arrives as an Array. `McpSchema array:` makes me. My superclass does the work, since any schema can be given another type.
"
Class {
	#name : 'McpArraySchema',
	#superclass : 'McpSchema',
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}
