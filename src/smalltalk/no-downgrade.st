"Takes the place of version 0.1's boot.st, whose attach line a user may have kept. Loading 0.1 over a later bridge would lose that bridge's tools and history, so the later one is started as it is."
[ :bootFile |
	(Smalltalk globals includesKey: #PharoMcpUpgrade)
		ifTrue: [ ((Smalltalk globals at: #PharoMcpInstaller) on: bootFile parent) start ]
		ifFalse: [ (Smalltalk compiler evaluate: (bootFile parent / 'boot-0.1.st') contents) value: bootFile ] ]
