import * as z from 'zod';
import { classOfKey } from './tonel-folder';

export type Side = 'files' | 'image';

/** The digest of each definition, by its key. */
export type Digests = ReadonlyMap<string, { digest: string }>;

/**
 * What each definition was when the two sides last agreed on it. It has a digest for each side, since Pharo
 * may write a definition in other words than it read.
 */
export type Agreement = Map<string, Record<Side, string>>;

const FORMAT = 1;
const recordSchema = z.object({
  format: z.literal(FORMAT),
  definitions: z.array(z.tuple([z.string(), z.string(), z.string()])),
});

export function formatAgreement(agreement: Agreement): string {
  const definitions = Array.from(agreement, ([key, { files, image }]) => [key, files, image]);
  return JSON.stringify({ format: FORMAT, definitions });
}

/** A record in another format counts as none, which never lets more be overwritten. */
export function parseAgreement(record: string | null): Agreement | undefined {
  const { data } = recordSchema.safeParse(JSON.parse(record ?? 'null'));
  return data && new Map(data.definitions.map(([key, files, image]) => [key, { files, image }]));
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

/** The sides now agree on all but the `open` keys, which keep what was agreed before. */
export function renew(sides: Record<Side, Digests>, before: Agreement, open: Iterable<string>): Agreement {
  const agreement: Agreement = new Map();
  for (const [key, { digest }] of sides.files) {
    const image = sides.image.get(key)?.digest;
    if (image) agreement.set(key, { files: digest, image });
  }
  for (const key of open) {
    const old = before.get(key);
    if (old) agreement.set(key, old);
    else agreement.delete(key);
  }
  return agreement;
}
