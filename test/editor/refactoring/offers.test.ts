import { expect, test } from 'vitest';
import { offersAt, offersForSelection } from '../../../src/editor/refactoring/offers';
import { kiosk, shop } from '../../lsp/trade';
import { placeIn } from './place';

const BOTH = ['extract-method', 'extract-temporary'];

test.each([
  ['^ «stock size» + 1', BOTH],
  ['^ «(stock size + 1)» * 2', BOTH],
  ['^ «(stock size) + (1 + 2)»', BOTH],
  ['« stock size.\n»', BOTH],
  ['«stock size. self total.» ^ 1', ['extract-method']],
  ['«^ stock»', ['extract-method']],
  ['^ st«ock si»ze', []],
  ['"«a comment»" ^ 1', []],
  ['^ «stock» + )', []],
  ['^ ‸stock', []],
])('a selection in %j', async (body, kinds) => {
  const { source, span } = await placeIn(kiosk(body));
  expect(offersForSelection(source, span).map(({ request }) => request.kind)).toEqual(kinds);
});

test("a selection is placed in the method's own source, whatever the file's line ends", async () => {
  const { source, span } = await placeIn(
    kiosk('stock\n\t\tsize.\n\t^ «stock\n\t\tsize»').replaceAll('\n', '\r\n'),
  );
  const { source: selected, textBefore } = offersForSelection(source, span)[0]!.request;
  expect(selected).toBe('stock\n\t\tsize');
  expect(source.file!.methods[0]!.source.trimEnd()).toBe(textBefore! + selected!);
});

async function titles(text: string, file?: string) {
  const { source, span, known } = await placeIn(text, file);
  return offersAt(source, span.start, known).map(({ title }) => title);
}

const FOR_THE_METHOD = [
  'Inline run: into Its Senders',
  'Add a Parameter to run:…',
  'Move run: to Another Class…',
  'Push run: Up to Shop',
  'Rename Protocol a…',
];

test.each([
  ['| t | t := 1. ^ ‸t', ['Inline Temporary t']],
  ['^ argu‸ment', ['Remove Parameter argument']],
  ['^ self tot‸al', ['Inline This Send of total']],
  ['^ sto‸ck', ['Push stock Down to the Subclasses']],
  ['[ :e | ‸e ]', []],
])('at %s', async (body, own) => expect(await titles(kiosk(body))).toEqual([...own, ...FOR_THE_METHOD]));

test('in a definition, in a broken method and in a script', async () => {
  expect(await titles(shop.replace('#superclass', '‸#superclass'), 'Shop.class.st')).toEqual([
    'Extract Superclass…',
    'Rename Package Trade…',
  ]);
  expect(await titles(kiosk('^ ‸1 + )'))).toEqual([]);
  expect(await titles('Shop ‸new', 'try.st')).toEqual([]);
});
