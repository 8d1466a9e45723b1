"
I tell the bridge's code and the base system from the user's, so that stacks and the debugger can show what matters.
"
Class {
	#name : 'PharoMcpCodeOrigin',
	#superclass : 'Object',
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'testing' }
PharoMcpCodeOrigin class >> isBasePackage: aPackage [

	^ #( 'Kernel' 'Collections' 'Debugging' 'SUnit' 'UIManager' 'System' 'OpalCompiler' 'AST' ) includes: (aPackage name copyUpTo: $-)
]

{ #category : 'testing' }
PharoMcpCodeOrigin class >> isBaseSystem: aMethod [
	"Answer whether aMethod is of the base system, where the cause of a failure seldom lies."

	^ aMethod isDoIt not and: [ aMethod package isNotNil and: [ self isBasePackage: aMethod package ] ]
]

{ #category : 'testing' }
PharoMcpCodeOrigin class >> isOurs: aClass [

	^ #( 'PharoMcp-Bridge' 'PharoMcp-Kit' ) includes: aClass package name
]
