import { describe, expect, it } from 'vitest';
import { livePharo } from '../../support/pharo';
import { useImage } from '../../support/shared-image';

describe.skipIf(!livePharo)('the browsing tools', () => {
  const live = useImage();
  const text = async (name: string, args: object) => (await live.call(name, args)).text;

  it('describe the image', async () => {
    expect(await text('system-info', {})).toMatch(/^Pharo 1\d\.\d.*\nImage: .*\.image, headless\n/);
  });

  it('list the classes of a package, and name the nearest one', async () => {
    expect(await text('list-classes', { package: 'PharoMcp-Kit' })).toContain('\nMcpSchema\nMcpServer\n');
    expect(await live.call('list-classes', { package: 'PharoMcp-Kitt' })).toEqual({
      text: 'There is no package named PharoMcp-Kitt.\nDid you mean PharoMcp-Kit?',
      isError: true,
    });
  });

  it('search one class, its class side, or its superclasses too', async () => {
    expect(await text('search-methods', { className: 'McpToolResult class', pattern: 'TEXT' })).toBe(
      'Matching methods: 2\nMcpToolResult class>>errorText:\nMcpToolResult class>>successText:',
    );
    const query = { className: 'McpArraySchema', pattern: 'ty*e:' };
    expect(await text('search-methods', query)).toBe('Matching methods: 0. Try includeSuper.');
    expect(await text('search-methods', { ...query, includeSuper: true })).toContain('McpSchema>>type:');
  });

  it('page a long list without losing a line', async () => {
    const query = { className: 'Morph', pattern: '', includeSuper: true };
    const lines: string[] = [];
    let answer = '';
    for (let offset: number | undefined = 0; offset !== undefined;) {
      answer = await text('search-methods', { ...query, offset });
      expect(Buffer.byteLength(answer)).toBeLessThanOrEqual(8000);
      lines.push(...answer.split('\n').filter((line) => line.includes('>>')));
      offset = Number(/pass offset (\d+)/.exec(answer)?.[1]) || undefined;
    }
    expect(answer).toContain(`Matching methods: ${new Set(lines).size.toLocaleString('en-US')}\n`);
  });

  it('read a method, inherited or not, in any notation', async () => {
    expect(await text('method-source', { className: ' #McpArraySchema', selector: '#description:' })).toBe(
      '"McpSchema>>description:, protocol accessing, package PharoMcp-Kit"\ndescription: aString\n\n\tdescription := aString',
    );
    expect(await text('method-source', { className: 'Point class', selector: 'x:y:' })).toMatch(
      /^"Point class>>x:y:/,
    );
  });

  it('treat a name as data, and name the nearest', async () => {
    expect(await text('method-source', { className: 'Piont', selector: 'x' })).toContain(
      'Did you mean Point',
    );
    expect(await text('method-source', { className: 'McpTool', selector: 'handlr' })).toContain(
      'Did you mean handler',
    );
    expect(await text('method-source', { className: 'Smalltalk', selector: 'x' })).toContain(
      'no class named Smalltalk',
    );
    const hostile = "Point'. Smalltalk exit: 1. '";
    expect(await text('method-source', { className: hostile, selector: 'x' })).toBe(
      `There is no class named ${hostile}.`,
    );
  });
});
