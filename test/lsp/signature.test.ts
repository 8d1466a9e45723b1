import { expect, test } from 'vitest';
import type { SignatureHelp } from 'vscode-languageserver';
import { openClient } from './client';
import { files, kiosk, shop } from './trade';

async function helpAt(body: string) {
  const more = `${shop}\n{ #category : 'a' }\nShop >> sell: item [ "Sells it ""as is""." ]\n`;
  const client = await openClient({ ...files, 'Shop.class.st': more });
  return (await client.type('Kiosk.class.st', kiosk(body))).ask<SignatureHelp | null>('signatureHelp');
}

test.each([
  ['self sell:‸', ['[sell: item]', '[sell: item] to: customer']],
  ['self sell: ‸', ['[sell: item]', '[sell: item] to: customer']],
  ['argument sell: 1 + 2 ‸', ['[sell: item]', '[sell: item] to: customer']],
  ['self sell: 1 to: ‸. ^ 1', ['sell: item [to: customer]']],
  ['self sell: sto‸ck to: 2', ['[sell: item] to: customer']],
  ['self sell: (self run: ‸) to: 2', ['[run: argument]']],
  ['self sell: (self run: 1)‸ to: 2', ['[sell: item] to: customer']],
  ['self total; run: ‸', ['[run: argument]']],
  ['self run: [ 1 ]‸', ['[run: argument]']],
  ['self run: [ :each | each ‸ ]', undefined],
  ['self run: 1. ‸', undefined],
  ['self‸ run: 1', undefined],
  ['Bill new sell: ‸', undefined],
  ['"self run: ‸"', undefined],
])('signature help at %s', async (body, expected) => {
  const help = await helpAt(body);
  const shown = help?.signatures.map(({ label, parameters }) => {
    const [start, end] = parameters![help.activeParameter!]!.label as [number, number];
    return `${label.slice(0, start)}[${label.slice(start, end)}]${label.slice(end)}`;
  });
  expect(shown).toEqual(expected);
});

test('a signature names its method and gives its comment', async () => {
  expect((await helpAt('self sell: ‸'))?.signatures[0]?.documentation).toBe('Shop>>sell:\nSells it "as is".');
});
