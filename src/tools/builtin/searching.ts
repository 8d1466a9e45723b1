import * as z from 'zod';
import { nameOf } from '../../common/notation';
import { count, didYouMean } from '../../common/wording';
import {
  findImplementors,
  findReferences,
  findSenders,
  type Found,
  lineWith,
  type MethodEntry,
  searchClasses,
  searchSource,
  type Sourced,
} from '../../operations';
import { nameArgument, scopeArgument, sourced } from './code-text';
import { defineTool } from './define';
import { offsetArgument, page } from './text';

const paging = { package: scopeArgument, offset: offsetArgument };
const selector = nameArgument('Such as `at:put:`');

function methodPage(
  title: string,
  answer: Sourced<Found>,
  offset?: number,
  describe: (method: MethodEntry) => string = nameOf,
): string {
  const { methods, nearest } = answer.value;
  return page(
    sourced(`${title}: ${count(methods.length)}${didYouMean(nearest)}`, answer),
    methods,
    offset,
    describe,
  );
}

export const searchingTools = [
  defineTool({
    name: 'search-classes',
    title: 'Search classes',
    description: 'Find classes and traits by name, ignoring case.',
    input: { pattern: nameArgument('Part of a name, or a whole one with `*` wildcards'), ...paging },
    readOnly: true,
    async run(args, workbench) {
      const answer = await searchClasses(workbench, args);
      const { classes, nearest } = answer.value;
      const heading = sourced(`Classes: ${count(classes.length)}${didYouMean(nearest)}`, answer);
      return page(heading, classes, args.offset, (each) => `${each.name} (${each.package})`);
    },
  }),
  defineTool({
    name: 'find-implementors',
    title: 'Find implementors',
    description: 'List the methods that have a selector.',
    input: { selector, ...paging },
    readOnly: true,
    run: async (args, workbench) =>
      methodPage('Implementors', await findImplementors(workbench, args), args.offset),
  }),
  defineTool({
    name: 'find-senders',
    title: 'Find senders',
    description: 'List the methods that send a selector, or hold it as a symbol.',
    input: { selector, ...paging },
    readOnly: true,
    run: async (args, workbench) => methodPage('Senders', await findSenders(workbench, args), args.offset),
  }),
  defineTool({
    name: 'find-references',
    title: 'Find references',
    description: 'List the methods that use a class, a global, or an instance or class variable.',
    input: {
      name: nameArgument('Such as `Point` or `tally`'),
      className: nameArgument("For a variable: only this class's hierarchy").optional(),
      ...paging,
    },
    readOnly: true,
    run: async (args, workbench) =>
      methodPage('References', await findReferences(workbench, args), args.offset),
  }),
  defineTool({
    name: 'search-source',
    title: 'Search source',
    description: 'Find the methods whose source contains a text, each with its first matching line.',
    input: { text: z.string().min(1).max(2000), matchCase: z.boolean().optional(), ...paging },
    readOnly: true,
    async run(args, workbench) {
      const describe = (method: MethodEntry) =>
        `${nameOf(method)}: ${lineWith(method, args.text, args.matchCase)}`;
      return methodPage('Methods', await searchSource(workbench, args), args.offset, describe);
    },
  }),
];
