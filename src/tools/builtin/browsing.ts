import { z } from 'zod';
import { listClasses, methodSource, searchMethods } from '../../operations';
import { defineTool } from './define';
import { count, offsetArgument, page } from './text';

const name = (description: string) => z.string().max(500).describe(description);
const className = name('Such as `Point`, or `Point class` for the class side');

export const browsingTools = [
  defineTool({
    name: 'list-classes',
    title: 'List classes',
    description: 'List the classes that a package defines.',
    input: { package: name('Such as `Collections-Sequenceable`'), offset: offsetArgument },
    readOnly: true,
    async run(args, image, context) {
      const names = await listClasses(image, args.package, context);
      return page(`Classes in ${args.package}: ${count(names.length)}`, names, args.offset);
    },
  }),
  defineTool({
    name: 'search-methods',
    title: 'Search methods',
    description: 'List the methods of a class whose selector contains a pattern, ignoring case.',
    input: {
      className,
      pattern: name('Part of a selector, or a whole one with `*` wildcards. Empty lists all'),
      includeSuper: z.boolean().optional().describe('Include inherited methods'),
      offset: offsetArgument,
    },
    readOnly: true,
    async run(args, image, context) {
      const methods = await searchMethods(image, args, context);
      const hint = methods.length === 0 && !args.includeSuper ? '. Try includeSuper.' : '';
      const lines = methods.map((method) => `${method.className}>>${method.selector}`);
      return page(`Matching methods: ${count(methods.length)}${hint}`, lines, args.offset);
    },
  }),
  defineTool({
    name: 'method-source',
    title: 'Read a method',
    description: 'Get the source of a method. Finds an inherited one too, and says whose it is.',
    input: { className, selector: name('Such as `at:put:`'), offset: offsetArgument },
    readOnly: true,
    async run(args, image, context) {
      const method = await methodSource(image, args, context);
      const heading = `"${method.className}>>${method.selector}, protocol ${method.protocol}, package ${method.package}"`;
      return page(heading, method.source.split('\n'), args.offset);
    },
  }),
];
