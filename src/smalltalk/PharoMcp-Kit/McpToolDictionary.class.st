"
I am the tools of `McpServer default` by name. Code may also take me for an Array of them: an index, `collect:` and whatever a dictionary does not understand go to my values.
"
Class {
	#name : 'McpToolDictionary',
	#superclass : 'OrderedDictionary',
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'converting' }
McpToolDictionary >> asArray [

	^ self values asArray
]

{ #category : 'accessing' }
McpToolDictionary >> at: aNameOrIndex [

	^ aNameOrIndex isInteger ifTrue: [ self values at: aNameOrIndex ] ifFalse: [ super at: aNameOrIndex ]
]

{ #category : 'enumerating' }
McpToolDictionary >> collect: aBlock [

	^ self asArray collect: aBlock
]

{ #category : 'reflective operations' }
McpToolDictionary >> doesNotUnderstand: aMessage [

	^ aMessage sendTo: self asArray
]

{ #category : 'enumerating' }
McpToolDictionary >> reject: aBlock [

	^ self asArray reject: aBlock
]

{ #category : 'enumerating' }
McpToolDictionary >> select: aBlock [

	^ self asArray select: aBlock
]
