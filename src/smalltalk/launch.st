"What a launched VM runs. The path is percent-encoded, so that it survives any locale."
(OSEnvironment current at: 'PHARO_MCP_BOOT') urlDecoded asFileReference in: [ :boot |
	(Smalltalk compiler evaluate: boot contents) value: boot ]
