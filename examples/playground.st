"Connect an image from the status bar. Then select a paragraph, and run Print It from the context menu."

"Load the project. `npm start` says where it is; otherwise put in the path of this folder."
folder := OSEnvironment current at: 'PHARO_MCP_EXAMPLES' ifAbsent: [ '/path/to/examples' ].
Metacello new
	baseline: 'Life';
	repository: 'tonel://' , (folder asFileReference / 'src') fullName;
	load: #( 'default' 'tools' ).

"Variables last from one evaluation to the next."
board := LifeBoard rPentomino after: 20.

board picture.

LifeBoardTest suite run.

"The project brought the tool life-evolve with it. Add another, and watch the Tools view."
McpServer default addTool: (McpTool
	name: 'life-patterns'
	description: 'List the named Game of Life patterns'
	handler: [ :args | McpToolResult successText: (', ' join: LifeBoard patternNames) ]).
