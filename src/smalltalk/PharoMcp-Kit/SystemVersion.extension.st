Extension { #name : 'SystemVersion' }

{ #category : '*PharoMcp-Kit' }
SystemVersion >> versionString [
	"Tools written for the pharo-mcp Tools Guide send this."

	^ self imageVersionString
]
