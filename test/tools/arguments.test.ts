import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkTool } from '../../src/tools/validation';
import { createClient } from '../support/live';
import { sampleTool } from '../support/tools';

const check = checkTool(
  sampleTool('t', {
    inputSchema: {
      type: 'object',
      properties: {
        count: { type: 'integer', minimum: 1 },
        ratio: { type: 'number' },
        on: { type: 'boolean' },
        text: { type: 'string' },
        level: { enum: ['low', 2] },
        maybe: { type: ['integer', 'null'] },
        either: { anyOf: [{ type: 'boolean' }, { $ref: '#/$defs/person' }] },
        names: { type: 'array', items: { type: 'string' } },
        ids: { type: 'array', items: { type: 'integer' }, minItems: 1 },
        people: { type: 'array', items: { $ref: '#/$defs/person' } },
        scores: { type: 'object', additionalProperties: { type: 'number' } },
      },
      additionalProperties: false,
      $defs: {
        person: {
          type: 'object',
          properties: { name: { type: 'string' }, age: { type: 'integer' } },
          required: ['name'],
        },
      },
    },
  }),
);

test.each<[unknown, unknown]>([
  [
    { count: ' 5 ', ratio: '-1.5e2', level: '2' },
    { count: 5, ratio: -150, level: 2 },
  ],
  [
    { count: '5.0', on: 'False' },
    { count: 5, on: false },
  ],
  [{ count: null, text: null, names: null, level: null, either: null }, {}],
  [{ count: '', on: ' ', level: '', names: '', ids: [], scores: '', ratio: 'null', text: [] }, {}],
  [{ ids: '[]' }, {}],
  [
    { names: '["a", "1"]', ids: '["1", 2]' },
    { names: ['a', '1'], ids: [1, 2] },
  ],
  [
    { names: 'a', ids: '7' },
    { names: ['a'], ids: [7] },
  ],
  [
    { people: { name: 'A' }, ids: 7 },
    { people: [{ name: 'A' }], ids: [7] },
  ],
  [{ people: '{"name": "A"}' }, { people: [{ name: 'A' }] }],
  [{ people: JSON.stringify(['{"name": "7", "age": "7"}']) }, { people: [{ name: '7', age: 7 }] }],
  [{ either: '{"name": "", "age": null}' }, { either: { name: '' } }],
  [
    { either: 'true', scores: { 'a/b~': '1' } },
    { either: true, scores: { 'a/b~': 1 } },
  ],
  ['{"count": "2"}', { count: 2 }],
  [
    { count: '2', text: '', names: [], maybe: null },
    { count: 2, text: '', names: [], maybe: null },
  ],
])('%j is read as %j', (given, args) => {
  const before = structuredClone(given);
  expect(check(given)).toStrictEqual({ args });
  expect(given).toEqual(before);
});

test.each<[unknown, string]>([
  [{ count: '1.5' }, 'type integer, but is "1.5"'],
  [{ count: '5 s' }, 'type integer'],
  [{ count: '0x10' }, 'type integer'],
  [{ count: '9007199254740993' }, 'type integer'],
  [{ count: '0' }, '"count" must be >= 1'],
  [{ ratio: '1e999' }, 'type number'],
  [{ on: 'no' }, 'type boolean'],
  [{ on: '1' }, 'type boolean'],
  [{ text: 1 }, 'type string'],
  [{ names: 'a, b' }, 'type array'],
  [{ names: '["a"' }, 'type array, but is text that holds no such JSON'],
  [{ ids: [1, null] }, '"ids[1]" must be of type integer, but is null'],
  [{ people: [{ name: null }] }, '"people[0].name" must be of type string, but is null'],
  [{ cuont: '' }, '"cuont" is unknown'],
])('%j has no plain meaning', (given, problem) => expect(check(given).problem).toContain(problem));

test('a key named __proto__ is a key like any other', () => {
  const { args } = check({ scores: '{"__proto__": "1"}' });
  expect(JSON.stringify(args)).toBe('{"scores":{"__proto__":1}}');
});

test('arguments that fit read the same with any of their parts sent as text', () => {
  const person = fc.record({ name: fc.string(), age: fc.integer() }, { requiredKeys: ['name'] });
  const fitting = fc.record(
    {
      count: fc.integer({ min: 1 }),
      on: fc.boolean(),
      text: fc.oneof(fc.string(), fc.json()),
      names: fc.array(fc.oneof(fc.string(), fc.json())),
      people: fc.array(person),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fitting, fc.infiniteStream(fc.boolean()), (args, coins) => {
      function pack(value: unknown): unknown {
        if (typeof value === 'string') return value;
        let packed = value;
        if (Array.isArray(value)) packed = value.map(pack);
        else if (typeof value === 'object' && value) {
          packed = Object.fromEntries(Object.entries(value).map(([key, each]) => [key, pack(each)]));
        }
        return coins.next().value ? JSON.stringify(packed) : packed;
      }
      expect(check(args).args).toBe(args);
      expect(check(pack(args))).toEqual({ args });
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([[null], [''], [' '], [[]]])('every optional argument of every built-in takes %j', (blank) => {
  const tools = createClient({ home: '' }).registry.entries();
  expect(tools.length).toBeGreaterThan(30);
  for (const { tool } of tools) {
    const { properties = {}, required = [] } = tool.inputSchema as {
      properties?: object;
      required?: string[];
    };
    const optional = Object.keys(properties).filter((key) => !required.includes(key));
    const checkOne = checkTool(tool);
    const blanks = Object.fromEntries(optional.map((key) => [key, blank]));
    expect(checkOne(blanks).problem, tool.name).toBe(checkOne({}).problem);
  }
});
