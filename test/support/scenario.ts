import type { Failure } from '../../src/image/protocol';

/**
 * All that is recorded from real Pharo, and so all that a test may ask of the replay.
 * After a change here or in `src/smalltalk`, run `npm run record`.
 */

/** A PNG of one pixel. */
export const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNgYPj/HwADAgH/eL9GtQAAAABJRU5ErkJggg==';

export const expressions = {
  print: '3 + 4',
  inspect: '3 @ 4',
  transcript: "Transcript show: 'hello'",
  syntaxError: "'😀' size + )",
  runtimeError: "Error new signal: 'Out of stock'",
  /** Answers only once it is cancelled. */
  endlessLoop: '[ true ] whileTrue',
  defineGreet:
    "McpServer default addTool: (McpTool name: 'greet' description: 'Greet someone' inputSchema: (McpSchema object: { 'name' -> McpSchema string } required: #('name')) handler: [ :args | McpToolResult successText: 'Hello, ', (args at: 'name') ])",
  removeGreet: "McpServer default removeTool: 'greet'",
  definePixel: `McpServer default addTool: (McpTool name: 'pixel' description: 'Draw one pixel' handler: [ :args | McpToolResult success: { McpContentItem text: 'One pixel'. McpContentItem image: '${PIXEL}' mimeType: 'image/png' } ])`,
  removePixel: "McpServer default removeTool: 'pixel'",
  defineClass: "(Object << #SampleTally slots: { #count }; package: 'SampleScenario') install",
  defineMethod: "SampleTally compile: 'count ^ count ifNil: [ 0 ]' classified: 'accessing'",
};

export const calls = {
  greet: { name: 'greet', arguments: { name: 'Ada' } },
  pixel: { name: 'pixel', arguments: {} },
  systemInfo: { name: 'system-info', arguments: {} },
  listClasses: { name: 'list-classes', arguments: { package: 'SampleScenario' } },
  searchMethods: { name: 'search-methods', arguments: { className: 'SampleTally', pattern: 'cou' } },
  methodSource: { name: 'method-source', arguments: { className: 'SampleTally', selector: 'count' } },
};

export type Step =
  | { source: string; mode: 'do' | 'print' | 'inspect'; fails?: Failure['kind'] }
  | { name: string; arguments: Record<string, unknown> };

/** The `evaluate` tool and "print it" use the mode `print`. One tool is defined at a time. */
export const steps: Step[] = [
  { source: expressions.inspect, mode: 'inspect' },
  ...(['do', 'print'] as const).flatMap((mode): Step[] => [
    { source: expressions.print, mode },
    { source: expressions.transcript, mode },
    { source: expressions.syntaxError, mode, fails: 'syntax' },
    { source: expressions.runtimeError, mode, fails: 'exception' },
    { source: expressions.endlessLoop, mode, fails: 'stopped' },
    { source: expressions.defineGreet, mode },
    calls.greet,
    { source: expressions.removeGreet, mode },
    { source: expressions.definePixel, mode },
    calls.pixel,
    { source: expressions.removePixel, mode },
  ]),
  { source: expressions.defineClass, mode: 'print' },
  { source: expressions.defineMethod, mode: 'print' },
  calls.systemInfo,
  calls.listClasses,
  calls.searchMethods,
  calls.methodSource,
];
