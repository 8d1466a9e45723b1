const READ_ONLY_NOTE =
  'The user has made this server read-only: tools that run or change code are not offered, even if named below or in a prompt.\n\n';

const INSTRUCTIONS = `These tools work on a live Pharo Smalltalk image, or on the workspace's files if none is connected. The user may be working in the image too. Changes take effect at once. Do not save or quit it unless asked.

Work in small steps:
1. Look first: search-classes, describe-class, method-source, find-senders, find-implementors, search-source. Pharo differs from other Smalltalks and between versions, so check a selector instead of guessing it. A class side is written "Point class".
2. Try things with evaluate. The last statement's value is printed. A variable assigned without being declared persists between calls.
3. Change code with define-class, compile-methods (many methods a call; runTests runs the tests that concern them), refactor and remove-code. Each call is a change set, which undo-changes reverts.
4. run-tests shows each failure with its line and variables. If that is not enough, use debug.
5. The image and the .st files are separate: export-package writes your changes to the files, and import-package loads files that you edited.

Pharo habits:
- Unary messages bind first, then binary, then keyword. Binary ones go left to right: 2 + 3 * 4 is 20. Parenthesise a keyword message inside another.
- 'string' (double a quote inside it), "comment", #symbol, $c. := assigns, = compares, ~= is "not equal". A period separates statements. Indexes start at 1.
- #(1 2) holds only literals; { a. b } evaluates. add: answers its argument, so end a cascade with yourself. and:, or: and ifTrue: take blocks.
- A method's source starts with its selector and has no brackets around it. Without ^ it answers self. Instance variables start as nil: set them in initialize, after super initialize.
- A test is a method of a TestCase subclass whose name starts with test. Use self assert: actual equals: expected.
- Nobody can answer a dialog, and work past the time limit is stopped: pass timeoutSeconds for a long job.

To add a tool of your own, evaluate:
McpServer default addTool: (McpTool name: 'shout' description: 'Upper-case a text' inputSchema: (McpSchema object: { 'text' -> (McpSchema string: 'The text') } required: #('text')) handler: [ :args | McpToolResult successText: (args at: 'text') asUppercase ])
McpServer default removeTool: 'shout' removes it.`;

/** What a client puts before its model, once for all tools. */
export function instructionsFor({ isReadOnlyMode }: { isReadOnlyMode: boolean }): string {
  return (isReadOnlyMode ? READ_ONLY_NOTE : '') + INSTRUCTIONS;
}
