"
I give the VM's handler of SIGIO a stack of its own, on Linux x86-64.

In some builds of VM 10.3, the code that leaves a jitted method keeps an object in the stack pointer for one instruction. A signal that arrives just then has its frame written over the heap, and the VM ends some time later. Each message on a socket raises SIGIO, so a busy bridge hits that instruction within seconds.
"
Class {
	#name : 'PharoMcpSignalStack',
	#superclass : 'Object',
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'installing' }
PharoMcpSignalStack class >> install [

	(Smalltalk os isUnix and: [ Smalltalk os isMacOSX not and: [ Smalltalk vm architectureName = 'x86_64' ] ]) ifTrue: [ self new install ]
]

{ #category : 'private' }
PharoMcpSignalStack >> check: aResult [

	aResult = 0 ifFalse: [ self error: 'The system refused a stack for signals.' ]
]

{ #category : 'installing' }
PharoMcpSignalStack >> install [
	"The offsets are those of `struct sigaction` and `stack_t`. The stack lasts as long as the VM."

	| sigio onStack size action stack |
	sigio := 29.
	onStack := 16r08000000.
	size := 65536.
	action := ByteArray new: 152.
	self check: (self sigaction: sigio new: ExternalAddress null old: action).
	((action unsignedLongAt: 137) anyMask: onStack) ifTrue: [ ^ self ].
	stack := ByteArray new: 24.
	stack unsignedLongLongAt: 1 put: (ExternalAddress allocate: size) asInteger; unsignedLongLongAt: 17 put: size.
	self check: (self sigaltstack: stack old: ExternalAddress null).
	action unsignedLongAt: 137 put: ((action unsignedLongAt: 137) bitOr: onStack).
	self check: (self sigaction: sigio new: action old: ExternalAddress null)
]

{ #category : 'system calls' }
PharoMcpSignalStack >> sigaction: signal new: new old: old [

	^ self ffiCall: #( int sigaction #( int signal , void * new , void * old ) ) library: LibC
]

{ #category : 'system calls' }
PharoMcpSignalStack >> sigaltstack: new old: old [

	^ self ffiCall: #( int sigaltstack #( void * new , void * old ) ) library: LibC
]
