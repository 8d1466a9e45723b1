import { describe, expect, it } from 'vitest';
import { compare, parseAgreement } from '../../../src/operations/project/agreement';
import {
  type Definition,
  methodDefinition,
  packageDefinition,
} from '../../../src/operations/project/definition';

const digests = (entries: Record<string, string>) =>
  new Map(Object.entries(entries).map(([key, digest]) => [key, { ...packageDefinition(key), digest }]));
const sides = (files: Record<string, string>, image: Record<string, string>) => ({
  files: digests(files),
  image: digests(image),
});
const start = { A: '0', 'A>>x': '0', 'A>>y': '0' };
const agreed = new Map(Object.keys(start).map((key) => [key, { files: '0', image: '0' }]));
const changers = (...both: Parameters<typeof sides>) => Object.fromEntries(compare(sides(...both), agreed));

describe('agreement', () => {
  it('tells who changed, added or removed each definition', () => {
    expect(changers({ ...start, 'A>>x': '1' }, { A: '0', 'A>>x': '0', B: '0' })).toEqual({
      'A>>x': 'files',
      'A>>y': 'image',
      B: 'image',
    });
  });

  it('sees a conflict only where the two changes differ', () => {
    expect(changers({ A: '1', 'A>>x': '1' }, { A: '1', 'A>>x': '2', 'A>>y': '2' })).toEqual({
      'A>>x': 'both',
      'A>>y': 'both',
    });
  });

  it('sees a conflict in a new method of a class that the other side removed', () => {
    expect(changers({}, { ...start, 'A class>>z': '0' })).toMatchObject({ A: 'files', 'A class>>z': 'both' });
  });

  it('lets an edit pass a method that only moved with its class, but not an extension that was moved', () => {
    const changerOf = (protocol: string, ...versions: [value: number, inPackage: string][]) => {
      const [was, files, image] = [[0, 'Old'] as const, ...versions].map(([value, inPackage]) =>
        methodDefinition({ className: 'A', selector: 'x', protocol, source: `x ^ ${value}` }, inPackage),
      ) as [Definition, Definition, Definition];
      return compare(
        { files: new Map([[was.key, files]]), image: new Map([[was.key, image]]) },
        new Map([[was.key, { files: was.digest, image: was.digest }]]),
      ).get(was.key);
    };
    expect(changerOf('work', [0, 'New'], [1, 'Old'])).toBe('image');
    expect(changerOf('work', [1, 'Old'], [0, 'New'])).toBe('files');
    expect(changerOf('work', [0, 'New'], [0, 'Old'])).toBe('files');
    expect(changerOf('work', [0, 'New'], [0, 'Other'])).toBe('both');
    expect(changerOf('work', [2, 'New'], [1, 'Old'])).toBe('both');
    expect(changerOf('*Old', [0, 'New'], [1, 'Old'])).toBe('both');
  });

  it('does not take the way Pharo writes a definition for a change', () => {
    const reworded = sides({ A: 'typed' }, { A: 'written' });
    expect(compare(reworded, new Map([['A', { files: 'typed', image: 'written' }]])).size).toBe(0);
  });

  it('reads the record of version 0.1, and takes another for none', () => {
    expect(parseAgreement('{"format":1,"definitions":[["A","f","i"]]}', 'Shop')).toEqual(
      new Map([['A', { files: 'f Shop', image: 'i Shop' }]]),
    );
    expect(parseAgreement('{"format":2,"definitions":[]}', 'Shop')).toBeUndefined();
  });
});
