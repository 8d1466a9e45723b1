import { expect, test } from 'vitest';
import { fieldsOf, readArguments, writeArguments } from '../../../src/webview/tool/fields';

const fields = fieldsOf({
  type: 'object',
  required: ['name', 'count'],
  properties: {
    name: { type: 'string', description: 'Who' },
    count: { type: 'integer' },
    loud: { type: 'boolean' },
    level: { enum: ['1', 1, ''] },
    tags: { type: 'array', items: { type: 'string' } },
    address: {
      type: 'object',
      required: ['zip'],
      properties: { city: { type: 'string' }, zip: { type: 'number' } },
    },
  },
});

const read = (typed: Record<string, string>) =>
  readArguments(
    fields,
    new Map(Object.entries(typed).map(([path, text]) => [JSON.stringify(path.split('.')), text])),
  );

test('each kind of schema gets its control', () => {
  expect(fields.map(({ name, control, type, required }) => [name, control, type, required])).toEqual([
    ['name', 'text', 'string', true],
    ['count', 'number', 'integer', true],
    ['loud', 'choice', 'boolean', false],
    ['level', 'choice', '1 | 1 | ', false],
    ['tags', 'json', 'array of string', false],
    ['address', 'group', 'object', false],
  ]);
});

test('blank optional fields are left out, and a required string may be empty', () => {
  expect(read({ count: ' 0 ', tags: '  ' })).toEqual({ name: '', count: 0 });
});

test.each([
  [{}, 'count is required.'],
  [{ count: 'many' }, 'count must be a number.'],
  [{ count: '9007199254740993' }, 'count is too large to be sent exactly.'],
  [{ count: '1', tags: 'a, b' }, 'tags must be JSON'],
  [{ count: '1', 'address.city': 'Lille' }, 'address.zip is required.'],
])('%j is refused, naming the field', (typed, message) => {
  expect(() => read(typed)).toThrow(message);
});

test.each([
  { name: ' "a"\n', count: -2, loud: false, level: '1', tags: ['x'], address: { city: 'Lille', zip: 5.5 } },
  { name: '', count: 0, level: 1 },
  { name: 'null', count: 1, level: '' },
])('a form filled from %j sends the same again', (args) => {
  expect(readArguments(fields, writeArguments(fields, args))).toEqual(args);
});

test("a parameter may be named like one of Object's own properties", () => {
  const odd = fieldsOf({ properties: { constructor: { type: 'string' } } });
  expect(writeArguments(odd, {}).size).toBe(0);
});
