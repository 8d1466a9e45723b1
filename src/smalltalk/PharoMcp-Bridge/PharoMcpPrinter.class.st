"
I describe any object within a size limit, even one that understands no messages.

	(PharoMcpPrinter on: 3 @ 4) fields
"
Class {
	#name : 'PharoMcpPrinter',
	#superclass : 'Object',
	#instVars : [
		'object'
	],
	#category : 'PharoMcp-Bridge-Inspecting',
	#package : 'PharoMcp-Bridge',
	#tag : 'Inspecting'
}

{ #category : 'instance creation' }
PharoMcpPrinter class >> on: anObject [

	^ self new setObject: anObject
]

{ #category : 'converting' }
PharoMcpPrinter >> asFieldNamed: aString [

	^ self asReference at: #name put: aString; at: #text put: self shortText; yourself
]

{ #category : 'converting' }
PharoMcpPrinter >> asJsonLimitedTo: limit [

	| json text |
	text := self textLimitedTo: limit + 1.
	json := { #className -> self className. #text -> (text truncateTo: limit) } asDictionary.
	text size > limit ifTrue: [ json at: #cut put: true ].
	self isCollection ifTrue: [ self size ifNotNil: [ :size | json at: #size put: size ] ].
	^ json
]

{ #category : 'converting' }
PharoMcpPrinter >> asReference [

	| json |
	json := { #className -> self className. #handle -> self handle. #hasChildren -> self hasChildren } asDictionary.
	self isPicture ifTrue: [ json at: #isPicture put: true ].
	^ json
]

{ #category : 'accessing' }
PharoMcpPrinter >> className [

	^ object class name
]

{ #category : 'accessing' }
PharoMcpPrinter >> elementCount [

	^ self isCollection ifTrue: [ self size ifNil: [ 0 ] ] ifFalse: [ self indexedSize ]
]

{ #category : 'accessing' }
PharoMcpPrinter >> elementFieldsAfter: offset count: count [

	| indices |
	indices := offset + 1 to: (offset + count min: self elementCount).
	indices isEmpty ifTrue: [ ^ #( ) ].
	self isCollection ifFalse: [
		^ indices collect: [ :index | self field: (thisContext object: object basicAt: index) at: index ] ].
	(self isA: #SequenceableCollection) ifTrue: [ ^ indices collect: [ :index | self field: (object at: index) at: index ] ].
	^ Array streamContents: [ :out | self enumerate: indices on: out ]
]

{ #category : 'private' }
PharoMcpPrinter >> enumerate: indices on: out [

	| index visit |
	index := 0.
	visit := [ :makeField |
	         (index := index + 1) > indices last ifTrue: [ ^ self ].
	         index >= indices first ifTrue: [ out nextPut: makeField value ] ].
	object isDictionary
		ifTrue: [ object keysAndValuesDo: [ :key :value | visit value: [ self field: value under: key ] ] ]
		ifFalse: [ object do: [ :each | visit value: [ self field: each at: index ] ] ]
]

{ #category : 'private' }
PharoMcpPrinter >> field: anElement at: index [

	^ (self class on: anElement) asFieldNamed: index printString
]

{ #category : 'private' }
PharoMcpPrinter >> field: aValue under: aKey [

	| key field |
	key := self class on: aKey.
	field := (self class on: aValue) asFieldNamed: key shortText.
	key hasChildren ifTrue: [ field at: #keyHandle put: key handle ].
	^ field
]

{ #category : 'accessing' }
PharoMcpPrinter >> fields [
	"Answer the slots, then the first hundred elements."

	^ self slotFields , (self elementFieldsAfter: 0 count: 100)
]

{ #category : 'accessing' }
PharoMcpPrinter >> handle [

	^ PharoMcpBridge default handles handleFor: object
]

{ #category : 'testing' }
PharoMcpPrinter >> hasChildren [

	(#( #Number #String #Character ) anySatisfy: [ :each | self isA: each ]) ifTrue: [ ^ false ].
	^ object class instSize > 0 or: [ self indexedSize > 0 ]
]

{ #category : 'private' }
PharoMcpPrinter >> indexedSize [

	^ object class isVariable ifTrue: [ thisContext objectSize: object ] ifFalse: [ 0 ]
]

{ #category : 'testing' }
PharoMcpPrinter >> isA: aClassName [

	^ Smalltalk globals at: aClassName ifPresent: [ :class | object class includesBehavior: class ] ifAbsent: [ false ]
]

{ #category : 'private' }
PharoMcpPrinter >> isCollection [

	^ self isA: #Collection
]

{ #category : 'testing' }
PharoMcpPrinter >> isPicture [

	^ (self isA: #Form) or: [ self isA: #Morph ]
]

{ #category : 'accessing' }
PharoMcpPrinter >> safeTextLimitedTo: limit [

	^ [ (self textLimitedTo: limit + 1) truncateWithElipsisTo: limit ]
		  on: Error , Halt
		  do: [ :error | '(printing failed: ' , error class name , ')' ]
]

{ #category : 'initialization' }
PharoMcpPrinter >> setObject: anObject [

	object := anObject
]

{ #category : 'accessing' }
PharoMcpPrinter >> shortText [

	^ self safeTextLimitedTo: 200
]

{ #category : 'private' }
PharoMcpPrinter >> size [

	^ [ object size ifNotNil: [ :size | size isInteger ifTrue: [ size ] ] ] on: Error do: [ nil ]
]

{ #category : 'accessing' }
PharoMcpPrinter >> slotFields [

	^ (object class allSlots select: [ :slot | slot isVisible ])
		  collect: [ :slot | (self class on: (slot read: object)) asFieldNamed: slot name ]
		  as: Array
]

{ #category : 'accessing' }
PharoMcpPrinter >> textLimitedTo: limit [

	(self understands: #printOn:) ifFalse: [ ^ (self className first isVowel ifTrue: [ 'an ' ] ifFalse: [ 'a ' ]) , self className ].
	^ String streamContents: [ :out | object printOn: out ] limitedTo: limit
]

{ #category : 'private' }
PharoMcpPrinter >> understands: aSelector [

	^ object class canUnderstand: aSelector
]
