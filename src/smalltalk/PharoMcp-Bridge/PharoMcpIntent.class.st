"
I tell from the names in a method what it is about to do: change code, or use Morphic.

	(PharoMcpIntent of: [ Morph new openInWorld ] compiledBlock) usesMorphic
"
Class {
	#name : 'PharoMcpIntent',
	#superclass : 'Object',
	#instVars : [
		'literals'
	],
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'instance creation' }
PharoMcpIntent class >> of: aCompiledCode [

	^ self new setCode: aCompiledCode
]

{ #category : 'testing' }
PharoMcpIntent >> changesCode [

	^ self saves or: [
		  self sendsAnyStartingWith: #( 'compile' 'install' 'fluidInstall' 'removeFromSystem' 'removeSelector' 'rename' 'fileIn' 'load'
			     'addInstVar' 'removeInstVar' 'addSlot' 'removeSlot' 'addClassVar' 'removeClassVar' 'comment:' 'subclass:' 'ensurePackage' ) ]
]

{ #category : 'private' }
PharoMcpIntent >> isGraphical: anObject [

	| class |
	class := anObject class isMeta ifTrue: [ anObject ] ifFalse: [ anObject class ].
	^ class withAllSuperclasses anySatisfy: [ :each | #( #Morph #SpAbstractPresenter #RSCanvas ) includes: each name ]
]

{ #category : 'testing' }
PharoMcpIntent >> saves [

	^ self sendsAnyStartingWith: #( 'snapshot:' 'saveAs' 'saveSession' 'saveImage' )
]

{ #category : 'private' }
PharoMcpIntent >> sendsAnyStartingWith: prefixes [

	^ literals anySatisfy: [ :each | each isSymbol and: [ prefixes anySatisfy: [ :prefix | each beginsWith: prefix ] ] ]
]

{ #category : 'initialization' }
PharoMcpIntent >> setCode: aCompiledCode [

	literals := OrderedCollection new.
	aCompiledCode withAllBlocksDo: [ :each | literals addAll: each literals ]
]

{ #category : 'testing' }
PharoMcpIntent >> usesMorphic [

	^ self saves not and: [
		  (self sendsAnyStartingWith: #( 'openIn' 'currentWorld' 'inspect' 'browse' 'asMorph' )) or: [
			  literals anySatisfy: [ :each | each isVariableBinding and: [ self isGraphical: each value ] ] ] ]
]
