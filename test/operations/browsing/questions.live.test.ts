import { describe, expect, it } from 'vitest';
import { findMethodByWords } from '../../../src/operations';
import { livePharo } from '../../support/pharo';
import { useImage } from '../../support/shared-image';
import { HELD_OUT, QUESTIONS } from './questions';

describe.skipIf(!livePharo)('finding a method by words', () => {
  const live = useImage();

  it.each([
    ['tuning', QUESTIONS],
    ['held-out', HELD_OUT],
  ])('has the answer in its first five for four fifths of the %s questions', async (name, questions) => {
    const missed: string[] = [];
    for (const [words, ...answers] of questions) {
      const hits = (await findMethodByWords(live, words)).value.slice(0, 5);
      if (!hits.some(({ selector }) => answers.includes(selector))) missed.push(words);
    }
    console.log(`${questions.length - missed.length} of ${questions.length} ${name} questions`);
    expect(missed.length, missed.join('\n')).toBeLessThanOrEqual(questions.length / 5);
  });
});
