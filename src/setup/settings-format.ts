import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../common/records';

export const SERVER_NAME = 'pharo';

export type Table = Record<string, unknown>;

/** The syntax of a client's settings. Texts have no byte order mark. */
export interface SettingsFormat {
  /** The top-level key of the table of servers. */
  serversKey: string;
  /** A file with no settings, as the client accepts it. */
  empty: string;
  /** Throws, naming the line, if the text is not in this syntax. */
  parse(text: string): unknown;
  /** For a text that lacks our entry. */
  add(text: string, entry: Table): string;
  /** For a text that has it. Answers a blank if nothing else is left. */
  remove(text: string): string;
}

export const lineEndOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

/** The entry of our name, and everything else. */
export function readSettings(format: SettingsFormat, text: string): { entry: unknown; rest: object } {
  // Parsers make tables with no prototype, which compare unequal to ours.
  const settings = structuredClone(format.parse(text));
  if (!isRecord(settings)) throw new Error('It does not hold an object.');
  const { [format.serversKey]: servers = {}, ...others } = settings;
  if (!isRecord(servers)) throw new Error(`Its "${format.serversKey}" is not a table of servers by name.`);
  const { [SERVER_NAME]: entry, ...otherServers } = servers;
  return { entry, rest: { others, otherServers } };
}

/** The text with that entry, or with none. The edit is read back, so that it can have changed nothing else. */
export function withEntry(format: SettingsFormat, text: string, entry: Table | undefined): string {
  const old = readSettings(format, text);
  if (isDeepStrictEqual(old.entry, entry)) return text;
  try {
    const without = old.entry === undefined ? text : format.remove(text);
    const edited = entry ? format.add(without, entry) : without;
    if (isDeepStrictEqual(readSettings(format, edited), { ...old, entry })) return edited;
  } catch {
    // Reported below.
  }
  throw new Error(
    `Its "${format.serversKey}" is written inline, or twice, so it cannot be edited safely. ` +
      (entry ? `Add this by hand:\n${format.add('', entry)}` : `Remove "${SERVER_NAME}" by hand.`),
  );
}
