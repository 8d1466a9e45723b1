"
I guess from the literals of a method whether it changes code or uses Morphic.
(PharoMcpCodeAnalysis of: [ Morph new openInWorld ] compiledBlock) usesMorphic
"
Class {
	#name : 'PharoMcpCodeAnalysis',
	#superclass : 'Object',
	#instVars : [
		'literals'
	],
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'instance creation' }
PharoMcpCodeAnalysis class >> of: aCompiledCode [

	^ self new setCode: aCompiledCode
]

{ #category : 'testing' }
PharoMcpCodeAnalysis >> changesCode [

	^ self saves or: [
		  self sendsAnyStartingWith: #( 'compile' 'install' 'fluidInstall' 'removeFromSystem' 'removeSelector' 'rename' 'fileIn' 'load'
			     'addInstVar' 'removeInstVar' 'addSlot' 'removeSlot' 'addClassVar' 'removeClassVar' 'comment:' 'subclass:' 'ensurePackage'
			     'addSharedPool' 'removeSharedPool' 'sharedPools:' 'superclass:' 'classify:' 'moveClass:' 'packageTag:' 'setTraitComposition:'
			     'removeProtocol' 'removeTag' 'protocol:' 'package:' 'recompile' 'addClassSlot' 'removeClassSlot' 'removeFromComposition'
			     'addToComposition' 'traitComposition:' 'removePackage' 'addSelector' 'promoteAsPackage' 'demoteToTag' ) ]
]

{ #category : 'accessing' }
PharoMcpCodeAnalysis >> globalNames [

	^ (literals select: [ :each | each isVariableBinding ]) collect: [ :each | each key ] as: Array
]

{ #category : 'private' }
PharoMcpCodeAnalysis >> isGraphical: anObject [

	| class |
	class := anObject class isMeta ifTrue: [ anObject ] ifFalse: [ anObject class ].
	^ class withAllSuperclasses anySatisfy: [ :each | #( #Morph #SpAbstractPresenter #RSCanvas ) includes: each name ]
]

{ #category : 'testing' }
PharoMcpCodeAnalysis >> reflects [
	"Answer whether the code may set the parts of some class directly."

	^ self sendsAnyStartingWith: #( 'perform:' 'shar' 'classPool' 'basic' 'declare' 'packageTag' 'traitComposition' 'instVar' 'suspendAll' )
]

{ #category : 'testing' }
PharoMcpCodeAnalysis >> saves [

	^ self sendsAnyStartingWith: #( 'snapshot:' 'saveAs' 'saveSession' 'saveImage' )
]

{ #category : 'private' }
PharoMcpCodeAnalysis >> sendsAnyStartingWith: prefixes [
	"This runs for each test and evaluation, and the first letter rules out most."

	^ literals anySatisfy: [ :each |
		  each isSymbol and: [
			  | initial |
			  initial := each at: 1 ifAbsent: [ nil ].
			  prefixes anySatisfy: [ :prefix | (prefix at: 1) == initial and: [ each beginsWith: prefix ] ] ] ]
]

{ #category : 'initialization' }
PharoMcpCodeAnalysis >> setCode: aCompiledCode [

	literals := OrderedCollection new.
	aCompiledCode withAllBlocksDo: [ :each | literals addAll: each literals ]
]

{ #category : 'testing' }
PharoMcpCodeAnalysis >> usesMorphic [

	^ self saves not and: [
		  (self sendsAnyStartingWith: #( 'openIn' 'currentWorld' 'inspect' 'browse' 'asMorph' )) or: [
			  literals anySatisfy: [ :each | each isVariableBinding and: [ self isGraphical: each value ] ] ] ]
]
