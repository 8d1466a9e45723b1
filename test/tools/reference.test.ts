import { expect, it } from 'vitest';
import type { Tool } from '../../src/tools/tool';
import { createClient } from '../support/live';

interface Schema {
  type?: string;
  description?: string;
  enum?: string[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

const tools = createClient({ home: '' })
  .registry.entries()
  .map((entry) => entry.tool);

function typeOf(schema: Schema): string {
  if (schema.enum) return schema.enum.map((each) => `\`${each}\``).join(', ');
  return schema.items ? `list of ${typeOf(schema.items)}` : (schema.type ?? 'any');
}

function rowsOf({ properties = {}, required = [] }: Schema, prefix = ''): string[] {
  return Object.entries(properties).flatMap(([name, schema]) => [
    `| \`${prefix}${name}\`${required.includes(name) ? ' (required)' : ''} | ${typeOf(schema)} | ${(schema.description ?? '').replaceAll('|', '\\|')} |`,
    ...rowsOf(schema.items ?? schema, `${prefix}${name}${schema.items ? '[]' : ''}.`),
  ]);
}

function sectionOf({ name, description, readOnly, inputSchema }: Tool): string {
  const rows = rowsOf(inputSchema);
  const table = rows.length > 0 ? ['', '| Argument | Type | Meaning |', '| --- | --- | --- |', ...rows] : [];
  return [`## ${name}`, '', `${description}${readOnly ? ' Read-only.' : ''}`, ...table].join('\n');
}

it('docs/tools.md is what the declarations say', async () => {
  const heading =
    '# Tool reference\n\nGenerated from the declarations by `npx vitest run test/tools/reference -u`. An answer has at most 8,000 bytes, and a cut one says how to get the rest.';
  await expect(`${[heading, ...tools.map(sectionOf)].join('\n\n')}\n`).toMatchFileSnapshot(
    '../../docs/tools.md',
  );
});
