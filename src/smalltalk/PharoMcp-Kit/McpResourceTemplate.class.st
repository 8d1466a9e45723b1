"
I am a family of documents, whose URIs differ in the variables that my template writes in braces. My handler gets their values in a Dictionary.

	(McpResourceTemplate
		uriTemplate: 'image://size/{class}'
		name: 'Class size'
		description: 'How many methods a class has'
		handler: [ :args | (Smalltalk globals at: (args at: 'class') asSymbol) selectors size printString ])
		readWithUri: 'image://size/Point'
"
Class {
	#name : 'McpResourceTemplate',
	#superclass : 'McpResource',
	#category : 'PharoMcp-Kit',
	#package : 'PharoMcp-Kit'
}

{ #category : 'instance creation' }
McpResourceTemplate class >> uriTemplate: aTemplate name: aName description: aString handler: aBlock [

	^ self uri: aTemplate name: aName description: aString handler: aBlock
]

{ #category : 'instance creation' }
McpResourceTemplate class >> uriTemplate: aTemplate name: aName description: aString mimeType: aMimeType handler: aBlock [

	^ self uri: aTemplate name: aName description: aString mimeType: aMimeType handler: aBlock
]

{ #category : 'private' }
McpResourceTemplate >> decode: aString [
	"What is no escape stands for itself."

	^ [ ZnPercentEncoder new decodePlusAsSpace: false; decode: aString ] on: Error do: [ aString ]
]

{ #category : 'matching' }
McpResourceTemplate >> extractParams: aUri [
	"Answer the decoded values of my variables by name, or nil if aUri does not fit. A value stays within one segment of the path."

	| parts values rest |
	parts := ${ split: uri.
	(parts first isEmpty or: [ aUri beginsWith: parts first ]) ifFalse: [ ^ nil ].
	rest := aUri allButFirst: parts first size.
	values := Dictionary new.
	2 to: parts size do: [ :index |
		| after size |
		after := (parts at: index) copyAfter: $}.
		size := index = parts size ifTrue: [ rest size - after size ] ifFalse: [ (rest findString: after startingAt: 2) - 1 ].
		(size > 0 and: [ (rest copyFrom: size + 1 to: size + after size) = after and: [ ((rest first: size) includes: $/) not ] ]) ifFalse: [ ^ nil ].
		values at: ((parts at: index) copyUpTo: $}) put: (self decode: (rest first: size)).
		rest := rest allButFirst: size + after size ].
	^ rest isEmpty ifTrue: [ values ]
]

{ #category : 'matching' }
McpResourceTemplate >> matchesUri: aUri [

	^ (self extractParams: aUri) isNotNil
]

{ #category : 'private' }
McpResourceTemplate >> ownFields [

	^ { 'uriTemplate' -> uri. 'mimeType' -> self mimeType }
]

{ #category : 'running' }
McpResourceTemplate >> readWithUri: aUri [
	"Answer the McpContentItems at aUri, or one that tells why there are none."

	^ self readWith: ((self extractParams: aUri) ifNil: [ ^ { McpContentItem text: aUri , ' does not match ' , uri } ])
]

{ #category : 'accessing' }
McpResourceTemplate >> uriTemplate [

	^ uri
]

{ #category : 'accessing' }
McpResourceTemplate >> uriTemplate: aString [

	uri := aString
]
