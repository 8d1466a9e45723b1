import { parse, stringify, TomlError } from 'smol-toml';
import { isRecord } from '../common/records';
import { lineEndOf, SERVER_NAME, type SettingsFormat, type Table } from './settings-format';

const KEY = 'mcp_servers';

/** The library keeps no comments, so ours is added and removed as whole sections of the text. */
export const tomlSettings: SettingsFormat = {
  serversKey: KEY,
  empty: '',
  parse(text) {
    try {
      return parse(text, { integersAsBigInt: 'asNeeded' });
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      // The rest of the message quotes the file, which may hold secrets.
      const reason = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
      throw new Error(`It is not TOML: ${reason} in line ${error.line}.`, { cause: error });
    }
  },
  add(text, entry) {
    const section = stringify({ [KEY]: { [SERVER_NAME]: entry } }).trim();
    const added = text === '' ? `${section}\n` : text.endsWith('\n') ? `\n${section}\n` : `\n\n${section}`;
    return text + added.replaceAll('\n', lineEndOf(text));
  },
  remove(text) {
    let kept = '';
    for (const { source, table } of sectionsOf(text)) {
      const servers = table?.[KEY];
      if (!isRecord(servers) || !(SERVER_NAME in servers) || !/^\s*\[[^\]]*\./.test(source)) kept += source;
      // The blank line before it goes too. The comments at its end are about what follows.
      else kept = kept.replace(/(?<=\n)\r?\n$/, '') + trailingComments(source);
    }
    return text.endsWith('\n') ? kept : kept.replace(/\r?\n$/, '');
  },
};

/** Each header with its lines. A line in a long string or an array can look like a header, but ends no section. */
function sectionsOf(text: string): { source: string; table?: Table }[] {
  const sections = [];
  let source = '';
  for (const piece of text.split(/^(?=[ \t]*\[)/m)) {
    source += piece;
    try {
      sections.push({ source, table: parse(source, { integersAsBigInt: 'asNeeded' }) });
      source = '';
    } catch {
      // It goes on in the next piece.
    }
  }
  return [...sections, { source }];
}

function trailingComments(section: string): string {
  const lines = section.split(/(?<=\n)/);
  let start = lines.length;
  while (/^\s*(#|$)/.test(lines[start - 1] ?? '[')) start--;
  return lines.slice(start).join('');
}
