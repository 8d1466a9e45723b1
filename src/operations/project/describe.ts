import { differencesBetween } from './definition';
import type { Entry, Project } from './project';
import type { Divergence, ProjectStatus } from './status';
import { tonelText } from './tonel-writer';
import { placeOf } from './write-out';

/** How a project stands, as of its last comparison. */
export function statusOf(project: Project): ProjectStatus {
  const { folder, isLinked, inImage, files } = project;
  const isShown = (name: string) =>
    inImage.has(name) || (isLinked && project.compared.has(name) && files.packages.has(name));
  const changedBy = (who: Entry['changer']) =>
    [...project.entries.values()]
      .filter(
        (each) =>
          each.changer === who &&
          (who !== 'files' || each.image !== undefined || isShown(each.files?.package ?? '')),
      )
      .map((each) => divergenceOf(project, each));
  return {
    folder,
    isLinked,
    packages: [...project.compared].filter(isShown).sort(),
    leftOut: [...files.packages.keys()].filter((name) => !isShown(name)).sort(),
    filesAhead: changedBy('files'),
    imageAhead: changedBy('image'),
    conflicts: changedBy('both'),
    problems: project.problems.filter((each) => isShown(each.package)),
    unsaved: [],
  };
}

export function divergenceOf(project: Project, entry: Entry): Divergence {
  const { key, files, image } = entry;
  const name = (files ?? image)?.package ?? '';
  const { version } = project.files.modelFor(name);
  return {
    key,
    package: name,
    ...placeOf(project, entry),
    filesText: files && tonelText(files, version),
    imageText: image && tonelText(image, version),
    differences: differencesBetween(image, files),
  };
}
