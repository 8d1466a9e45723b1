import * as z from 'zod';
import { count, didYouMean } from '../../common/wording';
import { checkSource, critique } from '../../operations';
import { defineTool } from '../define';
import { sourced } from '../format/browsing';
import { excerpt } from '../format/evaluation';
import { page } from '../format/limits';
import { nameArgument, offsetArgument } from './arguments';

export const checkingTools = [
  defineTool({
    name: 'check-code',
    title: 'Check code',
    description:
      "Check a source for syntax errors and unknown names and selectors, without running it. With no source, run Pharo's critics on a class or package in the image.",
    input: {
      source: z
        .string()
        .max(1_000_000)
        .optional()
        .describe('A method of className, or a script if there is none'),
      className: nameArgument('`Point` or `Point class`').optional(),
      package: z.string().max(500).optional(),
      offset: offsetArgument,
    },
    readOnly: true,
    async run({ source, className, package: packageName, offset }, backend, context) {
      if (source !== undefined) {
        const answer = await checkSource(backend, { source, className }, context);
        const unchecked =
          answer.origin === 'files' ? ". Pharo's own classes and selectors were not checked." : '';
        const heading = sourced(`Problems: ${count(answer.value.length)}${unchecked}`, answer);
        return page(
          heading,
          answer.value,
          offset,
          (each) => `${each.message}\n${excerpt(source, each.range)}${didYouMean(each.suggestions)}`,
        );
      }
      const target = className ? { className } : packageName ? { package: packageName } : undefined;
      if (!target) throw new Error('Give a source, a className or a package.');
      const critiques = await critique(backend, target, context);
      return page(
        `Critiques: ${count(critiques.length)}`,
        critiques,
        offset,
        (each) => `${each.subject}: ${each.message} (${each.severity})`,
      );
    },
  }),
];
