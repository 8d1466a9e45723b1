import { expect, test } from 'vitest';
import type {
  CallHierarchyIncomingCall,
  CallHierarchyItem,
  CallHierarchyOutgoingCall,
} from 'vscode-languageserver';
import { openClient } from './client';
import { files, kiosk } from './trade';

const label = ({ name, detail }: CallHierarchyItem) => `${name} in ${detail}`;

async function prepare(kind: 'Call' | 'Type', body: string, more = {}) {
  const client = await openClient({ ...files, ...more });
  const at = await client.type('Kiosk.class.st', kiosk(body));
  const items = (await at.ask<CallHierarchyItem[] | null>(`prepare${kind}Hierarchy`)) ?? [];
  const ask = <Answer>(method: string, item = items[0]) =>
    client.connection.sendRequest<Answer[]>(`${kind.toLowerCase()}Hierarchy/${method}`, { item });
  return { client, items, ask };
}

test('callers are the senders that may reach the method, with each place', async () => {
  const body = 'self tot‸al. Bill new total. argument total. ^ #total';
  const { client, items, ask } = await prepare('Call', body);
  expect(items.map(label)).toEqual(['total in Shop']);
  const calls = await ask<CallHierarchyIncomingCall>('incomingCalls');
  const places = calls.map(({ from, fromRanges }) => [
    label(from),
    ...fromRanges.map((range) => client.describe({ uri: from.uri, range })),
  ]);
  expect(places.sort()).toEqual([
    ['run: in Kiosk', 'Kiosk.class.st:5 total', 'Kiosk.class.st:5 total', 'Kiosk.class.st:5 #total'],
    ['sell:to: in Shop', 'Shop.class.st:16 total'],
  ]);
});

test("a superclass's send to self calls an override", async () => {
  const { items, ask } = await prepare('Call', '^ 1 ]\n{ #category : #a }\nKiosk >> tot‸al [ ^ 2');
  expect(items.map(label)).toEqual(['total in Kiosk']);
  const calls = await ask<CallHierarchyIncomingCall>('incomingCalls');
  expect(calls.map(({ from }) => label(from))).toEqual(['sell:to: in Shop']);
});

test('callees come in the order of the text, and a common selector is one row', async () => {
  const many = Array.from({ length: 7 }, (_, index) => [
    `C${index}.extension.st`,
    `Extension { #name : 'C${index}' }\n{ #category : '*Trade' }\nC${index} >> pay [ ]\n`,
  ]);
  const body = '‸ ^ Shop open total + (self sell: argument pay to: argument total) unheardOf';
  const { items, ask } = await prepare('Call', body, Object.fromEntries(many) as object);
  expect(items.map(label)).toEqual(['run: in Kiosk']);
  const calls = await ask<CallHierarchyOutgoingCall>('outgoingCalls');
  expect(calls.map(({ to, fromRanges }) => `${fromRanges.length} ${label(to)}`)).toEqual([
    '1 open in Shop class',
    '2 total in Bill',
    '2 total in Shop',
    '1 sell:to: in Shop',
    expect.stringMatching(/^1 pay in C\d and 6 others$/),
  ]);
});

test('types lead up to superclasses and traits, and down to subclasses and users', async () => {
  const { items, ask } = await prepare('Type', '‸ ^ 1', {
    'TOpen.trait.st': "Trait { #name : 'TOpen', #package : 'Trade' }",
    'Stall.class.st':
      "Class { #name : 'Stall', #superclass : 'Kiosk', #traits : 'TOpen', #package : 'Fair' }",
  });
  expect(items.map(label)).toEqual(['Kiosk in Trade']);
  expect((await ask<CallHierarchyItem>('supertypes')).map(label)).toEqual(['Shop in Trade']);
  const [stall] = await ask<CallHierarchyItem>('subtypes');
  const above = await ask<CallHierarchyItem>('supertypes', stall);
  expect(above.map(label)).toEqual(['Kiosk in Trade', 'TOpen in Trade']);
  expect((await ask<CallHierarchyItem>('subtypes', above[1])).map(label)).toEqual(['Stall in Fair']);
});
