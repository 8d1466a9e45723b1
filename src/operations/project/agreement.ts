import * as z from 'zod';
import { classOfKey } from './definition';

export type Side = 'files' | 'image';

/** The digest of each definition, by its key. */
export type Digests = ReadonlyMap<string, { digest: string }>;

/**
 * What each definition was when the two sides last agreed on it. It has a digest for each side, since Pharo
 * may write a definition in other words than it read.
 */
export type Agreement = ReadonlyMap<string, Record<Side, string>>;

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
export function compare(sides: Record<Side, Digests>, agreement: Agreement): Map<string, Side | 'both'> {
  const changers = new Map<string, Side | 'both'>();
  for (const key of [...new Set([...sides.files.keys(), ...sides.image.keys()])].sort()) {
    if (sides.files.get(key)?.digest === sides.image.get(key)?.digest) continue;
    const [files, image] = (['files', 'image'] as const).map(
      (side) => sides[side].get(key)?.digest !== agreement.get(key)?.[side],
    );
    if (files || image) changers.set(key, files && image ? 'both' : files ? 'files' : 'image');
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
