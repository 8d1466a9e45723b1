"
I test what the journal writes, and that it can be replayed.
"
Class {
	#name : 'PharoMcpJournalTest',
	#superclass : 'PharoMcpCodeTestCase',
	#instVars : [
		'journal'
	],
	#category : 'PharoMcp-Tests-Recovery',
	#package : 'PharoMcp-Tests',
	#tag : 'Recovery'
}

{ #category : 'helpers' }
PharoMcpJournalTest >> changes [

	^ self lines select: [ :each | each includesKey: 'after' ]
]

{ #category : 'helpers' }
PharoMcpJournalTest >> lines [

	^ (directory / 'journals' / (journal name , '.jsonl')) contents lines collect: [ :each | PharoMcpJsonReader fromString: each ]
]

{ #category : 'running' }
PharoMcpJournalTest >> setUp [

	super setUp.
	journal := PharoMcpJournal in: (directory / 'journals') ensureCreateDirectory after: 'save-1'.
	recorder whenChangedSend: #add: to: journal
]

{ #category : 'tests' }
PharoMcpJournalTest >> testDeleteRemovesTheFile [

	self defineJar: #(  ).
	journal delete.
	self assertEmpty: directory allFiles
]

{ #category : 'tests' }
PharoMcpJournalTest >> testKeepsWhatItCouldNotWrite [

	(directory / 'journals') ensureDeleteAll.
	self defineJar: #(  ).
	self assert: (journal problem beginsWith: '2 code changes could not be written').
	(directory / 'journals') ensureCreateDirectory.
	self assert: journal flush problem isNil.
	self assert: self changes size equals: 2
]

{ #category : 'tests' }
PharoMcpJournalTest >> testMakesNoFileUntilThereIsAChange [

	journal flush.
	self assertEmpty: directory allFiles
]

{ #category : 'tests' }
PharoMcpJournalTest >> testReplayingBringsTheCodeBack [

	| text |
	text := String with: (Character value: 16r65E5).
	(self defineJar: #( lid )) compile: 'label ^ ' , text printString.
	recorder stop.
	self jar package removeFromSystem.
	(PharoMcpReplay of: self changes) apply.
	self assert: (self jar new perform: #label) equals: text.
	self assert: self jar instVarNames asArray equals: #( lid )
]

{ #category : 'tests' }
PharoMcpJournalTest >> testStartsWithItsFormatAndSave [

	self defineJar: #(  ).
	self assert: { self lines first at: 'format'. self lines first at: 'save' } equals: #( 2 'save-1' )
]
