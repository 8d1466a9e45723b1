import { withLf } from '../../common/text';
import { counted } from '../../common/wording';
import { clip } from './limits';

const reversed = (text: string) => Array.from(text).reverse().join('');

/** What the Transcript got between calls. If that does not fit, its end is kept, as in a log. */
export function describeEarlierOutput(
  { text, dropped }: { text: string; dropped: number },
  bytes: number,
): string {
  const whole = withLf(text).trimEnd();
  if (whole === '') return '';
  const roomForHeading = 100;
  const kept = reversed(clip(reversed(whole), bytes - roomForHeading));
  const missing = dropped + whole.length - kept.length;
  const cut = missing > 0 ? `, without the first ${counted(missing, 'character')}` : '';
  return `Transcript, between calls${cut}:\n${kept}`;
}
