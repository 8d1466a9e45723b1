"
I load the bridge, the tool kit and their tests, for working on them in Pharo. To use them you need only the line that Pharo MCP gives you.
"
Class {
	#name : 'BaselineOfPharoMcp',
	#superclass : 'BaselineOf',
	#category : 'BaselineOfPharoMcp',
	#package : 'BaselineOfPharoMcp'
}

{ #category : 'baselines' }
BaselineOfPharoMcp >> baseline: spec [

	<baseline>
	spec for: #common do: [
		spec
			package: 'PharoMcp-Bridge';
			package: 'PharoMcp-Kit' with: [ spec requires: #( 'PharoMcp-Bridge' ) ];
			package: 'PharoMcp-Survey' with: [ spec requires: #( 'PharoMcp-Kit' ) ];
			package: 'PharoMcp-Tests' with: [ spec requires: #( 'PharoMcp-Kit' ) ] ]
]
