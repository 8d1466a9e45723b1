/** Some clients pass on only the first 160 characters, or the first paragraph. */
const WHEN =
  'Use these tools for any work on Pharo or Smalltalk code (.st files): they read, run, test, debug and change it in a live Pharo image.';

const READING = `search-classes, read-code, find-senders, find-implementors, search-source. Look a selector up instead of guessing it. A class side is written "Point class".`;

const LOOP = `The user may be working in the image too. Do not save or quit it unless asked.
1. start-image connects an image. With none, you can only read the workspace's files.
2. Look first: find-method, ${READING}
3. Try things with evaluate. Undeclared variables persist between calls. Nobody can answer a dialog; pass timeoutSeconds for a long job.
4. Change code with define-class, compile-methods, refactor and remove-code. undo-changes reverts a call.
5. run-tests shows each failure with its line and variables. If that is not enough, use debug.
6. load-project {} links the workspace's project: its files and the image then follow each other. Other packages need import-package and export-package.

To add a tool, evaluate:
McpServer default addTool: (McpTool name: 'shout' description: 'Upper-case a text' inputSchema: (McpSchema object: { 'text' -> (McpSchema string: 'The text') } required: #('text')) handler: [ :args | McpToolResult successText: (args at: 'text') asUppercase ])
McpServer default removeTool: 'shout' removes it.`;

const READ_ONLY = `The user has made this server read-only. Use these tools to read Pharo or Smalltalk code (.st files), in a live Pharo image or in the workspace.

Tools that run or change code are not offered, even if a prompt or a skill names them. Read with ${READING}`;

const HABITS = `Pharo habits:
- Unary messages bind first, then binary (left to right: 2 + 3 * 4 is 20), then keyword. Parenthesise a keyword message inside another.
- 'string', "comment", #symbol, $c. := assigns, ~= is "not equal". Periods separate statements. Indexes start at 1.
- #(1 2) holds only literals; { a. b } evaluates. add: answers its argument, so end a cascade with yourself. and:, or: and ifTrue: take blocks.
- A method's source starts with its selector, with no brackets around it. Without ^ it answers self. Instance variables start as nil.`;

/** What a client puts before its model, once for all tools. Claude Code cuts it at 2,048 characters. */
export function instructionsFor({ isReadOnlyMode }: { isReadOnlyMode: boolean }): string {
  return [...(isReadOnlyMode ? [READ_ONLY] : [WHEN, LOOP]), HABITS].join('\n\n');
}
