import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type {
  CodeAction,
  CompletionItem,
  CompletionList,
  DocumentSymbol,
  FoldingRange,
  SymbolInformation,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { CodeIndex } from '../../src/code';
import { MAX_METHODS } from '../../src/lsp/navigation';
import { openClient } from './client';
import { bill, files, inKiosk, kiosk, shop } from './trade';

describe('diagnostics', () => {
  test('follow the typing, and go when the document closes', async () => {
    const client = await openClient(files);
    expect(await (await client.type('a.st', "'😀' size + )")).marks()).toEqual(['syntax )']);
    expect(await (await client.type('a.st', 'x := y size')).marks()).toEqual([]);
    const broken = await client.type('a.st', "'open");
    expect(await broken.marks()).toHaveLength(1);
    await broken.close();
    await expect.poll(() => client.published.get(broken.uri)?.diagnostics, { timeout: 60_000 }).toEqual([]);
  });

  test('flag a misspelled variable but nothing of the system, and offer the fix', async () => {
    const at = await inKiosk(
      '| t | t := OrderedCollection new frobnicate. [ :e | e ]. ^ stokc + Tax + argument + e',
    );
    expect(await at.marks()).toEqual(['unknown-variable stokc', 'unknown-variable e']);
    const diagnostics = await at.diagnostics();
    const [fix] = await at.ask<CodeAction[]>('codeAction', {
      range: diagnostics[0]!.range,
      context: { diagnostics },
    });
    expect(TextDocument.applyEdits(at.document, fix!.edit!.changes![at.uri]!)).toContain('^ stock + Tax');
  });

  test.each(['60 error: code', '97 error: #code', "'a' error: code module: 'b'"])(
    'know the error code of primitive %s',
    async (rest) => {
      expect(await (await inKiosk(`<primitive: ${rest}> ^ code`)).marks()).toEqual([]);
    },
  );

  test('spare a variable that an unknown superclass may have', async () => {
    expect(await (await (await openClient(files)).type('Bill.class.st', bill)).marks()).toEqual([]);
  });

  test('follow an unsaved edit in another document', async () => {
    const client = await openClient(files);
    const at = await client.type('Kiosk.class.st', kiosk('^ till'));
    expect(await at.marks()).toEqual(['unknown-variable till']);
    await client.type('Shop.class.st', shop.replace("'stock'", "'stock', 'till'"));
    await expect.poll(at.marks, { timeout: 60_000 }).toEqual([]);
  });
});

test('the outline has the class and its methods, and they fold', async () => {
  const at = await (await openClient(files)).type('Shop.class.st', shop);
  const [symbol] = await at.ask<DocumentSymbol[]>('documentSymbol');
  expect([symbol!.name, ...symbol!.children!.map(({ name, detail }) => `${name} (${detail})`)]).toEqual([
    'Shop',
    'sell:to: (selling)',
    'total (selling)',
    'open (class · making)',
  ]);
  const folds = (await at.ask<FoldingRange[]>('foldingRange')).map(
    (fold) => `${fold.startLine + 1}-${fold.endLine + 1}`,
  );
  expect(folds).toEqual(['1-3', '4-9', '13-16', '20-21', '25-26', '14-16']);
});

test.each([
  ['kio', ['Kiosk in Trade']],
  ['total', ['total in Bill', 'total in Shop']],
  ['shop >> #tot', ['Shop>>total in Shop']],
])('workspace symbols for %j', async (query, expected) => {
  const { connection } = await openClient(files);
  const symbols = await connection.sendRequest<SymbolInformation[]>('workspace/symbol', { query });
  expect(symbols.map(({ name, containerName }) => `${name} in ${containerName}`).sort()).toEqual(expected);
});

describe('hover', () => {
  test.each([
    ['Sh‸op new', 'I sell things'],
    ['self tot‸al', '^ stock size * Tax'],
    ['argument tot‸al', '`#total` is implemented in'],
    ['sto‸ck', 'Instance variable `stock` of `Shop`'],
    ['argu‸ment', 'Argument `argument`'],
  ])('on %s', async (body, expected) => expect(await (await inKiosk(body)).hover()).toContain(expected));

  test('loads no picture from a comment', async () => {
    expect(await (await inKiosk('Sh‸op')).hover()).not.toContain('](');
  });
});

test.each([
  ['definition', 'self tot‸al', ['Shop.class.st:20 total']],
  ['definition', 'Bill new yourself; tot‸al', ['Bill.class.st:3 total']],
  ['definition', '| b | b := Bill new. b tot‸al', ['Bill.class.st:3 total']],
  ['definition', 'Kiosk op‸en', ['Shop.class.st:25 open']],
  ['definition', 'argument sell: 1 t‸o: 2', ['Shop.class.st:13 sell: item to: customer']],
  ['definition', '^ Sh‸op', ['Shop.class.st:5 Shop']],
  ['definition', '^ sto‸ck', ['Shop.class.st:7 stock']],
  ['definition', '^ argument‸', ['Kiosk.class.st:4 argument']],
  ['definition', 'Unkno‸wn', []],
  ['implementation', 'self tot‸al', ['Bill.class.st:3 total', 'Shop.class.st:20 total']],
  ['implementation', 'Sh‸op', ['Kiosk.class.st:1 Kiosk']],
  ['references', '#tot‸al', ['Kiosk.class.st:5 #total', 'Shop.class.st:16 total']],
  ['references', 'sto‸ck', ['Kiosk.class.st:5 stock', 'Shop.class.st:14 stock', 'Shop.class.st:21 stock']],
  ['references', '[ :a | a‸ ].\n[ :a | a ]', ['Kiosk.class.st:5 a']],
])('%s of %j', async (method, body, expected) => {
  expect((await (await inKiosk(body)).places(method)).sort()).toEqual(expected);
});

test('an answer that is cut says so', async () => {
  const methods = Array.from(
    { length: MAX_METHODS + 1 },
    (_, n) => `{ #category : 'a' }\nA >> m${n} [ self ping ]`,
  );
  const client = await openClient({ 'A.extension.st': `Extension { #name : 'A' }\n${methods.join('\n')}` });
  const at = await client.type('untitled:1', '#pi‸ng');
  expect(await at.ask('references', { context: { includeDeclaration: false } })).toHaveLength(
    MAX_METHODS + 1,
  );
  expect(client.messages).toEqual(['Showing the first 2,000 of 2,001 methods.']);
});

describe('completion', () => {
  test.each([
    ['self sel‸', 'sell: ${1:item} to: ${2:customer}'],
    ['self ‸', 'run: ${1:argument}'],
    ['self total; tot‸', 'total'],
    ['self sell: 1 t‸', 'to: ${1:customer}'],
    ['self sell: (1 + 2) t‸', 'to: ${1:customer}'],
    ['self sell: (argument t‸)', 'to: ${1:stop} do: ${2:aBlock}'],
    ['Shop o‸', 'open'],
    ['argument ifT‸', 'ifTrue: ${1:aBlock}'],
    ['^ st‸', 'stock'],
    ['[ :each | e‸ ]', 'each'],
    ['[ :each | e‸', 'each'],
    ['^ bi‸', 'Bill'],
    ['#sel‸', 'sel'],
    ["'se‸'", undefined],
    ['"se‸"', undefined],
    ['| s‸ |', undefined],
  ])('of %s starts with %s', async (body, first) => {
    expect((await (await inKiosk(body)).completions())[0]).toBe(first);
  });

  test('only a keyword is a snippet, since an editor spends Enter on any snippet', async () => {
    const formatOf = async (body: string) =>
      (await (await inKiosk(body)).ask<CompletionList>('completion')).items[0]?.insertTextFormat;
    expect([await formatOf('self yourself‸'), await formatOf('self ifTr‸')]).toEqual([1, 2]);
  });

  test('names a superclass, and describes it when asked', async () => {
    const client = await openClient(files);
    const at = await client.type('New.class.st', "Class { #name : 'New', #superclass : 'Sh‸' }");
    const [item] = (await at.ask<CompletionList>('completion')).items;
    const resolved = await client.connection.sendRequest<CompletionItem>('completionItem/resolve', item);
    expect(JSON.stringify(resolved.documentation)).toContain('I sell things');
  });
});

test('completion, hover and diagnostics do not wait for an image that is being read', async () => {
  let isSlow = false;
  const feed = {
    read: () => new Promise<undefined>((resolve) => isSlow || resolve(undefined)),
    peek: () => undefined,
    onDidChange() {},
    dispose() {},
  };
  const client = await openClient(files, (folder) => new CodeIndex([folder], feed));
  isSlow = true;
  const at = await client.type('a.st', 'Shop‸ foo');
  expect([await at.completions(), await at.marks()]).toEqual([['Shop'], []]);
  expect(await at.hover()).toContain('I sell');
});

test('an image whose code cannot be read leaves the files', async () => {
  const feed = {
    read: () => Promise.reject(new Error('Refused')),
    peek: () => undefined,
    onDidChange() {},
    dispose() {},
  };
  const client = await openClient(files, (folder) => new CodeIndex([folder], feed));
  expect(await (await client.type('a.st', 'Shop‸')).places('definition')).toEqual(['Shop.class.st:5 Shop']);
});

test('no half-typed text makes a request fail', async () => {
  const client = await openClient(files);
  const place = fc.nat(shop.length);
  const typed = fc.constantFrom('', '[', ']', "'", '"', '#', '$', '(', ':', '|', '>>', ' a: ', '😀');
  const requests = [
    'completion',
    'hover',
    'definition',
    'implementation',
    'references',
    'documentSymbol',
    'foldingRange',
    'signatureHelp',
    'prepareCallHierarchy',
    'prepareTypeHierarchy',
  ];
  await fc.assert(
    fc.asyncProperty(place, fc.nat(30), typed, async (from, length, text) => {
      const at = await client.type(
        'Shop.class.st',
        `${shop.slice(0, from)}${text}‸${shop.slice(from + length)}`,
      );
      for (const method of requests) await expect(at.ask(method, { context: {} })).resolves.toBeDefined();
    }),
    { seed: 4, numRuns: 150 },
  );
});
