import type { ToolEntry } from '../../tools/registry';
import type { ToolOrigin, ToolResult } from '../../tools/tool';

export function originLabel(origin: ToolOrigin): string {
  if (origin.kind === 'builtIn') return 'Built in';
  if (origin.kind === 'extension') return origin.extensionId;
  return origin.package ?? 'Defined in the image';
}

const ORDER = { image: 0, extension: 1, builtIn: 2 };

/** The person's own tools come first, where a new one is seen at once. */
export function groupByOrigin(entries: ToolEntry[]): { origin: ToolOrigin; entries: ToolEntry[] }[] {
  const groups = new Map<string, { origin: ToolOrigin; entries: ToolEntry[] }>();
  for (const entry of entries) {
    const { origin } = entry.tool;
    const key = `${ORDER[origin.kind]} ${originLabel(origin)}`;
    const group = groups.get(key) ?? { origin, entries: [] };
    group.entries.push(entry);
    groups.set(key, group);
  }
  return [...groups].sort(([a], [b]) => a.localeCompare(b)).map(([, group]) => group);
}

export function marksOf({ enabled, readOnly, awaitsApproval, replacesBuiltIn }: ToolEntry): string[] {
  return [
    !enabled && 'off',
    readOnly && 'read-only',
    awaitsApproval && 'asks to be read-only',
    replacesBuiltIn && 'replaces the built-in',
  ].filter((mark) => mark !== false);
}

export function isApproved({ tool, readOnly }: ToolEntry): boolean {
  return readOnly && tool.origin.kind !== 'builtIn';
}

export function resultText({ content }: ToolResult): string {
  return content.map((item) => (item.type === 'text' ? item.text : `[${item.mimeType}]`)).join('\n');
}
