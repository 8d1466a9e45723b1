import { packageIn, packageKey } from './definition';
import type { Base } from './base';
import type { ImageReading } from './image-side';

/** Decides which packages that only the image has belong to a project. */
export class Membership {
  /** The packages that belong, though the files do not have them yet. */
  readonly adopted = new Set<string>();
  /** The packages that were made in the image while we watched. */
  readonly created = new Set<string>();

  /** `isTaken` tells the packages of other projects. */
  constructor(private readonly isTaken: (name: string) => boolean) {}

  /**
   * Adopts each package that the project's code was moved to, if it is new or has nothing else. With `byName`,
   * also each new one that is named like the project's. Answers those that it adopted.
   */
  async adopt(reading: ImageReading, base: Base, members: Set<string>, byName: boolean): Promise<string[]> {
    const isFree = (name: string) => !members.has(name) && !this.isTaken(name);
    const moves = new Map<string, string>();
    for (const { key, package: target } of reading.definitions.values()) {
      const agreed = members.has(target) ? undefined : base.entries.get(key);
      if (agreed && isFree(target)) moves.set(target, packageIn(agreed.image));
    }
    const akin = [...this.created].filter(
      (name) => byName && isFree(name) && (base.sizes.has(name) || isAkin(name, members)),
    );
    await reading.readKeys([...moves.keys(), ...moves.values(), ...akin].map(packageKey));
    const isNew = (name: string) => this.created.has(name) && reading.packages.get(name)?.isLoaded === false;
    const found = new Set([...moves.keys(), ...akin].filter(isNew));
    for (const [target, source] of moves) {
      if (found.has(target) || reading.packages.has(source)) continue;
      const all = await reading.readPackage(target);
      if (all.every((each) => each.kind !== 'class' || base.entries.has(each.key))) found.add(target);
    }
    for (const name of found) this.adopted.add(name);
    return [...found];
  }
}

/** `Shop-Tests` and `ShopTools` are named like `Shop`, `Shop-Core` and `BaselineOfShop`. */
function isAkin(name: string, members: Set<string>): boolean {
  const bare = (text: string) => text.replace(/^BaselineOf/, '');
  return [...members].some((member) => {
    const stem = bare(member).replace(/(?<=.)-[^-]*$/, '');
    return bare(name).startsWith(stem) && !/^\p{Ll}/u.test(bare(name).slice(stem.length));
  });
}
