"
I load Life. My `tools` group needs an image that Pharo MCP is connected to.
"
Class {
	#name : 'BaselineOfLife',
	#superclass : 'BaselineOf',
	#category : 'BaselineOfLife',
	#package : 'BaselineOfLife'
}

{ #category : 'baselines' }
BaselineOfLife >> baseline: spec [

	<baseline>
	spec for: #common do: [
		spec
			package: 'Life';
			package: 'Life-Tests' with: [ spec requires: #( 'Life' ) ];
			package: 'Life-McpTools' with: [ spec requires: #( 'Life' ) ].
		spec
			group: 'default' with: #( 'Life' 'Life-Tests' );
			group: 'tools' with: #( 'Life-McpTools' ) ]
]
