"
I move all the methods of a protocol of one class to another protocol.
"
Class {
	#name : 'PharoMcpRenameProtocolRefactoring',
	#superclass : 'PharoMcpRefactoring',
	#category : 'PharoMcp-Bridge-Refactoring',
	#package : 'PharoMcp-Bridge',
	#tag : 'Refactoring'
}

{ #category : 'accessing' }
PharoMcpRenameProtocolRefactoring class >> kind [

	^ 'rename-protocol'
]

{ #category : 'planning' }
PharoMcpRenameProtocolRefactoring >> fillPlan [

	| protocol methods |
	protocol := request at: 'protocol'.
	methods := self targetClass localMethods select: [ :each | each protocolName = protocol ].
	methods ifEmpty: [
		PharoMcpRefusal noSuch: 'protocol in ' , self targetClass name named: protocol among: (self targetClass localMethods collect: [ :each | each protocolName ] as: Set) ].
	protocol = self newName ifTrue: [ ^ self ].
	self newPackage == methods anyOne package ifFalse: [
		plan warn: 'That moves the methods from the package ' , methods anyOne package name , ' to ' , self newPackage name , '.' ].
	methods do: [ :each | plan compile: each sourceCode in: self targetClass name protocol: self newName package: each package ]
]

{ #category : 'private' }
PharoMcpRenameProtocolRefactoring >> newPackage [

	| package |
	self newName first = $* ifFalse: [ ^ self targetClass package ].
	package := PharoMcpNames packageNamed: self newName allButFirst.
	package == self targetClass package ifTrue: [ self refuse: self targetClass name , ' is in ' , package name , ', which therefore cannot extend it.' ].
	^ package
]
