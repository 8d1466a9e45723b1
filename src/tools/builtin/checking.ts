import * as z from 'zod';
import { count, counted, didYouMean } from '../../common/wording';
import { changedCode, checkSource, critique } from '../../operations';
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
      "Check a source for syntax errors and unknown names and selectors, without running it. With no source, run Pharo's critics on a class, a package or what has changed.",
    input: {
      source: z
        .string()
        .max(1_000_000)
        .optional()
        .describe('A method of className, or a script if there is none'),
      className: nameArgument('`Point` or `Point class`').optional(),
      package: z.string().max(500).optional(),
      changed: z.boolean().optional().describe('Only unsaved changes'),
      since: z.number().int().min(0).max(1_000_000_000).optional().describe('Only from this change set on'),
      offset: offsetArgument,
    },
    readOnly: true,
    async run({ source, className, package: packageName, changed, since, offset }, backend, context) {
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
      // No change set has the id 0, which a model sends for an argument that it has no use for.
      const scope = { since: since || undefined, className, package: packageName };
      const methods = changed || since ? await changedCode(backend, scope, context) : undefined;
      const target = methods
        ? { methods }
        : className
          ? { className }
          : packageName && { package: packageName };
      if (!target) throw new Error('Give a source, a className, a package, or changed.');
      if (methods?.length === 0)
        return `Nothing was checked, as no such code has changed since ${since ? `change set ${since}` : 'the image was saved'}.`;
      const critiques = await critique(backend, target, context);
      return page(
        `Critiques${methods ? ` of ${counted(methods.length, 'changed definition')}` : ''}: ${count(critiques.length)}`,
        critiques,
        offset,
        (each) => `${each.subject}: ${each.message} (${each.severity})`,
      );
    },
  }),
];
