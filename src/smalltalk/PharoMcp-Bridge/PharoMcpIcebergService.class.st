"
I answer the requests about Iceberg. What goes wrong in Iceberg is an answer and not a failure, since all else works without it.
"
Class {
	#name : 'PharoMcpIcebergService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Iceberg',
	#package : 'PharoMcp-Bridge',
	#tag : 'Iceberg'
}

{ #category : 'private' }
PharoMcpIcebergService >> sync [

	| root clone |
	root := (request at: 'root') asFileReference.
	clone := PharoMcpClone at: root.
	clone ifNotNil: [ clone followHead: (request at: 'isLinked') ] ifNil: [
		| source |
		source := request at: 'register' ifAbsent: [ ^ { #kind -> 'unregistered' } asDictionary ].
		clone := PharoMcpClone register: root source: (source at: 'source') isLoaded: (source at: 'isJustLoaded') ].
	clone beGuarded: (request at: 'isLinked').
	^ clone standing
]

{ #category : 'requests' }
PharoMcpIcebergService >> syncIceberg [

	<request: 'syncIceberg'>
	PharoMcpClone whyUnavailable ifNotNil: [ :reason | ^ self unavailable: reason ].
	^ [ self sync ] on: Error do: [ :error | self unavailable: 'Iceberg cannot use the clone. ' , (PharoMcpFailure describe: error) ]
]

{ #category : 'private' }
PharoMcpIcebergService >> unavailable: aString [

	^ { #kind -> 'unavailable'. #reason -> aString } asDictionary
]
