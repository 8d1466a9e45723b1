import fc from 'fast-check';

const AWKWARD = ['[', ']', '"', "'", '$', '!', '#(', '😀', 'é', '\n', ' ', 'a', '{ #category : #x }'];
const awkwardText = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 5 }).map((parts) => parts.join(''));

const atom = fc.oneof(
  fc.constantFrom(
    'self',
    'x',
    'Point',
    'größe',
    'nil',
    '-1',
    '16rFF',
    '2.5e-3',
    '1.5s2',
    '#at:put:',
    '#+',
    '#[0 255]',
  ),
  fc.constantFrom('$]', '$[', '$"', "$'", '$!', '$😀', '[$$]', '#(a (b [) $) ] #(1))'),
  awkwardText.map((text) => `'${text.replaceAll("'", "''")}'`),
  awkwardText.map((text) => `"${text.replaceAll('"', '""')}" x`),
);

/** Sound Smalltalk, full of what derails a reader. */
export const expression: fc.Arbitrary<string> = fc.letrec<{ any: string }>((tie) => ({
  any: fc.oneof(
    { maxDepth: 4 },
    atom,
    fc
      .tuple(
        fc.constantFrom(
          '(A) size',
          '(A) + (B)',
          '(A) at: (B) put: 1',
          '(A) yourself; add: (B)',
          'x := A',
          '{ A. B }',
        ),
        tie('any'),
        tie('any'),
      )
      .map(([template, a, b]) => template.replace(/[AB]/g, (hole) => (hole === 'A' ? a : b))),
    tie('any').map((body) => `[ :each || t | ${body} ]`),
  ),
})).any;

export interface SampleMethod {
  selector: string;
  pattern: string;
  body: string;
}

export const methods: fc.Arbitrary<SampleMethod[]> = fc
  .array(expression, { minLength: 1, maxLength: 4 })
  .map((bodies) =>
    bodies.map((body, i) => ({ selector: `m${i}:`, pattern: `m${i}: x`, body: `\n\t^ ${body}` })),
  );

export function asTonel(samples: SampleMethod[]): string {
  const parts = samples.map(
    ({ pattern, body }) => `\n{ #category : 'tests' }\nSample >> ${pattern} [${body}\n]\n`,
  );
  return `"\nA 😀 sample\n"\nClass {\n\t#name : 'Sample',\n\t#superclass : 'Object',\n\t#package : 'P'\n}\n${parts.join('')}`;
}

export function asChunks(samples: SampleMethod[]): string {
  const parts = samples.map(
    ({ pattern, body }) =>
      `\n!Sample methodsFor: 'tests' stamp: ''!\n${(pattern + body).replaceAll('!', '!!')}! !\n`,
  );
  return `Object << #Sample\n\tslots: { #x };\n\tpackage: 'P'!\n${parts.join('')}`;
}

const FRAGMENTS = [
  ...AWKWARD,
  ...'(){}.;:^|#<>-\\\r\ud83d',
  ':=',
  '>>',
  '#[',
  '16r',
  '! !',
  'Class {',
  'Sample >> y [',
  '',
];
const edit = fc.tuple(fc.nat(5000), fc.nat(6), fc.constantFrom(...FRAGMENTS));

const soundFile = fc.oneof(
  methods.map((samples) => ({ path: 'P/Sample.class.st', text: asTonel(samples) })),
  methods.map((samples) => ({ path: 'Sample.st', text: asChunks(samples) })),
  expression.map((text) => ({ path: 'script.st', text })),
  expression.map((body) => ({
    path: 'P.package/Sample.class/instance/m..st',
    text: `tests\nm: x\n\t^ ${body}`,
  })),
  fc.constant({
    path: 'P.package/Sample.class/properties.json',
    text: '{ "name" : "Sample", "instvars" : [ "a\\u00e9" ] }',
  }),
);

/** A file of any format after a few random edits. */
export const damagedFile = fc
  .tuple(soundFile, fc.array(edit, { maxLength: 6 }))
  .map(([{ path, text }, edits]) => ({
    path,
    text: edits.reduce((damaged, [where, length, fragment]) => {
      const at = where % (damaged.length + 1);
      return damaged.slice(0, at) + fragment + damaged.slice(at + length);
    }, text),
  }));
