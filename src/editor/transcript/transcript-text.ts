import { withLf } from '../../common/text';
import { count } from '../../common/wording';
import type { TranscriptBatch } from '../../operations';

/** Turns what an image writes into text for an output channel, with our own remarks on lines of their own. */
export class TranscriptText {
  private last = '\n';

  batch({ text, dropped }: TranscriptBatch): string {
    // A batch may end between the two halves of a CRLF.
    const rest = this.last === '\r' ? text.replace(/^\n/, '') : text;
    this.last = text.at(-1) ?? this.last;
    const gap =
      dropped > 0 ? this.remark(`${count(dropped)} characters came too fast and were left out.`) : '';
    return withLf(rest) + gap;
  }

  remark(text: string): string {
    return this.line(`[${text}]`);
  }

  line(text: string): string {
    const start = /[\r\n]/.test(this.last) ? '' : '\n';
    this.last = '\n';
    return `${start}${text.replace(/\n$/, '')}\n`;
  }
}
