import { beforeAll, expect, test } from 'vitest';
import { projectRoot } from '../editor/harness/programs';
import { buildCli } from '../support/cli';
import { temporaryFolder } from '../support/folders';
import released from './surface-0.1.json';
import { narrowings, type Schema, type Surface, surfaceOf } from './surface';

beforeAll(buildCli);

// surface-0.1.json is what `surfaceOf` answered for commit c1a7e84. It never changes.
test('all that version 0.1 offered is still offered', async () => {
  const { schemas, names }: Surface = released;
  const now = await surfaceOf(projectRoot, await temporaryFolder());
  const gone = Object.entries(names).flatMap(([kind, all]) =>
    all.filter((name) => !now.names[kind as keyof typeof names].includes(name)),
  );
  const narrowed = Object.entries(schemas).flatMap(([name, schema]) =>
    narrowings(schema, now.schemas[name], name),
  );
  expect([...gone, ...narrowed]).toEqual([]);
});

test.each<[Schema, Schema, string[]]>([
  [{ properties: { a: {} } }, { properties: { b: {} } }, ['x.a is gone']],
  [{ type: 'string' }, { type: 'number' }, ['x has another type']],
  [{ items: { enum: [1, 2] } }, { items: { enum: [1] } }, ['x[] has fewer choices']],
  [
    {},
    { required: ['a'], minimum: 0, maximum: 1 },
    ['x requires more', 'x has a higher minimum', 'x has a lower maximum'],
  ],
  [
    { type: 'string', enum: [1], required: ['a'], minimum: 1 },
    { type: ['string', 'array'], enum: [1, 2] },
    [],
  ],
])('from %j to %j: %j', (before, now, expected) => expect(narrowings(before, now, 'x')).toEqual(expected));
