"
I lay out a method, a class or a package with Pharo's formatter. A method whose code or comments the formatter would change stays as it is.
"
Class {
	#name : 'PharoMcpFormatRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'formatting' }
PharoMcpFormatRefactoring class >> format: source isMethod: isMethod [

	| parse tree formatted |
	parse := [ :string | isMethod ifTrue: [ Smalltalk compiler permitFaulty: true; parse: string ] ifFalse: [ Smalltalk compiler permitFaulty: true; parseScript: string ] ].
	tree := parse value: source.
	tree allNotices do: [ :each | each isSyntaxError ifTrue: [ PharoMcpRefusal new kind: #syntax; signal: 'Syntax error: ' , each messageText , '.' ] ].
	formatted := [ PharoMcpWorkarounds withWorkingFormatter: [ (isMethod ifTrue: [ tree ] ifFalse: [ tree body ]) formattedCode ] ]
		             on: Error
		             do: [ :error | PharoMcpRefusal signal: 'Pharo''s formatter fails on this code.' ].
	(self is: (parse value: formatted) sameAs: (parse value: source)) ifFalse: [
		PharoMcpRefusal signal: 'Pharo''s formatter would change the code or its comments, and not only their layout.' ].
	^ formatted
]

{ #category : 'private' }
PharoMcpFormatRefactoring class >> is: aTree sameAs: another [

	| commentsOf |
	commentsOf := [ :tree | ((PharoMcpSyntax commentsIn: tree) collect: [ :each | each contents reject: [ :character | character isSeparator ] ]) sorted ].
	^ aTree = another and: [ (commentsOf value: aTree) = (commentsOf value: another) ]
]

{ #category : 'accessing' }
PharoMcpFormatRefactoring class >> kind [

	^ 'format'
]

{ #category : 'planning' }
PharoMcpFormatRefactoring >> fillPlan [

	| left |
	self hasSelector ifTrue: [ ^ self format: self method ].
	left := OrderedCollection new.
	self methods do: [ :each | [ self format: each ] on: PharoMcpRefusal do: [ :refusal | left add: each ] ].
	left ifNotEmpty: [ plan note: 'These are left as they are, as Pharo''s formatter would change more than their layout: ' , (PharoMcpNames describeMethods: left) , '.' ]
]

{ #category : 'private' }
PharoMcpFormatRefactoring >> format: aMethod [

	plan compile: (self class format: aMethod sourceCode isMethod: true) beside: aMethod
]

{ #category : 'private' }
PharoMcpFormatRefactoring >> methods [

	| class |
	(self optional: 'package') ifNotNil: [ :pattern | ^ self methodsOfPackages: (self packageNamesLike: pattern) ].
	class := self targetClass.
	^ class isMeta ifTrue: [ class localMethods ] ifFalse: [ class localMethods , class classSide localMethods ]
]
