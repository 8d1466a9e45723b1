import { shorten, withLf } from '../common/text';

const TOAST_CHARACTERS = 240;

/** The advice that the layers below give an agent, and what a person does instead. */
const ADVICE: [RegExp, string][] = [
  [/Call start-image\. If you lack that tool, [^.]*\./g, 'Launch or attach to one in the Pharo sidebar.'],
  [/Call start-image with download: true[^.]*\./g, 'Click Download Pharo in the Pharo sidebar.'],
  [/Call start-image with the path of one/g, 'Choose one with Attach to a Running Image'],
  [/\bcall restart-image\b/g, 'click Restart Image'],
  [/\bThe next call starts it again\b/g, 'Restart Image starts it again'],
  [/\bAsk the user to start that image, or to name\b/g, 'Name'],
  [/\bproject-status lists\b/g, 'The Project view lists'],
  [/\bChoose one with load-project\b/g, 'Choose one with Load Project into the Image'],
  [/ Pass (?:force|path) to [^.]*\./g, ''],
];

/** A message that may have been worded for an agent, with buttons and settings in place of tools. */
export function forPerson(message: string): string {
  return ADVICE.reduce((text, [advice, instead]) => text.replace(advice, instead), withLf(message)).trim();
}

/** At most two sentences of a message's first line: what a toast or a row has room for. */
export function briefly(message: string): string {
  const [line = ''] = forPerson(message).split('\n');
  const [first = '', second] = line.split(/(?<=[.!?])\s+(?=[\p{Lu}\d])/u);
  const both = second === undefined ? first : `${first} ${second}`;
  return shorten(both.length <= TOAST_CHARACTERS ? both : first, TOAST_CHARACTERS).replace(/:$/, '.');
}
