import * as z from 'zod';
import { count, messageOf, someOf } from '../../../common/wording';
import {
  asWholeMethods,
  type CallContext,
  compileMethods,
  defineClass,
  isGreen,
  removeCode,
  reviewMethods,
  runTests,
  undoChanges,
  type Backend,
} from '../../../operations';
import { defineTool } from '../../define';
import { describeNewSelectors, describeProblems, describeReview, describeEdit } from '../../format/editing';
import { DEFAULT_BYTES, fit } from '../../format/limits';
import { describeTestRun } from '../../format/testing';
import { textResult } from '../../tool';
import { readBlanks } from './blanks';

const names = z.array(z.string()).optional();
const text = z.string().optional();

export const editingTools = [
  defineTool({
    name: 'define-class',
    title: 'Define a class',
    description:
      'Make a class or change one. What is left out stays as it is; a list that is given replaces the old one.',
    input: {
      name: z.string(),
      superclass: text.describe('Default Object. `Trait` makes a trait'),
      package: text.describe('Needed for a new class; made if absent'),
      instanceVariables: names,
      classInstanceVariables: names,
      classVariables: names,
      traits: names,
      tag: text,
      comment: text,
    },
    readOnly: false,
    async run({ name, ...given }, backend, context, blanks) {
      const { erasures, remarks } = await readBlanks(backend, name, given, blanks);
      const {
        instanceVariables: slots,
        classInstanceVariables: classSlots,
        ...parts
      } = { ...given, ...erasures };
      const result = await defineClass(backend, name, { ...parts, slots, classSlots }, context);
      const dropped =
        result.dropped.length > 0 ? [`Dropped ${result.dropped.join(', ')}, with the values.`] : [];
      const done = `${result.isNew ? 'Made' : 'Defined'} ${result.state.name} in ${result.state.package}.`;
      return describeEdit([done, ...dropped, ...remarks].join(' '), result);
    },
  }),
  defineTool({
    name: 'compile-methods',
    title: 'Compile methods',
    description: 'Add or replace methods, all or none. Warns of unknown selectors and likely faults.',
    input: {
      methods: z
        .array(
          z.strictObject({
            className: z.string().describe('`Point` or `Point class`'),
            source: z.string().describe('The whole method, from its selector on, or the new part'),
            replace: text.describe('Old text, found once in the method `selector`'),
            selector: text,
            protocol: text.describe('`*Package` makes an extension'),
          }),
        )
        .min(1)
        .max(500),
      runTests: z.boolean().optional().describe('Then run the tests that concern them'),
      revertIfRed: z.boolean().optional().describe('Run them, and undo if any fails'),
    },
    readOnly: false,
    async run({ methods: edits, runTests = false, revertIfRed = false }, backend, context) {
      const methods = await asWholeMethods(backend, edits, context).catch((error: unknown) => {
        throw new Error(fit(messageOf(error), DEFAULT_BYTES, '[Cut.]'));
      });
      const result = await compileMethods(backend, methods, context);
      if (result.problems.length > 0) return textResult(describeProblems(methods, result.problems), true);

      const added = result.compiled.filter((each) => each.isNew).length;
      const lines = [
        describeEdit(`Compiled ${count(result.compiled.length)} (${count(added)} new).`, result),
        ...describeNewSelectors(methods, result.compiled),
      ];
      const wantsTests = runTests || revertIfRed;
      let isRed = false;
      // The methods are in by now, which the answer must say whatever happens next.
      try {
        const review = await reviewMethods(backend, result.compiled, wantsTests, context);
        lines.push(...describeReview(review));
        if (wantsTests) isRed = !(await test(backend, review.testClasses, lines, context));
      } catch (error) {
        lines.push(
          `${wantsTests ? 'The tests did not finish' : 'They could not be reviewed'}: ${messageOf(error)}`,
        );
        isRed = wantsTests;
      }
      const reverts = isRed && revertIfRed && result.changeSet !== undefined;
      if (reverts) lines.splice(1, 0, await revert(backend, result.changeSet, context));
      return textResult(fit(lines.join('\n'), DEFAULT_BYTES, '[Cut.]'), reverts);
    },
  }),
  defineTool({
    name: 'remove-code',
    title: 'Remove code',
    description:
      'Remove a method (className and selector), a class with its subclasses, or a package. Needs force if other code uses it.',
    input: { className: text, selector: text, package: text, force: z.boolean().optional() },
    readOnly: false,
    async run({ className, selector, package: packageName, force = false }, backend, context, blanks) {
      const target =
        className !== undefined
          ? { className, selector }
          : packageName !== undefined && selector === undefined && { package: packageName };
      if (!target)
        throw new Error('Give a className, with a selector to remove one method, or else a package.');
      const [narrower, whole] =
        className === undefined
          ? (['className', `package ${packageName}`] as const)
          : (['selector', `class ${className}`] as const);
      const isWidened = blanks.includes(narrower);
      // Several blanks come from a model that fills in what it does not use. One may be a name that got lost.
      if (isWidened && blanks.length === 1) {
        throw new Error(
          `Nothing was removed, as ${narrower} is blank. Give it, or to remove the whole ${whole}, name only that.`,
        );
      }
      const result = await removeCode(backend, target, force, context);
      const { dependents } = result;
      const list = someOf(dependents, 20);
      if (!result.isRemoved)
        return textResult(`Nothing was removed. Pass force, or first deal with: ${list}.`, true);
      return describeEdit(
        `Removed${isWidened ? ` the whole ${whole}, as ${narrower} is blank` : ''}.${dependents.length > 0 ? ` That affects: ${list}.` : ''}`,
        result,
      );
    },
  }),
];

/** Adds the report to `lines`, and answers whether the tests pass. */
async function test(
  backend: Backend,
  classNames: string[],
  lines: string[],
  context: CallContext,
): Promise<boolean> {
  if (classNames.length === 0) {
    lines.push('No tests were found for these methods, so none ran. Name some to run-tests.');
    return true;
  }
  const run = await runTests(backend, { tests: classNames.map((className) => ({ className })) }, context);
  lines.push(describeTestRun(run, DEFAULT_BYTES - 2500));
  return isGreen(run);
}

/** It goes ahead even if the call was cancelled. */
function revert(backend: Backend, id: number | undefined, { who }: CallContext): Promise<string> {
  return undoChanges(backend, id, { who }).then(
    () => 'Reverted, as the tests did not pass.',
    (error: unknown) => `The tests did not pass, but reverting failed: ${messageOf(error)}`,
  );
}
