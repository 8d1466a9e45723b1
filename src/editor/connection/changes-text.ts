import { describeClass } from '../../code';
import { asComment } from '../../common/notation';
import { withLf } from '../../common/text';
import { subjectOf, type Change } from '../../operations';

/** News is worded for an agent. A person gets buttons in place of the sentence about the tool. */
export function newsForPerson(news: string): { text: string; isOffer: boolean } {
  const text = news.replace(/\s[^.]*\brecover-changes\b[^.]*\./, '');
  // A toast shows two sentences, and what did not come back must be in them.
  const left = / ([\d,]+) code changes? did not: /.exec(text)?.[1];
  const summary = left && `${text.replace(/(?<= came back)[:.].*/s, '')}, and ${left} did not.\n`;
  return { text: (summary ?? '') + text, isOffer: text !== news };
}

/** One side of a diff of these changes. Both sides have the same headings, which keeps them aligned. */
export function changesAsText(changes: Change[], side: 'before' | 'after'): string {
  const texts = changes.map(
    (change) =>
      `${asComment(`${subjectOf(change)}, by ${change.who}`)}\n${stateAsText(change, side) ?? ''}\n`,
  );
  return withLf(texts.join('\n'));
}

function stateAsText(change: Change, side: 'before' | 'after'): string | undefined {
  switch (change.kind) {
    case 'method':
      return change[side]
        ? `${asComment(`protocol: ${change[side].protocol}`)}\n${change[side].source}`
        : undefined;
    case 'class':
      return change[side] ? describeClass(change[side]) : undefined;
    case 'comment':
      return change[side] ? asComment(change[side].text) : undefined;
    case 'package':
      return change[side]?.name;
  }
}
