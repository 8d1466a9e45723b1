import { describeClass } from '../../code';
import { subjectOf, type Change } from '../../operations';

/** News is worded for an agent. A person gets buttons in place of the sentence about the tool. */
export function newsForPerson(news: string): { text: string; isOffer: boolean } {
  const text = news.replace(/\s[^.]*\brecover-changes\b[^.]*\./, '');
  return { text, isOffer: text !== news };
}

/** One side of a diff of these changes. Both sides have the same headings, which keeps them aligned. */
export function changesAsText(changes: Change[], side: 'before' | 'after'): string {
  return changes
    .map(
      (change) =>
        `${comment(`${subjectOf(change)}, by ${change.who}`)}\n${stateAsText(change, side) ?? ''}\n`,
    )
    .join('\n')
    .replace(/\r\n?/g, '\n');
}

function stateAsText(change: Change, side: 'before' | 'after'): string | undefined {
  switch (change.kind) {
    case 'method':
      return change[side]
        ? `${comment(`protocol: ${change[side].protocol}`)}\n${change[side].source}`
        : undefined;
    case 'class':
      return change[side] ? describeClass(change[side]) : undefined;
    case 'comment':
      return change[side] ? comment(change[side].text) : undefined;
    case 'package':
      return change[side]?.name;
  }
}

const comment = (text: string) => `"${text.replaceAll('"', '""')}"`;
