import { counted } from '../../common/wording';
import { type Opened, shortPath } from '../../operations';

export function describeOpened(opened: Opened, folders: string[], wantsLink: boolean): string[] {
  const short = (folder: string) => shortPath(folders, folder);
  if (opened.kind === 'choice') {
    return [
      'Nothing was loaded: the workspace has several projects. Call load-project again with one of these:',
      ...opened.projects.map(({ baseline, folder, format, packages }) => {
        const args = { baseline, repository: short(folder), link: format === 'tonel' || undefined };
        return `${JSON.stringify(args)} (${counted(packages.length, 'package')})`;
      }),
    ];
  }
  if (opened.kind === 'unlinked') {
    return opened.folders.length === 0
      ? ['No such project is linked.']
      : [`Ended the link with ${opened.folders.map(short).join(', ')}. The code stays in the image.`];
  }
  const { packages, project, isLinked } = opened;
  const lines =
    packages.length > 0
      ? [`Loaded ${counted(packages.length, 'package')}.`, packages.join(', ')]
      : ['The project was loaded already.'];
  if (isLinked && project) {
    lines.push(
      `Linked with ${short(project.folder)}: file edits are loaded before code runs, and changes in the image are written to the files.`,
    );
  } else if (wantsLink) {
    const format = project?.format === 'filetree' ? 'FileTree' : 'not Tonel';
    lines.push(`It cannot be linked, because its files are ${format}. Load it again after they change.`);
  }
  return lines;
}
