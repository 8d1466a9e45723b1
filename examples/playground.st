"Connect an image from the status bar. Then select a paragraph, and run Print It from the context menu."

"Load the project. In code that is evaluated from a file, thisFile is that file."
Metacello new
	baseline: 'Life';
	repository: 'tonel://' , (thisFile parent / 'src') fullName;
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
