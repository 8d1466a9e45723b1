import { nameOf } from '../../common/notation';
import { didYouMean } from '../../common/wording';
import type { Edited, MethodProblem, MethodSummary, Review, WholeEdit } from '../../operations';
import { excerpt } from './evaluation';
import { DEFAULT_BYTES, fit } from './limits';

export function describeEdit(done: string, { changeSet, notices }: Edited<object>): string {
  const undo = changeSet === undefined ? 'The code was so already.' : `Change set ${changeSet}.`;
  return [`${done} ${undo}`, ...notices.slice(0, 5).map((notice) => `Note: ${notice}`)].join('\n');
}

export function describeProblems(methods: WholeEdit[], problems: MethodProblem[]): string {
  // One syntax error tends to cause more.
  const firsts = problems.filter(
    (each) =>
      !problems
        .slice(0, problems.indexOf(each))
        .some((other) => other.index === each.index && other.kind === 'syntax'),
  );
  const lines = firsts.map(({ index, message, range, suggestions = [] }) => {
    const { className = '', source = '', index: given = index } = methods[index] ?? {};
    return `Method ${given + 1}, in ${className}: ${message}${range ? `\n${excerpt(source, range)}` : ''}${didYouMean(suggestions)}`;
  });
  return fit(['Nothing was compiled.', ...lines].join('\n'), DEFAULT_BYTES, '[Cut.]');
}

/** For an edit of a part that reached into the method's pattern. */
export function describeNewSelectors(methods: WholeEdit[], compiled: MethodSummary[]): string[] {
  return methods.flatMap(({ replaces }, index) => {
    const selector = compiled[index]?.selector;
    if (!replaces || replaces.selector === selector) return [];
    return `The edit changed the selector to ${selector}, so ${nameOf(replaces)} is still there. To rename it, use refactor.`;
  });
}

export function describeReview({ unknown, critiques }: Review): string[] {
  const remarks = new Set(critiques.map(({ subject, message }) => `Critique of ${subject}: ${message}`));
  return [
    ...unknown
      .slice(0, 10)
      .map(
        (each) =>
          `Nothing implements ${each.selector}, sent by ${each.sender}.${didYouMean(each.suggestions).replace('\n', ' ')}`,
      ),
    ...(unknown.length > 10 ? [`Nothing implements ${unknown.length - 10} more selectors.`] : []),
    ...[...remarks].slice(0, 5),
  ];
}
