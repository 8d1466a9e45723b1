import type { Requests } from '../../image/protocol';

/**
 * The requests that run or change code, before which the image takes in the files. `undo` is not among them:
 * the load would be the last change set, and be undone in place of the one that was meant.
 */
export const AFTER_THE_FILES = new Set<keyof Requests>([
  'evaluate', 'callTool', 'readResource', 'getPrompt', 'profile', 'startTests',
  'compileMethods', 'defineClass', 'removeCode', 'refactor',
  'debugStart', 'debugRun', 'debugRestart', 'debugReturn', 'debugEvaluate',
]); // prettier-ignore

/** The requests whose changes come from the files or the journal, and so are not written at once. */
export const NOT_WRITTEN = new Set<keyof Requests>([
  'importPackages',
  'loadProject',
  'applyChangeSet',
  'readDefinitions',
  'reviewMethods',
  'snapshot',
]);
