import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import manifest from '../../package.json';

interface Setting {
  default?: unknown;
  description?: string;
  markdownDescription?: string;
}

const read = (file: string) => readFileSync(join(import.meta.dirname, '../..', file));

test.each(Object.entries<Setting>(manifest.contributes.configuration.properties))(
  '%s has a default that fits it, and a description',
  (_name, setting) => {
    expect(setting).toHaveProperty('default');
    expect(new Ajv({ strict: false }).validate(setting, setting.default)).toBe(true);
    // VS Code shows a default's value, but an empty one says nothing.
    const wanted = setting.default === '' ? /\bempty\b/ : /\w+ \w+/;
    expect(setting.markdownDescription ?? setting.description).toMatch(wanted);
  },
);

test('the icon is a square PNG of at least 128 pixels', () => {
  const icon = read(manifest.icon);
  expect(icon.toString('latin1', 1, 4)).toBe('PNG');
  expect(icon.readUInt32BE(16)).toBeGreaterThanOrEqual(128);
  expect(icon.readUInt32BE(20)).toBe(icon.readUInt32BE(16));
});

test('the changelog has this version', () => {
  expect(read('CHANGELOG.md').toString().split(/\r?\n/)).toContain(`## ${manifest.version}`);
});
