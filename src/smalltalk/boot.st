"Loads the bridge from this file's folder, unless the image has that very build, and starts it."
[ :bootFile |
	| directory installer load |
	directory := bootFile parent.
	installer := [ Smalltalk globals at: #PharoMcpInstaller ifAbsent: [ nil ] ].
	load := [
		| snapshot |
		snapshot := (TonelReader on: directory fileName: 'PharoMcp-Bridge') snapshot.
		Smalltalk globals
			at: #PharoMcpBridge
			ifPresent: [ :bridge |
				bridge stop.
				MCPackageLoader installSnapshot: (MCSnapshot fromDefinitions: (snapshot definitions select: [ :each |
					(each isClassDefinition or: [ each isMethodDefinition ]) and: [ each className = #PharoMcpUpgrade ] ])).
				(Smalltalk globals at: #PharoMcpUpgrade) load: snapshot ]
			ifAbsent: [ MCPackageLoader updatePackage: (MCPackage named: 'PharoMcp-Bridge') withSnapshot: snapshot ].
		(installer value on: directory) loadKit ].
	SystemVersion current major < 12 ifTrue: [
		Error signal: 'Pharo MCP needs Pharo 12 or later, and this is Pharo ' , SystemVersion current major printString , '.' ].
	(installer value ifNotNil: [ :class | class build ]) = directory basename ifFalse: [
		| epicea |
		epicea := Smalltalk globals at: #EpMonitor ifAbsent: [ nil ].
		(epicea respondsTo: #disableDuring:) ifTrue: [ epicea disableDuring: load ] ifFalse: load ].
	(installer value on: directory) start ]
