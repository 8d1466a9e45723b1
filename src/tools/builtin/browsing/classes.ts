import * as z from 'zod';
import { nameOf } from '../../../common/notation';
import { count, someOf } from '../../../common/wording';
import {
  describeClass,
  listClasses,
  listPackages,
  methodSource,
  methodVersions,
  packagesOnlyInFiles,
  readCode,
  searchMethods,
} from '../../../operations';
import { defineTool } from '../../define';
import { classLines, sourced, versionsPage } from '../../format/browsing';
import { page } from '../../format/limits';
import { MIN_PAGE_BYTES, readingPage } from '../../format/read-code';
import { classArgument, nameArgument, offsetArgument } from '../arguments';

export const browsingTools = [
  defineTool({
    name: 'list-packages',
    title: 'List packages',
    description: "List packages with their sizes, the user's own first.",
    input: { pattern: nameArgument('Part of a name').optional(), offset: offsetArgument },
    readOnly: true,
    async run(args, backend) {
      const answer = await listPackages(backend, args.pattern);
      const mark = answer.origin === 'image' ? ', own' : '';
      const lines = answer.value.map(
        (each) => `${each.name} (${each.classes}, ${each.methods}${each.isOwn ? mark : ''})`,
      );
      const missing = answer.origin === 'image' ? await packagesOnlyInFiles(backend, args.pattern) : [];
      const advice = `Only in the workspace's files: ${someOf(missing, 8)}. Use load-project or import-package.\n`;
      const heading = `${missing.length > 0 ? advice : ''}Packages (classes, methods): ${count(lines.length)}`;
      return page(sourced(heading, answer), lines, args.offset);
    },
  }),
  defineTool({
    name: 'list-classes',
    title: 'List classes',
    description: 'List the classes that a package defines.',
    input: { package: nameArgument('Such as `Collections-Sequenceable`'), offset: offsetArgument },
    readOnly: true,
    async run(args, backend, context) {
      const answer = await listClasses(backend, args.package, context);
      return page(
        sourced(`Classes in ${args.package}: ${count(answer.value.length)}`, answer),
        answer.value,
        args.offset,
      );
    },
  }),
  defineTool({
    name: 'describe-class',
    title: 'Describe a class',
    description: 'Get the definition, comment, hierarchy, traits and selectors by protocol of a class.',
    input: { className: classArgument, offset: offsetArgument },
    readOnly: true,
    async run(args, backend, context) {
      const answer = await describeClass(backend, args.className, context);
      const { name, definition = `${name} is only extended here.` } = answer.value;
      const [heading = '', ...lines] = [...definition.split('\n'), ...classLines(answer.value)];
      return page(sourced(heading, answer), lines, args.offset);
    },
  }),
  defineTool({
    name: 'read-code',
    title: 'Read code',
    description: "Read whole classes, many methods, or a package's outline.",
    input: {
      names: z
        .array(z.string().max(500))
        .min(1)
        .max(200)
        .describe('`Point`, `Point class>>x:y:`, `Point>>as*`, or a package'),
      offset: offsetArgument,
      maxBytes: z.number().int().min(MIN_PAGE_BYTES).max(1_000_000).optional(),
    },
    readOnly: true,
    run: async ({ names, offset, maxBytes }, backend) =>
      readingPage(await readCode(backend, names), offset, maxBytes),
  }),
  defineTool({
    name: 'search-methods',
    title: 'Search methods',
    description: 'List the methods of a class whose selector contains a pattern, ignoring case.',
    input: {
      className: classArgument,
      pattern: nameArgument('Part of a selector, or a whole one with `*` wildcards. Empty lists all'),
      includeSuper: z.boolean().optional().describe('Include inherited methods'),
      offset: offsetArgument,
    },
    readOnly: true,
    async run(args, backend, context) {
      const answer = await searchMethods(backend, args, context);
      const lines = answer.value.map(nameOf);
      const hint = lines.length === 0 && !args.includeSuper ? '. Try includeSuper.' : '';
      return page(sourced(`Matching methods: ${count(lines.length)}${hint}`, answer), lines, args.offset);
    },
  }),
  defineTool({
    name: 'method-source',
    title: 'Read a method',
    description: 'Get the source of a method. Finds an inherited one too, and says whose it is.',
    input: {
      className: classArgument,
      selector: nameArgument('Such as `at:put:`'),
      versions: z.boolean().optional().describe('Earlier ones too'),
      offset: offsetArgument,
    },
    readOnly: true,
    async run(args, backend, context) {
      if (args.versions) return versionsPage(await methodVersions(backend, args, context), args.offset);
      const answer = await methodSource(backend, args, context);
      const method = answer.value;
      const heading = `"${method.className}>>${method.selector}, protocol ${method.protocol}, package ${method.package}"`;
      return page(sourced(heading, answer), method.source.split('\n'), args.offset);
    },
  }),
];
