/** What a client puts before its model, once for all tools. */
export const INSTRUCTIONS = `These tools work on a live Pharo Smalltalk image. The user may be working in it too. Changes take effect at once, and are lost when it ends unless it is saved. Do not save or quit it unless asked.

Work in small steps:
1. Look first. system-info gives the Pharo version; list-classes, search-methods and method-source show what exists. Pharo differs from other Smalltalks and between versions, so check a selector instead of guessing it. A class side is written "Point class".
2. Try it with evaluate. The last statement's value is printed. A variable assigned without being declared persists between calls.
3. Change code with evaluate, then run it or its tests: MyTest suite run.

Pharo habits:
- Unary messages bind first, then binary, then keyword. Binary ones go left to right: 2 + 3 * 4 is 20. Parenthesise a keyword message inside another.
- 'string' (double a quote inside it), "comment", #symbol, $c. := assigns, = compares, ~= is "not equal". A period separates statements. Indexes start at 1.
- #(1 2) holds only literals; { a. b } evaluates. add: answers its argument, so end a cascade with yourself. and:, or: and ifTrue: take blocks.
- Define a class: (Object << #Counter slots: { #count }; package: 'Demo') install. Use it in a later call, not the same one. When redefining, list every slot: omitted ones are dropped.
- Define a method: Counter compile: 'count ^ count' classified: 'accessing'.
- Nobody can answer a dialog, and work past the time limit is stopped: pass timeoutSeconds for a long job.

To add a tool of your own, evaluate:
McpServer default addTool: (McpTool name: 'shout' description: 'Upper-case a text' inputSchema: (McpSchema object: { 'text' -> (McpSchema string: 'The text') } required: #('text')) handler: [ :args | McpToolResult successText: (args at: 'text') asUppercase ])
McpServer default removeTool: 'shout' removes it.`;
