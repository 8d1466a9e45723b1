import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serveHttp } from '../../src/mcp/http';
import { freshCopy } from '../support/fresh-images';
import { createClient } from '../support/live';
import { TestClient } from '../support/mcp-client';
import { livePharo } from '../support/pharo';
import { textOf } from '../support/tools';

async function connect(home: string, workspace: string) {
  const { image, code, registry } = createClient({ home }, {}, [workspace]);
  const server = await serveHttp(registry, { token: 'secret' });
  const client = await TestClient.overHttp(server.url, 'secret');
  onTestFinished(async () => {
    await client.close();
    await server.close();
    await image.dispose();
    code.dispose();
  });
  return { image, client };
}

describe.skipIf(!livePharo)("an agent's whole loop", () => {
  it('takes at most 8 calls and 6 KB of answers', async () => {
    const copy = await freshCopy();
    const workspace = path.join(path.dirname(copy.image), 'project');
    await mkdir(workspace);
    const { image, client } = await connect(copy.home, workspace);
    await image.launch(copy);

    const answers: string[] = [];
    const call = async (name: string, args: Record<string, unknown>) => {
      answers.push(textOf(await client.call(name, args)));
      return answers.at(-1);
    };
    const account = (source: string) => ({ className: 'Account', source });
    const test = (source: string) => ({ className: 'AccountTest', source });

    await call('define-class', { name: 'Account', package: 'Bank', instanceVariables: ['balance'] });
    await call('define-class', { name: 'AccountTest', superclass: 'TestCase', package: 'Bank' });
    const methods = [
      account('balance\n\t^ balance ifNil: [ 0 ]'),
      account('payIn: amount\n\tbalance := self balance - amount'),
      test('testEmpty\n\tself assert: Account new balance equals: 0'),
      test(
        'testPayIn\n\t| account |\n\taccount := Account new payIn: 5.\n\tself assert: account balance equals: 5',
      ),
    ];
    expect(await call('compile-methods', { methods, runTests: true })).toMatch(
      /1 passed.*testPayIn.*-5.*equals: 5/s,
    );
    const fix = [account('payIn: amount\n\tbalance := self balance + amount')];
    expect(await call('compile-methods', { methods: fix, runTests: true })).toContain('2 passed');
    const rename = { kind: 'rename-method', className: 'Account', selector: 'payIn:', newName: 'deposit:' };
    expect(await call('refactor', { ...rename, packages: ['Bank'], apply: true })).toMatch(
      /^Applied.*Account>>deposit:/s,
    );
    expect(await call('undo-changes', {})).toMatch(/^Undid/);
    expect(await call('export-package', { package: 'Bank' })).toMatch(/^Wrote /);

    const exported = await readFile(path.join(workspace, 'src', 'Bank', 'Account.class.st'), 'utf8');
    expect(exported).toMatch(/Account >> payIn: amount \[\s+balance := self balance \+ amount\s+\]/);
    expect(exported).not.toContain('deposit:');
    expect(answers.length).toBeLessThanOrEqual(8);
    expect(Buffer.byteLength(answers.join(''))).toBeLessThanOrEqual(6000);
  });
});
