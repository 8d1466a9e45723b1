"
I say how long a job may run, how deep its stack may grow, and how much memory it may add.

	PharoMcpLimits new seconds: 2
"
Class {
	#name : 'PharoMcpLimits',
	#superclass : 'Object',
	#instVars : [
		'seconds',
		'stackDepth',
		'memoryMegabytes'
	],
	#category : 'PharoMcp-Bridge-Guard',
	#package : 'PharoMcp-Bridge',
	#tag : 'Guard'
}

{ #category : 'instance creation' }
PharoMcpLimits class >> fromJson: aDictionary [

	| limits |
	limits := self new.
	aDictionary at: 'seconds' ifPresent: [ :value | limits seconds: value ].
	aDictionary at: 'stackDepth' ifPresent: [ :value | limits stackDepth: value ].
	aDictionary at: 'memoryMegabytes' ifPresent: [ :value | limits memoryMegabytes: value ].
	^ limits
]

{ #category : 'initialization' }
PharoMcpLimits >> initialize [

	super initialize.
	seconds := 30.
	stackDepth := 100000.
	memoryMegabytes := 512
]

{ #category : 'accessing' }
PharoMcpLimits >> memoryBytes [

	^ (memoryMegabytes * 1024 * 1024) rounded
]

{ #category : 'accessing' }
PharoMcpLimits >> memoryMegabytes [

	^ memoryMegabytes
]

{ #category : 'accessing' }
PharoMcpLimits >> memoryMegabytes: aNumber [

	memoryMegabytes := aNumber max: 1
]

{ #category : 'accessing' }
PharoMcpLimits >> seconds [

	^ seconds
]

{ #category : 'accessing' }
PharoMcpLimits >> seconds: aNumber [

	seconds := aNumber max: 0
]

{ #category : 'accessing' }
PharoMcpLimits >> stackDepth [

	^ stackDepth
]

{ #category : 'accessing' }
PharoMcpLimits >> stackDepth: anInteger [

	stackDepth := anInteger max: 100
]
