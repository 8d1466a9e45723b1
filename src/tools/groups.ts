import type { Tool } from './tool';

export interface ToolGroup {
  /** What `--tools` and `--without-tools` take. */
  name: string;
  label: string;
  /** Each built-in tool, with the few words that fit beside its name in the sidebar. */
  tools: Record<string, string>;
}

/** The group of every tool that is not built in. */
export const CUSTOM_GROUP = 'custom';

/** The built-in tools by what they are for. No group is named like a tool. */
export const GROUPS: ToolGroup[] = [
  {
    name: 'run',
    label: 'Run Code',
    tools: {
      evaluate: 'any Smalltalk',
      inspect: 'inside an object',
      profile: 'where time goes',
      screenshot: 'a morph or form',
    },
  },
  {
    name: 'read',
    label: 'Read Code',
    tools: {
      'list-packages': 'with sizes',
      'list-classes': 'of a package',
      'describe-class': 'its outline',
      'read-code': 'whole classes',
      'method-source': 'read one',
      'check-code': 'for mistakes',
    },
  },
  {
    name: 'search',
    label: 'Search Code',
    tools: {
      'search-classes': 'by name',
      'search-methods': 'by name',
      'search-source': 'for a text',
      'find-method': 'by what it does',
      'find-implementors': 'who has it',
      'find-senders': 'of a message',
      'find-references': 'to a name',
    },
  },
  {
    name: 'edit',
    label: 'Change Code',
    tools: {
      'define-class': 'new or changed',
      'compile-methods': 'add, replace',
      'remove-code': 'if unused',
      refactor: 'rename, extract',
      'list-changes': 'who did what',
      'undo-changes': 'a change set',
    },
  },
  {
    name: 'test',
    label: 'Test and Debug',
    tools: { 'run-tests': 'with SUnit', debug: 'step through code' },
  },
  {
    name: 'files',
    label: 'Files and Projects',
    tools: {
      'project-status': 'what differs',
      'import-package': 'from files',
      'export-package': 'to files',
      'load-project': 'by its baseline',
    },
  },
  {
    name: 'image',
    label: 'Manage the Image',
    tools: {
      'start-image': 'launch, attach',
      images: 'checkpoint, copy',
      'system-info': 'version, state',
      'save-image': 'to its file',
      'restart-image': 'keeping code',
      processes: 'list or end',
      'recover-changes': 'unsaved code',
    },
  },
];

type Named = Pick<Tool, 'name' | 'origin'>;

/** Only a built-in tool has one: a tool that replaces it is its author's. */
export function groupOf({ name, origin }: Named): ToolGroup | undefined {
  return origin.kind === 'builtIn' ? GROUPS.find(({ tools }) => Object.hasOwn(tools, name)) : undefined;
}

/** Names of tools, groups, and packages that declare tools. */
export interface ToolSelection {
  only?: string[];
  without?: string[];
}

export function isSelected(tool: Named, { only, without = [] }: ToolSelection): boolean {
  const { name, origin } = tool;
  const group = origin.kind === 'builtIn' ? groupOf(tool)?.name : CUSTOM_GROUP;
  const names = [name, group, origin.kind === 'image' ? origin.package : undefined];
  const matches = (given: string) => names.includes(given);
  return (only?.some(matches) ?? true) && !without.some(matches);
}

/** The names that mean something whatever the image defines. */
export function builtInNames(): string[] {
  return [CUSTOM_GROUP, ...GROUPS.flatMap(({ name, tools }) => [name, ...Object.keys(tools)])];
}
