"
A test that is being debugged runs in me. It may ask for a time limit, but it waits for a person, so it gets none.
"
Class {
	#name : 'PharoMcpDebugTestEnvironment',
	#superclass : 'DefaultExecutionEnvironment',
	#category : 'PharoMcp-Bridge-Debugging',
	#package : 'PharoMcp-Bridge',
	#tag : 'Debugging'
}

{ #category : 'accessing' }
PharoMcpDebugTestEnvironment >> maxTimeForTest: aDuration [
	"The limit of each request applies instead."
]
