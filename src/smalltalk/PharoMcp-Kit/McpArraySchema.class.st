"
I describe a list, which arrives as an Array. `McpSchema array:` makes me.
"
Class {
	#name : 'McpArraySchema',
	#superclass : 'McpSchema',
	#instVars : [
		'items'
	],
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'converting' }
McpArraySchema >> asJsonAt: path [

	^ (super asJsonAt: path)
		  at: #items put: (McpSchema asJson: items at: path , '/items');
		  yourself
]

{ #category : 'initialization' }
McpArraySchema >> setItems: aSchema [

	type := 'array'.
	items := aSchema
]
