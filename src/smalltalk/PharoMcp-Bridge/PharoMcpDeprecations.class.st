"
I decide what becomes of a deprecation warning: the user's are reported, ours are not, and none may rewrite a method.
"
Class {
	#name : 'PharoMcpDeprecations',
	#superclass : 'Object',
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'handling' }
PharoMcpDeprecations class >> describe: aDeprecation [

	^ 'Deprecation: ' , (self withoutRewriteNote: aDeprecation messageText)
]

{ #category : 'handling' }
PharoMcpDeprecations class >> ignoreDuring: aBlock [
	"Outside a job, Pharo would rewrite the bridge's methods, and that would count as a change to the user's code."

	^ aBlock on: PharoMcpPlatform deprecation do: [ :deprecation | deprecation resume: nil ]
]

{ #category : 'handling' }
PharoMcpDeprecations class >> isOurs: aDeprecation [
	"A later version may deprecate what the bridge sends, which is not the user's concern."

	| method |
	method := [ aDeprecation contextOfSender homeMethod ] on: Error do: [ ^ false ].
	^ method isDoIt not and: [ PharoMcpCodeOrigin isOurs: method methodClass ]
]

{ #category : 'private' }
PharoMcpDeprecations class >> withoutRewriteNote: aString [
	"Nothing is rewritten, whatever the message says first."

	^ (aString beginsWith: 'Automatic ') ifTrue: [ (aString copyAfter: $:) trimLeft ] ifFalse: [ aString ]
]
