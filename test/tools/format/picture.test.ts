import { expect, it } from 'vitest';
import type { MorphPart, Picture } from '../../../src/operations';
import { describePicture } from '../../../src/tools/format/picture';

function part(className: string, owner: number | null, more: Partial<MorphPart> = {}): MorphPart {
  return {
    className,
    owner,
    label: null,
    isWindow: false,
    x: 0,
    y: 0,
    width: 9,
    height: 9,
    unlisted: 0,
    ...more,
  };
}

function describeParts(parts: MorphPart[], more: Partial<Picture> = {}): string[] {
  const size = { width: 9, height: 9, originalWidth: 9, originalHeight: 9 };
  return describePicture(
    { data: '', className: 'Form', isWorld: false, parts, ...size, ...more },
    8000,
  ).split('\n');
}

it('names windows, skips wrappers and repeats, and counts what shows no text', () => {
  const parts = [
    part('WorldMorph', null),
    part('SystemWindow', 0, { label: 'Game', isWindow: true }),
    part('Wrapper', 1),
    part('Button', 2, { label: 'New\rgame' }),
    part('StringMorph', 3, { label: 'New\rgame' }),
    ...Array.from({ length: 3 }, () => part('Cell', 1, { y: 5 })),
  ];
  expect(describeParts(parts, { isWorld: true })).toEqual([
    '9x9',
    "Windows, front first: 'Game'",
    'WorldMorph 9x9 at 0,0',
    "  SystemWindow 'Game' 9x9 at 0,0",
    "    Button 'New\\ngame' 9x9 at 0,0",
    '    3 of Cell',
  ]);
});

it('stays short, and a long list does not hide what follows it', () => {
  const rows = Array.from({ length: 500 }, (_, y) => part('Row', 1, { label: `Row ${y}`, y }));
  const lines = describeParts([
    part('Panel', null),
    part('List', 0, { unlisted: 100 }),
    part('Button', 0, { label: 'OK', y: 600 }),
    ...rows,
  ]);
  expect(lines).toHaveLength(61);
  expect(lines[2]).toBe('  List 9x9 at 0,0 (543 parts not listed)');
  expect(lines.at(-1)).toBe("  Button 'OK' 9x9 at 0,600");
});

it('says when the world has no window', () => {
  expect(describeParts([part('WorldMorph', null)], { isWorld: true })).toContain('No window is open.');
});
