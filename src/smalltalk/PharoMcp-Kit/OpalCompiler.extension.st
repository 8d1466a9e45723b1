Extension { #name : 'OpalCompiler' }

{ #category : '*PharoMcp-Kit' }
OpalCompiler class >> evaluate: aString [
	"Tools written for the pharo-mcp Tools Guide send this. It is loaded only where Pharo has dropped its own."

	^ self new evaluate: aString
]
