import fc from 'fast-check';
import assert from 'node:assert/strict';
import {
  parseDeclared,
  parseMethod,
  parseScript,
  readCodeFile,
  walk,
  type Node,
  type Span,
} from '../../src/language';
import { asChunks, asTonel, damagedFile, methods } from './generators';

function assertInside(inner: Span, outer: Span): void {
  const isInside = outer.start <= inner.start && inner.start <= inner.end && inner.end <= outer.end;
  assert(isInside, `${inner.start}..${inner.end} is not inside ${outer.start}..${outer.end}`);
}

function assertNested(root: Node, outer: Span): void {
  walk(root, (node, parent) => assertInside(node, parent ?? outer));
}

const formats = fc.constantFrom(asTonel, asChunks);
const lineEnds = fc.constantFrom('\n', '\r', '\r\n');

/** What holds for every input. The tests run these briefly, and scripts/fuzz.mjs at length. */
export const properties: Record<string, fc.IProperty<unknown[]>> = {
  'sound methods are read back exactly, with any line end': fc.property(
    methods,
    formats,
    lineEnds,
    (samples, write, end) => {
      const file = readCodeFile('Sample.st', write(samples).replaceAll('\n', end));
      assert.deepEqual(file.problems, []);
      assert.deepEqual(
        file.methods.map(({ source }) => source),
        samples.map(({ pattern, body }) => pattern + body),
      );
    },
  ),

  'a broken method is reported and costs no other': fc.property(
    methods,
    formats,
    fc.nat(),
    fc.constantFrom('[', ']', '(', ')', '{', "'", '"', '#(', '#[', '1 +'),
    (samples, write, choice, slip) => {
      // A lone quote in another method can close the slip's, and the file is then sound.
      fc.pre(!/['"]/.test(slip) || samples.every(({ body }) => !body.includes(slip)));
      const broken = { selector: 'broken', pattern: 'broken', body: `\n\tself halt. ${slip}` };
      const file = readCodeFile(
        'Sample.st',
        write(samples.toSpliced(choice % (samples.length + 1), 0, broken)),
      );
      assert(file.problems.length > 0);
      assert(file.methods.find(({ selector }) => selector === 'broken')?.isBroken);
      assert.deepEqual(
        file.methods.filter(({ isBroken }) => !isBroken).map(({ source }) => source),
        samples.map(({ pattern, body }) => pattern + body),
      );
    },
  ),

  'a damaged file is read with every span in its place': fc.property(damagedFile, ({ path, text }) => {
    const all = { start: 0, end: text.length };
    const file = readCodeFile(path, text);
    for (const { span } of [...file.problems, ...file.comments, ...file.classes, ...file.methods])
      assertInside(span, all);
    for (const { nameSpan, span } of file.classes) assertInside(nameSpan, span);
    for (const declaration of file.methods) {
      const { method, problems } = parseDeclared(file, text, declaration);
      assert.equal(method.selector, declaration.selector);
      assert(declaration.isBroken || problems.length === 0);
      assertNested(method, declaration.span);
    }
  }),

  'any text parses to a tree whose nodes lie inside their parents': fc.property(damagedFile, ({ text }) => {
    const all = { start: 0, end: text.length };
    const { method, problems } = parseMethod(text);
    const script = parseScript(text);
    assertNested(method, all);
    assertNested(script.body, all);
    for (const { span } of [...problems, ...script.problems]) assertInside(span, all);
  }),
};
