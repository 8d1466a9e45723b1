import path from 'node:path';
import type { Side } from './agreement';
import { classOfKey, type Difference, differencesBetween } from './definition';
import type { PackageLocation } from './locate';
import { refuseProblems } from './paths';
import { type Entry, packagesOf, type Project } from './project';

export interface PackageSelection {
  /** A name, or a pattern with `*`. Without it, all that the workspace has. */
  package?: string;
  /** The folder that holds the package folders. */
  path?: string;
  /** Makes the receiving side the same as the other, whatever it changed. */
  force?: boolean;
  /** Carries over this one definition, whatever the receiving side changed. */
  definition?: string;
}

/** What became of one package. Each difference goes from the side that is written to, to the other. */
export interface PackageReport extends PackageLocation {
  /** What was carried over, or would have been but for a conflict. */
  carried: Difference[];
  /** What only the receiving side changed, which it keeps. */
  kept: Difference[];
  conflicts: Difference[];
  /** False if there was no record of an earlier agreement to tell who changed what. */
  hasAgreed: boolean;
}

/** Sorts what differs in some packages of a project. Refuses if one of them has a broken file. */
export function decide(
  project: Project,
  names: string[],
  from: Side,
  changerOf: (entry: Entry) => Entry['changer'] | undefined,
): { entries: Entry[]; reports: PackageReport[] } {
  refuseProblems(
    project.backend.code.folders,
    project.problems.filter((each) => names.includes(each.package)),
  );
  const to = from === 'files' ? 'image' : 'files';
  const reports = new Map(
    names.map((name): [string, PackageReport] => {
      // A package's own entry says only that both sides have it.
      const hasAgreed = (project.base.sizes.get(name) ?? 0) > 1;
      return [
        name,
        { name, folder: path.join(project.folder, name), hasAgreed, carried: [], kept: [], conflicts: [] },
      ];
    }),
  );
  const entries: Entry[] = [];
  for (const entry of project.entries.values()) {
    const report = [entry[from]?.package ?? '', ...packagesOf(entry)]
      .map((name) => reports.get(name))
      .find(Boolean);
    const changer = changerOf(entry);
    if (!report || !changer) continue;
    if (changer === from) entries.push(entry);
    report[changer === from ? 'carried' : changer === to ? 'kept' : 'conflicts'].push(
      ...differencesBetween(entry[to], entry[from]),
    );
  }
  for (const report of reports.values()) {
    const code = report.carried.filter(({ kind }) => kind !== 'package');
    if (code.length > 0) report.carried = code;
  }
  return { entries, reports: [...reports.values()] };
}

/** `Point>>#x` and `Point class >> x:y:` as a key. */
export function keyIn(text: string): string {
  const [owner = '', ...rest] = text.trim().split('>>');
  const name = owner.trim().replace(/^#/, '').replace(/\s+/g, ' ');
  return rest.length === 0 ? name : `${name}>>${rest.join('>>').trim().replace(/^#/, '')}`;
}

/** The entry with that key, and all of its class if one side lacks the class. */
export function withWholeClass({ entries }: Project, key: string): Entry[] {
  const owner = entries.get(classOfKey(key));
  const isWhole =
    owner !== undefined && !(owner.files && owner.image) && (owner.isHeld === true || owner.key === key);
  return [...entries.values()].filter(
    (each) =>
      each.key === key ||
      (isWhole && classOfKey(each.key) === owner.key) ||
      (each === owner && !(owner.files && owner.image)),
  );
}
