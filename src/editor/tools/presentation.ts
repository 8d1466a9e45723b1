import { oneLine, withLf } from '../../common/text';
import { groupOf, GROUPS } from '../../tools/groups';
import type { ToolEntry } from '../../tools/registry';
import type { Tool, ToolOrigin, ToolResult } from '../../tools/tool';
import { type Field, fieldsOf } from '../../webview/tool/fields';

export function originLabel(origin: ToolOrigin): string {
  if (origin.kind === 'builtIn') return 'Built in';
  if (origin.kind === 'extension') return origin.extensionId;
  return origin.package ?? 'Defined in the image';
}

/** A heading of the Tools view, with its tools. */
export interface Section {
  key: string;
  label: string;
  isBuiltIn: boolean;
  entries: ToolEntry[];
}

/** The person's own tools come first, by package, where a new one is seen at once. */
export function sectionsOf(entries: ToolEntry[]): Section[] {
  const own = new Map<string, Section>();
  for (const entry of entries.toSorted((a, b) => a.tool.name.localeCompare(b.tool.name))) {
    const { origin } = entry.tool;
    if (groupOf(entry.tool)) continue;
    const label = originLabel(origin);
    const key = `${origin.kind === 'image' ? 0 : 1} ${label}`;
    if (!own.has(key)) own.set(key, { key, label, isBuiltIn: false, entries: [] });
    own.get(key)?.entries.push(entry);
  }
  const builtIn = GROUPS.map(({ name: key, label, tools }) => ({
    key,
    label,
    isBuiltIn: true,
    entries: Object.keys(tools).flatMap((name) =>
      entries.filter(({ tool }) => tool.name === name && groupOf(tool)),
    ),
  }));
  return [...[...own.values()].sort((a, b) => a.key.localeCompare(b.key)), ...builtIn].filter(
    (section) => section.entries.length > 0,
  );
}

export function summaryOf(tool: Tool): string {
  return groupOf(tool)?.tools[tool.name] ?? oneLine(tool.description, 200);
}

/** Its arguments, nested ones too. */
export function allFields(tool: Tool): Field[] {
  const flat = (field: Field): Field[] => [
    field,
    ...(field.control === 'group' ? field.fields.flatMap(flat) : []),
  ];
  return fieldsOf(tool.inputSchema).flatMap(flat);
}

/** Whether each word of the query is somewhere in what the view or the hover says of the tool. */
export function matches(tool: Tool, query: string): boolean {
  if (query === '') return true;
  const heading = groupOf(tool)?.label ?? originLabel(tool.origin);
  const fields = allFields(tool).flatMap(({ name, description }) => [name, description]);
  const text = [tool.name, tool.title, tool.description, summaryOf(tool), heading, ...fields]
    .join(' ')
    .toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** A row of a tree has one line, so a text is given several rows. The last ends in an ellipsis if there is more. */
export function wrap(text: string, width: number, most: number): string[] {
  const lines =
    oneLine(text, 2 * (width + 1) * most).match(
      new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, 'gu'),
    ) ?? [];
  return lines.length > most ? [...lines.slice(0, most - 1), `${lines[most - 1]}…`] : lines;
}

export function hasSource({ tool }: ToolEntry): boolean {
  return tool.method !== undefined || tool.source !== undefined;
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
  return content.map((item) => (item.type === 'text' ? withLf(item.text) : `[${item.mimeType}]`)).join('\n');
}
