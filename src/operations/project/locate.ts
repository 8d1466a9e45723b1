import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { advice } from '../../common/advice';
import { byText } from '../../common/text';
import { decode } from '../../language';
import { type Backend } from '../backend';
import { confine, exists, firstFolder, resolvePath, shortPath, whyNoFolder } from './paths';

/** A package's folder, which has the package's name. */
export interface PackageLocation {
  name: string;
  folder: string;
}

const TONEL_FILE = /(?:[\\/]package|\.(?:class|trait|extension))\.st$/;

/** The workspace's Tonel packages. `within` is a source folder, or one package's folder. */
export async function findLocations({ code }: Backend, within?: string): Promise<PackageLocation[]> {
  firstFolder(code.folders);
  const root = within === undefined ? undefined : await resolvePath(code.folders, within);
  if (root) await confine(code.folders, root);
  const folders = (await code.paths())
    .filter((file) => TONEL_FILE.test(file))
    .map((file) => path.dirname(file));
  return [...new Set(folders)]
    .filter((folder) => !/\.package(?:[\\/]|$)/.test(folder))
    .filter((folder) => !root || (folder + path.sep).startsWith(root + path.sep))
    .sort(byText)
    .map((folder) => ({ name: path.basename(folder), folder }));
}

export function locationOf(
  { code }: Backend,
  places: PackageLocation[],
  name: string,
): PackageLocation | undefined {
  const found = places.filter((place) => place.name === name);
  if (found.length <= 1) return found[0];
  const where = found.map((place) => shortPath(code.folders, path.dirname(place.folder)));
  throw new Error(`${name} is in more than one folder: ${where.join(', ')}. Choose one with path.`);
}

/** Where a package that has no files goes, and the files that make that place a Tonel repository. */
export async function newLocation(
  backend: Backend,
  name: string,
  within?: string,
): Promise<PackageLocation & { scaffold: Map<string, string> }> {
  const unfit = whyNoFolder(name);
  if (unfit) throw new Error(unfit);
  const { code } = backend;
  const root = firstFolder(code.folders);
  const places = await findLocations(backend, within);
  if (within === undefined && [...(await code.files()).packageNames()].includes(name)) {
    throw new Error(`The workspace has ${name}, but not as Tonel.${advice.writeCopy}`);
  }
  const [sibling] = places.toSorted(
    (a, b) => sharedStart(b.name, name) - sharedStart(a.name, name) || a.folder.length - b.folder.length,
  );
  const scaffold = new Map<string, string>();
  let source = sibling && path.dirname(sibling.folder);
  if (within !== undefined) {
    source = await resolvePath(code.folders, within);
    if (path.basename(source) === name) source = path.dirname(source);
  } else if (!source) {
    const project = path.join(root, '.project');
    if (!(await exists(project))) scaffold.set(project, "{\n\t'srcDirectory' : 'src'\n}\n");
    source = path.resolve(root, scaffold.size > 0 ? 'src' : await sourceDirectoryIn(code.folders, project));
  }
  const properties = path.join(source, '.properties');
  if (!(await exists(properties))) scaffold.set(properties, '{\n\t#format : #tonel\n}\n');
  return { name, folder: path.join(source, name), scaffold };
}

async function sourceDirectoryIn(folders: string[], project: string): Promise<string> {
  const text = decode(await readFile(await confine(folders, project)));
  return /srcDirectory['"]?\s*:\s*['"]([^'"]*)/.exec(text)?.[1] ?? 'src';
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
