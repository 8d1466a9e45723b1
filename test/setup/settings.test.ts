import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { jsonSettings } from '../../src/setup/json-settings';
import { readSettings, withEntry } from '../../src/setup/settings-format';
import { tomlSettings } from '../../src/setup/toml-settings';

const entry = { command: 'C:\\Program Files\\node.exe', args: [`/é "$&'/x.js`], env: { A: '1' } };

const SAMPLES = [
  ...[
    '{\n  "mcpServers": {\n    "git": { "command": "git", "args": ["a",   "b"] } // mine\n  }\n}\n',
    '// top\n{ // brace\n\t"theme": "dark", /* c */\n\t"big": 12345678901234567890,\n}',
    '{\n    "a": 1,\n    "mcpServers": {}\n}\n',
    '{\n  "mcpServers": {\n    // none yet\n  }\n}\n',
    '{"projects":{"/x":{"mcpServers":{"pharo":{}}}},"mcpServers":{"b":{}}}',
  ].map((text) => [jsonSettings, text] as const),
  ...[
    '# mine\nmodel = "m" # why\nbig = 9007199254740993\n\n[mcp_servers.git]\ncommand = "git"\n',
    'notes = """\n[mcp_servers.pharo]\n"""\nrows = [\n  ["a"],\n]\n\n[mcp_servers]\n# last\n',
    'a = 1\nb = 2 # no line end',
    '[mcp_servers.pharo-old]\ncommand = "x"\n\n\n',
  ].map((text) => [tomlSettings, text] as const),
];

describe.each(['\n', '\r\n'])('with the line end %j', (end) => {
  test.each(SAMPLES)('adding only inserts, and removing gives the same text back (%#)', (format, sample) => {
    const text = sample.replaceAll('\n', end);
    const added = withEntry(format, text, entry);
    expect(readSettings(format, added).entry).toEqual(entry);
    if (text.includes('\r')) expect(added).not.toMatch(/(?<!\r)\n/);
    expect(withEntry(format, added, entry)).toBe(added);
    expect(withEntry(format, withEntry(format, added, { command: 'new' }), undefined)).toBe(text);
  });
});

test.each([
  ['{"mcpServers": {"a": 1, "pharo": {}, "b": 2}}', '{"mcpServers": {"a": 1,  "b": 2}}'],
  ['{"mcpServers": {\n "a": 1, // a\n "pharo": {}\n}}', '{"mcpServers": {\n "a": 1 // a\n}}'],
  ['{"mcpServers": {"a": 1, // a\n "pharo": {}}}', '{"mcpServers": {"a": 1 // a\n }}'],
])('the entry is removed where a client has moved it: %j', (text, left) => {
  expect(withEntry(jsonSettings, text, undefined)).toBe(left);
});

test("Codex's approvals for our tools go with the entry, and the next section keeps its comment", () => {
  const ours = `[ mcp_servers . "pharo" ] # x\ncommand = "x"\n`;
  const approval = '[mcp_servers.pharo.tools.evaluate]\napproval_mode = "approve"\n';
  const text = `a = 1\n\n${ours}\n# About b\n[b]\nc = 1\n\n${approval}`;
  expect(withEntry(tomlSettings, text, undefined)).toBe('a = 1\n\n# About b\n[b]\nc = 1\n');
});

test.each([
  [jsonSettings, '{\n"token": "SECRET"\n"b": 1}', /^It is not JSON: CommaExpected in line 3\.$/],
  [jsonSettings, '[]', /does not hold an object/],
  [jsonSettings, '{"mcpServers": []}', /"mcpServers" is not a table/],
  [jsonSettings, '{"mcpServers": {}, "mcpServers": {"a": {}}}', /twice.*by hand/],
  [tomlSettings, 'token = "SECRET"\nb = \n', /^It is not TOML: [^\n]* in line 2\.$/],
  [tomlSettings, 'mcp_servers = { a = { command = "a" } }', /inline.*by hand:\n\[mcp_servers\.pharo\]/],
])('what cannot be edited is refused with its cause (%#)', (format, text, message) => {
  expect(() => withEntry(format, text, entry)).toThrow(message);
});

test('any settings in any indentation come back as they were', () => {
  const table = fc.dictionary(fc.stringMatching(/^[a-o]{1,3}$/), fc.jsonValue({ maxDepth: 2 }), {
    minKeys: 1,
  });
  const indent = fc.constantFrom('', ' ', '    ', '\t');
  fc.assert(
    fc.property(table, fc.option(table, { nil: undefined }), indent, (others, mcpServers, space) => {
      const text = JSON.stringify({ ...others, mcpServers }, null, space);
      const added = withEntry(jsonSettings, text, entry);
      expect(JSON.parse(added)).toMatchObject({ mcpServers: { pharo: entry } });
      expect(withEntry(jsonSettings, added, undefined)).toBe(text);
    }),
    { seed: 1, numRuns: 200 },
  );
});
