"
Pharo loses the value of a variable that is renamed or that moves to another class. I carry the values across such a change, and across its undo.
"
Class {
	#name : 'PharoMcpVariableValues',
	#superclass : 'Object',
	#instVars : [
		'classNames',
		'oldName',
		'newName'
	],
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'instance creation' }
PharoMcpVariableValues class >> inClassesNamed: names renaming: aNameOrNil to: anotherNameOrNil [

	^ self new setClassNames: names old: aNameOrNil new: anotherNameOrNil
]

{ #category : 'private' }
PharoMcpVariableValues >> classes [

	^ (classNames collect: [ :each | PharoMcpNames classNamed: each ifAbsent: [ nil ] ]) copyWithout: nil
]

{ #category : 'carrying' }
PharoMcpVariableValues >> inverse [

	^ self class inClassesNamed: classNames renaming: newName to: oldName
]

{ #category : 'carrying' }
PharoMcpVariableValues >> keepDuring: aBlock [

	| slots shared had |
	slots := self objects collect: [ :each | each -> (self slotValuesOf: each) ].
	shared := Dictionary new.
	had := self sharedVariables.
	had do: [ :each | shared at: (self nameAfter: each value name) put: each value read ].
	had := had collect: [ :each | each key -> each value name ].
	aBlock value.
	slots do: [ :each | self restore: each value in: each key ].
	self sharedVariables do: [ :each |
		(had includes: each key -> each value name) ifFalse: [ shared at: each value name ifPresent: [ :value | each value write: value ] ] ]
]

{ #category : 'private' }
PharoMcpVariableValues >> nameAfter: aName [

	^ aName = oldName ifTrue: [ newName asSymbol ] ifFalse: [ aName ]
]

{ #category : 'private' }
PharoMcpVariableValues >> objects [

	| heirs |
	heirs := (self classes flatCollect: [ :each | PharoMcpReceivers heirsOf: each ] as: IdentitySet) asArray reject: [ :each | each isTrait ].
	^ heirs flatCollect: [ :each | each isMeta ifTrue: [ { each instanceSide } ] ifFalse: [ each allInstances ] ]
]

{ #category : 'private' }
PharoMcpVariableValues >> plainSlotsOf: anObject [

	^ anObject class allSlots reject: [ :each | each needsFullDefinition or: [ anObject isBehavior and: [ Class hasSlotNamed: each name ] ] ]
]

{ #category : 'private' }
PharoMcpVariableValues >> restore: values in: anObject [

	(self plainSlotsOf: anObject) do: [ :slot |
		values at: slot name ifPresent: [ :value | (slot read: anObject) ifNil: [ value ifNotNil: [ slot write: value to: anObject ] ] ] ]
]

{ #category : 'initialization' }
PharoMcpVariableValues >> setClassNames: names old: aNameOrNil new: anotherNameOrNil [

	classNames := names.
	oldName := aNameOrNil.
	newName := anotherNameOrNil
]

{ #category : 'private' }
PharoMcpVariableValues >> sharedVariables [
	"Answer each with the name of its class."

	^ self classes flatCollect: [ :class | class instanceSide classVariables collect: [ :each | class instanceSide name -> each ] ]
]

{ #category : 'private' }
PharoMcpVariableValues >> slotValuesOf: anObject [

	^ ((self plainSlotsOf: anObject) collect: [ :each | (self nameAfter: each name) -> (each read: anObject) ]) asDictionary
]
