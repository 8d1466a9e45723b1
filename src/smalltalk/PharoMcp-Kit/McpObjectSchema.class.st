"
I describe an object with named properties, which arrives as a Dictionary. `McpSchema object:` makes me. My superclass does the work, since any schema can be given another type.
"
Class {
	#name : 'McpObjectSchema',
	#superclass : 'McpSchema',
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}
