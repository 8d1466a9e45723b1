"
I am a queue that any process may add to, and that one process empties. I use no lock, and no process switch can fall inside an update, so stopping a process while it uses me does no harm.
"
Class {
	#name : 'PharoMcpQueue',
	#superclass : 'Object',
	#instVars : [
		'head'
	],
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'adding' }
PharoMcpQueue >> add: anObject [

	| link |
	link := Array with: anObject with: nil.
	link at: 2 put: head.
	head := link
]

{ #category : 'accessing' }
PharoMcpQueue >> contents [

	^ self objectsFrom: head
]

{ #category : 'private' }
PharoMcpQueue >> objectsFrom: newest [
	"Answer the oldest first."

	| link objects |
	link := newest.
	objects := OrderedCollection new.
	[ link isNil ] whileFalse: [
		objects addFirst: link first.
		link := link second ].
	^ objects asArray
]

{ #category : 'removing' }
PharoMcpQueue >> takeAll [

	| link |
	link := head.
	head := nil.
	^ self objectsFrom: link
]
