import path from 'node:path';
import type { Base } from './base';
import { classOfKey } from './definition';
import type { ImageReading } from './image-side';
import type { SourceFolder } from './source-folder';
import type { FileProblem } from './status';
import { type FileDefinition, problemAt } from './tonel-file';

export type PackageProblem = FileProblem & { package: string };

interface Compared {
  files: SourceFolder;
  base: Base;
  compared: Set<string>;
  inFiles(key: string): FileDefinition | undefined;
}

/** Those of the keys that name a class which the image still has, and the files no longer do. */
export function leavingClasses(project: Compared, keys: Set<string>, reading: ImageReading): string[] {
  return [...keys].filter(
    (key) =>
      reading.definitions.get(key)?.kind === 'class' &&
      project.base.entries.has(key) &&
      !project.inFiles(key),
  );
}

/** What keeps files from being loaded, with a test for the definitions that must wait until it is mended. */
export function findProblems(
  project: Compared,
  keys: Set<string>,
  reading: ImageReading,
): { problems: PackageProblem[]; isFrozen: (key: string, packages: string[]) => boolean } {
  const { files, compared } = project;
  const broken = [...files.broken].filter((each) => compared.has(each.package));
  const problems = new Map(broken.map((each) => [each.path, { ...each.problem!, package: each.package }]));
  const report = ({ file, span }: FileDefinition, message: string) => {
    if (!problems.has(file.path))
      problems.set(file.path, { ...problemAt(file, span.start, message), package: file.package });
  };
  const [classes, packages] = [new Set<string>(), new Set<string>()];
  for (const key of keys) {
    const [first, twin] = files.definitionsOf(key).filter((each) => compared.has(each.package));
    if (first && twin) {
      classes.add(classOfKey(key));
      report(twin, `${key} is already defined in ${first.package}/${path.basename(first.file.path)}.`);
    }
    if (first?.kind !== 'package' || reading.packages.has(first.package)) continue;
    const isTwin = (name: string) =>
      name !== first.package && name.toLowerCase() === first.package.toLowerCase();
    const other = [...reading.packages.keys(), ...files.packages.keys()].find(isTwin);
    if (other === undefined) continue;
    packages.add(first.package);
    // The files may have renamed it, and then its old name must not pass for removed.
    if (!files.packages.has(other)) packages.add(other);
    report(
      first,
      `The names of the packages ${first.package} and ${other} differ only in case, so Pharo would merge them. Rename one.`,
    );
  }
  // Removing a class would take along the methods that other files still give it.
  const leaving = new Set(leavingClasses(project, keys, reading));
  for (const each of leaving.size > 0 ? [...compared].flatMap((name) => files.definitionsIn(name)) : []) {
    const owner = classOfKey(each.key);
    if (!leaving.has(owner) || broken.some((file) => file.classNames.includes(owner))) continue;
    classes.add(owner);
    report(each, `This extends ${owner}, which the files no longer define.`);
  }
  const isFrozen = (key: string, owners: string[]) => {
    const owner = classOfKey(key);
    if (classes.has(owner) || owners.some((name) => packages.has(name))) return true;
    const isAbout = broken.filter((file) => file.classNames.includes(owner));
    return isAbout.some(
      (file) => key === owner || owners.includes(file.package) || !file.path.endsWith('.extension.st'),
    );
  };
  return { problems: [...problems.values()], isFrozen };
}
