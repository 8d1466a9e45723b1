"
I describe the comment of a class. No comment is the same as an empty one.
"
Class {
	#name : 'PharoMcpCommentState',
	#superclass : 'PharoMcpCodeState',
	#instVars : [
		'className',
		'text'
	],
	#category : 'PharoMcp-Bridge-History',
	#package : 'PharoMcp-Bridge',
	#tag : 'History'
}

{ #category : 'accessing' }
PharoMcpCommentState class >> kind [

	^ #comment
]

{ #category : 'instance creation' }
PharoMcpCommentState class >> of: aComment in: aClassName [

	^ self new setClassName: aClassName text: (aComment ifNil: [ '' ]) asString
]

{ #category : 'accessing' }
PharoMcpCommentState >> className [

	^ className
]

{ #category : 'accessing' }
PharoMcpCommentState >> current [

	^ self class of: ((PharoMcpNames classNamed: className ifAbsent: [ nil ]) ifNotNil: [ :class | class comment ]) in: className
]

{ #category : 'applying' }
PharoMcpCommentState >> install [

	| class |
	class := PharoMcpNames classNamed: className.
	class comment: text.
	text ifEmpty: [ class commentSourcePointer: nil ]
]

{ #category : 'applying' }
PharoMcpCommentState >> remove [

	(self class of: '' in: className) install
]

{ #category : 'initialization' }
PharoMcpCommentState >> setClassName: aClassName text: aString [

	className := aClassName.
	text := aString
]

{ #category : 'accessing' }
PharoMcpCommentState >> subject [

	^ 'the comment of ' , className
]

{ #category : 'accessing' }
PharoMcpCommentState >> text [

	^ text
]
