import fc from 'fast-check';
import { expect, test } from 'vitest';
import { URI } from 'vscode-uri';
import { imageUri, parseImageUri } from '../../src/lsp/image-uri';

test.each([
  [{ className: 'Point' }, 'pharo-image:/Point/Point.definition.st'],
  [{ className: 'Point class', selector: 'x:y:' }, 'pharo-image:/Point/class/x%3Ay%3A.st'],
  [{ className: 'Point', selector: '//' }, 'pharo-image:/Point/instance/%252F%252F.st'],
  [{ image: 'spare', className: 'Point' }, 'pharo-image://spare/Point/Point.definition.st'],
])('%j is at %s', (address, uri) => {
  expect(imageUri(address)).toBe(uri);
  expect(parseImageUri(uri)).toEqual(address);
});

test('any selector survives an editor that parses and prints its URI', () => {
  const selectors = fc.string({ unit: fc.constantFrom(...'/\\%?&+#:é.a2F5'), minLength: 1 });
  fc.assert(
    fc.property(selectors, fc.constantFrom('Été', 'A class'), (selector, className) => {
      const uri = URI.parse(imageUri({ className, selector }));
      expect(uri.path.split('/')).toHaveLength(4);
      expect(parseImageUri(uri.toString())).toEqual({ className, selector });
    }),
    { seed: 1 },
  );
});

test.each(['file:///Point/instance/x.st', 'pharo-image:/Point/instance', 'pharo-image:/A/B.definition.st'])(
  '%s is no document of the image',
  (uri) => expect(parseImageUri(uri)).toBeUndefined(),
);
