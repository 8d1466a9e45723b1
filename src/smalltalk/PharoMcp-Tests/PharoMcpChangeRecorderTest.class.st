"
I test which changes an edit is recorded as.
"
Class {
	#name : 'PharoMcpChangeRecorderTest',
	#superclass : 'PharoMcpCodeTestCase',
	#category : 'PharoMcp-Tests-History',
	#package : 'PharoMcp-Tests',
	#tag : 'History'
}

{ #category : 'tests' }
PharoMcpChangeRecorderTest >> testAClassHasItsOldAndNewSlots [

	| recorded |
	self defineJar: #( lid ).
	recorded := self changesDuring: [ self defineJar: #( lid label ) ].
	self assert: (recorded collect: [ :each | each before slots -> each after slots ]) equals: { #( lid ) -> #( lid label ) }
]

{ #category : 'tests' }
PharoMcpChangeRecorderTest >> testAMethodHasItsOldAndNewSource [

	| recorded |
	(self defineJar: #(  )) compile: 'lid ^ 1' classified: 'one'.
	recorded := self changesDuring: [ self jar compile: 'lid ^ 2' classified: 'two' ].
	self assert: recorded size equals: 1.
	self assert: { recorded first before source. recorded first before protocol } equals: #( 'lid ^ 1' 'one' ).
	self assert: { recorded first after source. recorded first after protocol } equals: #( 'lid ^ 2' 'two' ).
	self assert: recorded first who equals: 'Pharo'
]

{ #category : 'tests' }
PharoMcpChangeRecorderTest >> testARemovedClassComesAfterItsParts [

	(self defineJar: #(  )) comment: 'For jam'; compile: 'lid ^ 1'.
	self
		assert: ((self changesDuring: [ self jar removeFromSystem ]) collect: [ :each | each subject ])
		equals: #( 'SampleJar>>lid' 'the comment of SampleJar' 'class SampleJar' )
]

{ #category : 'tests' }
PharoMcpChangeRecorderTest >> testAnonymousClassesAreNotRecorded [

	self assertEmpty: (self changesDuring: [ Object newAnonymousSubclass compile: 'lid ^ 1' ])
]

{ #category : 'tests' }
PharoMcpChangeRecorderTest >> testEveryKindOfChangeSurvivesJson [

	| recorded |
	recorded := self changesDuring: [ (self defineJar: #( lid )) comment: 'For jam'; compile: 'lid ^ lid' ].
	self assert: (recorded collect: [ :each | each kind ]) equals: #( #package #class #comment #method ).
	recorded do: [ :each |
		| copy |
		copy := PharoMcpChange fromJson: (PharoMcpJsonReader fromString: (PharoMcpJsonWriter toString: each asJson)).
		self assert: { copy before. copy after } equals: { each before. each after }.
		self assert: copy isCurrent ]
]

{ #category : 'tests' }
PharoMcpChangeRecorderTest >> testNothingIsRecordedOnceStopped [

	recorder stop.
	self assertEmpty: (self changesDuring: [ self defineJar: #(  ) ])
]

{ #category : 'tests' }
PharoMcpChangeRecorderTest >> testTheSameSourceAgainIsNoChange [

	(self defineJar: #(  )) compile: 'lid ^ 1' classified: 'one'.
	self assertEmpty: (self changesDuring: [ self jar compile: 'lid ^ 1' classified: 'one' ])
]
