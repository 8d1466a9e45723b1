"
I answer the job that the active process works for, or nil. A forked process inherits the job, which is how the guards find it, and why they never touch a process of the person's own.
"
Class {
	#name : 'PharoMcpCurrentJob',
	#superclass : 'DynamicVariable',
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'forking' }
PharoMcpCurrentJob class >> assign: aJob to: aProcess [

	aProcess psValueAt: self soleInstance index put: aJob
]

{ #category : 'testing' }
PharoMcpCurrentJob class >> isInheritable [

	<needs: 'DynamicVariable class>>isInheritable'>
	^ true
]

{ #category : 'forking' }
PharoMcpCurrentJob class >> release: aProcess [

	self assign: nil to: aProcess
]

{ #category : 'forking' }
PharoMcpCurrentJob class >> spawn: role at: priority do: aBlock [
	"Start a process of the bridge's own, which belongs to no job. A fault in it must not end a headless image."

	| guarded |
	guarded := [
	           [ PharoMcpDeprecations ignoreDuring: aBlock ]
		           on: Error
		           do: [ :error | Transcript crShow: 'Pharo MCP ' , role , ': ' , (PharoMcpFailure from: error) summary ] ].
	^ (self value: nil during: [ guarded newProcess ])
		  name: 'Pharo MCP ' , role;
		  priority: priority;
		  resume;
		  yourself
]

{ #category : 'inheriting' }
PharoMcpCurrentJob >> installValue: aJob intoForked: newProcess from: ownerProcess [
	"Saving restarts the system's own processes, and those are not the job's."

	PharoMcpBridge default isSaving ifTrue: [ ^ self ].
	super installValue: aJob intoForked: newProcess from: ownerProcess.
	aJob adopt: newProcess
]
