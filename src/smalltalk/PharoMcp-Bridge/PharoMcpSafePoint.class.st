"
I let a process that is about to be stopped finish the one change to code that it is in the middle of. Cut short, that change would be half made, or made and never announced.
"
Class {
	#name : 'PharoMcpSafePoint',
	#superclass : 'Object',
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'waiting' }
PharoMcpSafePoint class >> awaitIn: aProcess [
	"Send this from a higher priority. It waits for half a second at most, and leaves aProcess to be terminated."

	| reached |
	reached := Semaphore new.
	((self changeInProgressIn: aProcess) ifNil: [ ^ self ]) insertSender: [
		reached signal.
		Semaphore new wait ] asContext.
	PharoMcpPlatform wait: reached milliseconds: 500
]

{ #category : 'private' }
PharoMcpSafePoint class >> changeInProgressIn: aProcess [
	"Answer its outermost context, or nil. A process that waits for the lock cannot go on."

	| context outermost |
	context := aProcess suspendedContext.
	[ context isNil ] whileFalse: [
		context method == (PharoMcpCodeLock >> #takeFor:) ifTrue: [ ^ nil ].
		(self isChange: context) ifTrue: [ outermost := context ].
		context := context sender ].
	^ outermost
]

{ #category : 'private' }
PharoMcpSafePoint class >> isChange: aContext [

	| method |
	method := aContext method.
	^ method isCompiledMethod and: [
		  (#( #install #make #addAndClassifySelector:withMethod:inProtocol: #removeSelector: #classify:under: #renameProtocol:as:
		      #comment:stamp: #removeFromSystem: #rename: #addClassVariable: #removeClassVariable: #renameTo: #moveClass:toTag:
		      #addPackage: #unregisterPackage: #catchUp ) identityIncludes: method selector) and: [
			  #( #OpalCompiler #PharoMcpCompiler #ShiftClassInstaller #ClassDescription #Class #Trait #TraitedClass #TraitedMetaclass #Package #PackageTag
			     #PackageOrganizer #PharoMcpChangeRecorder ) identityIncludes: method methodClass name ] ]
]
