"
I tell the time for deadlines and durations.
"
Class {
	#name : 'PharoMcpClock',
	#superclass : 'Object',
	#category : 'PharoMcp-Bridge-Core',
	#package : 'PharoMcp-Bridge',
	#tag : 'Core'
}

{ #category : 'accessing' }
PharoMcpClock class >> milliseconds [

	^ Time microsecondClockValue // 1000
]
