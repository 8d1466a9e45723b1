import { withAdviceForPerson } from '../common/advice';
import { shorten, withLf } from '../common/text';

const TOAST_CHARACTERS = 240;

/** A message that may have been worded for an agent, with buttons and settings in place of tools. */
export function forPerson(message: string): string {
  return withAdviceForPerson(withLf(message)).trim();
}

/** At most two sentences of a message's first line: what a toast or a row has room for. */
export function briefly(message: string): string {
  const [line = ''] = forPerson(message).split('\n');
  const [first = '', second] = line.split(/(?<=[.!?])\s+(?=[\p{Lu}\d])/u);
  const both = second === undefined ? first : `${first} ${second}`;
  return shorten(both.length <= TOAST_CHARACTERS ? both : first, TOAST_CHARACTERS).replace(/:$/, '.');
}
