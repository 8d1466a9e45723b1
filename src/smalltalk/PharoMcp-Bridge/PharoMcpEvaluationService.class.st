"
I evaluate source code in the workspace that all clients share, and describe the result.
"
Class {
	#name : 'PharoMcpEvaluationService',
	#superclass : 'PharoMcpService',
	#category : 'PharoMcp-Bridge-Evaluation',
	#package : 'PharoMcp-Bridge',
	#tag : 'Evaluation'
}

{ #category : 'private' }
PharoMcpEvaluationService >> describe: aPrinter [

	| mode json |
	mode := request at: 'mode'.
	mode = 'do' ifTrue: [ ^ { #className -> aPrinter className } asDictionary ].
	json := aPrinter asJsonLimitedTo: (request at: 'maxCharacters').
	(mode = 'inspect' or: [ request at: 'withHandle' ifAbsent: [ false ] ]) ifTrue: [ json addAll: aPrinter asReference ].
	mode = 'inspect' ifTrue: [ json at: #fields put: aPrinter fields ].
	^ json
]

{ #category : 'private' }
PharoMcpEvaluationService >> describeResult: anObject [

	^ PharoMcpJob current
		  explainFailureAs: 'The code ran, but its result, an instance of ' , anObject class name , ', could not be printed.'
		  during: [ self describe: (PharoMcpPrinter on: anObject) ]
]

{ #category : 'requests' }
PharoMcpEvaluationService >> evaluate [

	<request: 'evaluate'>
	| job method |
	job := PharoMcpJob current.
	request connection takeLateNotices do: [ :each | job note: each ].
	job output earlierTranscript: (PharoMcpTranscriptLog current takeFor: request who).
	(request at: 'thisFile' ifAbsent: [ nil ]) ifNotNil: [ :path | self bridge workspace at: #thisFile put: path asFileReference ].
	method := self bridge workspace compile: (request at: 'source').
	job doIt: method.
	^ job
		  run: [ self describeResult: (nil withArgs: #(  ) executeMethod: method) ]
		  executing: method
		  inUI: (request at: 'inUI' ifAbsent: [ nil ])
]

{ #category : 'requests' }
PharoMcpEvaluationService >> variableNames [

	<request: 'variableNames'>
	^ self bridge workspace variableNames
]
