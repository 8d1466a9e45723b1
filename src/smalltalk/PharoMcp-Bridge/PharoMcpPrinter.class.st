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
	#category : 'PharoMcp-Bridge-Services',
	#package : 'PharoMcp-Bridge',
	#tag : 'Services'
}

{ #category : 'instance creation' }
PharoMcpPrinter class >> on: anObject [

	^ self new setObject: anObject
]

{ #category : 'converting' }
PharoMcpPrinter >> asFieldNamed: aString [

	^ { #name -> aString. #className -> self className. #text -> self shortText } asDictionary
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

{ #category : 'accessing' }
PharoMcpPrinter >> className [

	^ object class name
]

{ #category : 'accessing' }
PharoMcpPrinter >> fields [
	"Answer the slots, then the first hundred elements."

	^ Array streamContents: [ :out |
		  | add |
		  add := [ :name :value | out nextPut: ((self class on: value) asFieldNamed: name) ].
		  object class allSlots do: [ :slot | slot isVisible ifTrue: [ add value: slot name value: (slot read: object) ] ].
		  self isCollection ifTrue: [ self first: 100 elementsDo: add ] ]
]

{ #category : 'private' }
PharoMcpPrinter >> first: limit elementsDo: aBlock [

	| count |
	count := 0.
	(object isDictionary ifTrue: [ object associations ] ifFalse: [ object ]) do: [ :each |
		(count := count + 1) > limit ifTrue: [ ^ self ].
		object isDictionary
			ifTrue: [ aBlock value: (self class on: each key) shortText value: each value ]
			ifFalse: [ aBlock value: count printString value: each ] ]
]

{ #category : 'private' }
PharoMcpPrinter >> isCollection [

	^ object class includesBehavior: Collection
]

{ #category : 'initialization' }
PharoMcpPrinter >> setObject: anObject [

	object := anObject
]

{ #category : 'private' }
PharoMcpPrinter >> shortText [

	^ [ (self textLimitedTo: 201) truncateWithElipsisTo: 200 ]
		  on: Error , Halt
		  do: [ :error | '(printing failed: ' , error class name , ')' ]
]

{ #category : 'private' }
PharoMcpPrinter >> size [

	^ [ object size ifNotNil: [ :size | size isInteger ifTrue: [ size ] ] ] on: Error do: [ nil ]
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
