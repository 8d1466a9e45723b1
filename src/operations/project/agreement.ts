import * as z from 'zod';
import { classOfKey, type Definition, followsItsClass, hashIn } from './definition';

export type Side = 'files' | 'image';

/**
 * What each definition was when the two sides last agreed on it. It has a digest for each side, since Pharo
 * may write a definition in other words than it read.
 */
export type Agreement = ReadonlyMap<string, Record<Side, string>>;

const SIDES = ['files', 'image'] as const;
const FORMAT = 1;
const recordSchema = z.object({
  format: z.literal(FORMAT),
  definitions: z.array(z.tuple([z.string(), z.string(), z.string()])),
});

/** Reads what version 0.1 kept in the image for a package's folder. Any other record counts as none. */
export function parseAgreement(record: string | null, packageName: string): Agreement | undefined {
  const { data } = recordSchema.safeParse(JSON.parse(record ?? 'null'));
  const digest = (hash: string) => `${hash} ${packageName}`;
  return (
    data &&
    new Map(
      data.definitions.map(([key, files, image]) => [key, { files: digest(files), image: digest(image) }]),
    )
  );
}

/** Who changed each definition that differs. */
export function compare(
  sides: Record<Side, ReadonlyMap<string, Definition>>,
  agreement: Agreement,
): Map<string, Side | 'both'> {
  const changers = new Map<string, Side | 'both'>();
  for (const key of [...new Set([...sides.files.keys(), ...sides.image.keys()])].sort()) {
    if (sides.files.get(key)?.digest === sides.image.get(key)?.digest) continue;
    const agreed = agreement.get(key);
    const changed = SIDES.filter((side) => sides[side].get(key)?.digest !== agreed?.[side]);
    // A method that only moved with its class gives way to an edit.
    const edited = changed.filter((side) => !hasOnlyMoved(sides[side].get(key), agreed?.[side]));
    const [changer, rival] = edited.length > 0 ? edited : changed;
    if (changer) changers.set(key, rival ? 'both' : changer);
  }
  // A class that one side removed cannot keep what the other side did to its methods.
  for (const [key, changer] of changers) {
    const owner = classOfKey(key);
    const remover = changers.get(owner);
    if (!remover || remover === 'both' || remover === changer || sides[remover].has(owner)) continue;
    changers.set(key, 'both');
  }
  return changers;
}

function hasOnlyMoved(definition: Definition | undefined, agreed = ''): boolean {
  return (
    definition !== undefined && followsItsClass(definition) && hashIn(definition.digest) === hashIn(agreed)
  );
}
