import * as z from 'zod';
import { count, counted, didYouMean } from '../../../common/wording';
import {
  findImplementors,
  findReferences,
  findSenders,
  searchClasses,
  searchSource,
} from '../../../operations';
import { defineTool } from '../../define';
import { methodPage, sourced } from '../../format/browsing';
import { page } from '../../format/limits';
import { nameArgument, offsetArgument, scopeArgument } from '../arguments';

const paging = { package: scopeArgument, offset: offsetArgument };
const bySelector = {
  selector: nameArgument('`at:put:`, or `at:*`'),
  className: nameArgument('Only in and below this class').optional(),
  ...paging,
};

export const searchTools = [
  defineTool({
    name: 'search-classes',
    title: 'Search classes',
    description: 'Find classes and traits by name, ignoring case.',
    input: { pattern: nameArgument('Part of a name, or a whole one with `*` wildcards'), ...paging },
    readOnly: true,
    async run(args, backend) {
      const answer = await searchClasses(backend, args);
      const { classes, nearest } = answer.value;
      const heading = sourced(`Classes: ${count(classes.length)}${didYouMean(nearest)}`, answer);
      return page(heading, classes, args.offset, (each) => `${each.name} (${each.package})`);
    },
  }),
  defineTool({
    name: 'find-implementors',
    title: 'Find implementors',
    description: 'List the methods that have a selector.',
    input: bySelector,
    readOnly: true,
    run: async (args, backend) =>
      methodPage('Implementors', await findImplementors(backend, args), args.offset),
  }),
  defineTool({
    name: 'find-senders',
    title: 'Find senders',
    description: 'List the methods that send a selector, or hold it as a symbol, each with the line.',
    input: bySelector,
    readOnly: true,
    run: async (args, backend) => methodPage('Senders', await findSenders(backend, args), args.offset),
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
    run: async (args, backend) => methodPage('References', await findReferences(backend, args), args.offset),
  }),
  defineTool({
    name: 'search-source',
    title: 'Search source',
    description: 'Find the methods whose source contains a text, each with its first matching line.',
    input: { text: z.string().min(1).max(2000), matchCase: z.boolean().optional(), ...paging },
    readOnly: true,
    async run(args, backend) {
      const answer = await searchSource(backend, args);
      const { senders } = answer.value;
      const advice =
        senders &&
        `\nThe keywords of ${senders.selector} stand apart where it is sent, so use find-senders. It has ${counted(senders.count, 'sender')}.`;
      return methodPage('Methods', answer, args.offset, advice);
    },
  }),
];
