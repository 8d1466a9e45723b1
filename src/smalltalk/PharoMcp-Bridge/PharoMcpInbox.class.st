"
Any process may put objects in me, and one takes them out. I use no lock, and no process switch can fall inside an update, so a process that is stopped while it uses me does no harm.
"
Class {
	#name : 'PharoMcpInbox',
	#superclass : 'Object',
	#instVars : [
		'head'
	],
	#category : 'PharoMcp-Bridge-Support',
	#package : 'PharoMcp-Bridge',
	#tag : 'Support'
}

{ #category : 'adding' }
PharoMcpInbox >> add: anObject [

	| link |
	link := Array with: anObject with: nil.
	link at: 2 put: head.
	head := link
]

{ #category : 'accessing' }
PharoMcpInbox >> contents [

	^ self objectsFrom: head
]

{ #category : 'private' }
PharoMcpInbox >> objectsFrom: newest [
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
PharoMcpInbox >> takeAll [

	| link |
	link := head.
	head := nil.
	^ self objectsFrom: link
]
