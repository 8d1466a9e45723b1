import {
  createScanner,
  findNodeAtLocation,
  parse,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { lineEndOf, SERVER_NAME, type SettingsFormat } from './settings-format';

const KEY = 'mcpServers';
const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

/**
 * JSON with comments. The library's own `modify` reformats the neighbouring lines and drops their comments, so
 * ours goes first in its object, where it touches nobody else's line.
 */
export const jsonSettings: SettingsFormat = {
  serversKey: KEY,
  empty: `{\n  "${KEY}": {}\n}\n`,
  parse(text) {
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, OPTIONS);
    const [first] = errors;
    if (!first) return value === undefined ? {} : value;
    const line = text.slice(0, first.offset).split('\n').length;
    throw new Error(`It is not JSON: ${printParseErrorCode(first.error)} in line ${line}.`);
  },
  add(text, entry) {
    const root = nodeAt(text, []);
    const servers = root && findNodeAtLocation(root, [KEY]);
    if (servers) return insertFirst(text, servers, SERVER_NAME, entry);
    if (root) return insertFirst(text, root, KEY, { [SERVER_NAME]: entry });
    const end = lineEndOf(text);
    return this.add(`${text.trim() && text + end}{}${end}`, entry);
  },
  remove(text) {
    const edited = removeProperty(text, nodeAt(text, [KEY, SERVER_NAME])!);
    const servers = nodeAt(edited, [KEY])!;
    const siblings = servers.parent!.parent!.children!;
    const isAsAdded = edited.startsWith('{}', servers.offset) && siblings[0] === servers.parent;
    if (!isAsAdded) return edited;
    const rest = removeProperty(edited, servers);
    if (rest.trim() === '{}') return '';
    // Copilot CLI refuses a file that has no table of servers.
    return siblings.length > 1 ? rest : edited;
  },
};

function nodeAt(text: string, path: string[]): Node | undefined {
  const root = parseTree(text, [], OPTIONS);
  return root && findNodeAtLocation(root, path);
}

function insertFirst(text: string, object: Node, key: string, value: object): string {
  const end = lineEndOf(text);
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = end + (object.parent ? unit : '');
  const property = `\n"${key}": ${JSON.stringify(value, null, unit)}`.replaceAll('\n', outer + unit);
  const inside = object.offset + 1;
  // A comment that follows the brace stays on its line.
  const at = inside + (/^[ \t]*\/\/[^\r\n]*/.exec(text.slice(inside))?.[0].length ?? 0);
  const after = object.children?.length ? ',' : text[at] === '}' ? outer : '';
  return text.slice(0, at) + property + after + text.slice(at);
}

/** Takes the property with the space before it and one comma. Comments around it stay. */
function removeProperty(text: string, value: Node): string {
  const property = value.parent!;
  const siblings = property.parent!.children!;
  const previous = siblings[siblings.indexOf(property) - 1];
  const comma = commaAfter(text, property) ?? (previous && commaAfter(text, previous));
  const cut = (from: number, to: number) =>
    comma !== undefined && from <= comma && comma < to
      ? text.slice(from, comma) + text.slice(comma + 1, to)
      : text.slice(from, to);
  const before = cut(0, property.offset);
  const after = cut(property.offset + property.length, text.length);
  if (before.trimEnd().length === property.parent!.offset + 1)
    return before.trimEnd() + after.replace(/^\s*\}/, '}');
  // The line end before it may be what ends a comment.
  return (/^[ \t]*\r?\n/.test(after) ? before.replace(/\r?\n[ \t]*$/, '') : before) + after;
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(node.offset + node.length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}
