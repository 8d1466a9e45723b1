import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkTool } from '../../src/tools/validation';
import { sampleTool } from '../support/tools';

const object = (properties: object, rest: object = {}) => ({ type: 'object', properties, ...rest });
function checkFor(inputSchema: unknown) {
  const check = checkTool(sampleTool('t', { inputSchema: inputSchema as Record<string, unknown> }));
  return (args: unknown) => check(args).problem;
}

describe('names', () => {
  test.each(['a', 'system-info', 'A_9', '__proto__', 'x'.repeat(46)])('%s is taken', (name) => {
    expect(checkTool(sampleTool(name))({})).toEqual({ args: {} });
  });

  test.each(['', 'two words', 'a.b', 'at:put:', 'é', 'line\n', 'x'.repeat(47), undefined, 7])(
    '%j is refused',
    (name) => expect(() => checkTool(sampleTool(name as string))).toThrow(/cannot name a tool.*1 to 46/),
  );
});

describe('schemas', () => {
  test.each<[string, unknown, string]>([
    ['none', undefined, '"type" must be "object"'],
    ['a string at the top', { type: 'string' }, '"type" must be "object"'],
    ['anyOf at the top', object({}, { anyOf: [{}] }), '"anyOf" is not supported'],
    ['an asynchronous one', object({}, { $async: true }), '"$async" is not supported'],
    ['an old dialect', object({}, { $schema: 'http://json-schema.org/draft-04/schema#' }), 'dialect'],
    ['an unknown type', object({ a: { type: 'text' } }), 'schema/properties/a/type'],
    ['an empty enum', object({ a: { enum: [] } }), 'schema/properties/a/enum'],
    ['a boolean as a property', object({ a: true }), 'schema/properties/a must be an object'],
    ['an array without items', object({ a: { type: 'array' } }), 'schema/properties/a is an array'],
    ['a nested one', object({ a: { anyOf: [{ type: ['array', 'null'] }] } }), 'a/anyOf/0 is an array'],
    ['a tuple', object({ a: { type: 'array', items: [{}] } }), 'is a tuple'],
    ['a broken pattern', object({ a: { pattern: '(' } }), 'Invalid regular expression'],
    ['a dangling reference', object({ a: { $ref: '#/definitions/gone' } }), '#/definitions/gone'],
    ['a huge one', object({}, { description: 'x'.repeat(100_000) }), 'limit of 100000'],
  ])('refuses %s', (_name, schema, reason) => expect(() => checkFor(schema)).toThrow(reason));

  test('properties may be named like keywords', () => {
    const check = checkFor(object({ items: { type: 'string' }, prefixItems: {}, anyOf: {}, type: {} }));
    expect(check({ items: 1 })).toContain('"items" must be of type string');
  });

  test.each(['dependentRequired', 'dependencies'])('%s is enforced', (keyword) => {
    const check = checkFor(object({}, { [keyword]: { from: ['to'] } }));
    expect(check({ from: 1, to: 2 })).toBeUndefined();
    expect(check({ from: 1 })).toContain('must have property to');
  });

  test('two tools may share an $id, and may name a later draft', () => {
    const rest = { $id: 'shared', $schema: 'https://json-schema.org/draft/2020-12/schema' };
    expect(checkFor(object({ a: { type: 'string' } }, rest))({ a: 'x' })).toBeUndefined();
    expect(checkFor(object({ a: { type: 'number' } }, rest))({ a: 1 })).toBeUndefined();
  });
});

describe('arguments', () => {
  const person = object({ name: { type: 'string' } }, { required: ['name'] });
  const check = checkFor(
    object(
      {
        count: { type: 'integer', minimum: 1 },
        ratio: { type: 'number' },
        level: { enum: ['low', 'high'] },
        people: { type: 'array', items: person },
      },
      { additionalProperties: false },
    ),
  );

  test.each<[unknown, string]>([
    [{ count: 'three' }, '"count" must be of type integer, but is "three"'],
    [{ count: 1.5 }, '"count" must be of type integer, but is 1.5'],
    [{ people: [{ name: null }] }, '"people[0].name" must be of type string, but is null'],
    [{ count: 0 }, '"count" must be >= 1'],
    [{ ratio: Infinity }, '"ratio" must be of type number, but is Infinity'],
    [{ level: 'mid' }, '"level" must be one of "low", "high", but is "mid"'],
    [{ people: [{ name: 'a' }, {}] }, '"people[1].name" is required'],
    [{ cuont: 1 }, '"cuont" is unknown (expected: count, ratio, level, people)'],
    [[], 'the arguments must be of type object, but is []'],
  ])('%j', (args, problem) => expect(check(args)).toBe(problem));

  test('many problems are counted, not listed', () => {
    expect(check({ people: Array.from({ length: 1000 }, () => ({})) })).toMatch(/^.{1,400}and 992 more$/);
  });

  test('a required field is named, whatever its name', () => {
    fc.assert(
      fc.property(fc.string({ minLength: 1, unit: 'grapheme', maxLength: 8 }), (name) => {
        const check = checkFor(object({ [name]: { type: 'string' } }, { required: [name] }));
        expect(check({})).toBe(`${JSON.stringify(name)} is required`);
        expect(check({ [name]: 1 })).toContain(`${JSON.stringify(name)} must be of type string`);
        expect(check({ [name]: '' })).toBeUndefined();
      }),
      { seed: 1, numRuns: 40, examples: [['constructor'], ['a/b~c'], ['0']] },
    );
  });
});
