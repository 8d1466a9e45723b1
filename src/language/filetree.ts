import { withLf } from '../common/text';
import { classFromProperties, sideName } from './classes';
import type { CodeFile } from './declarations';
import { addPlainMethod } from './methods';
import { readStonMap } from './ston';
import { restOfLine, skipSeparators } from './text';

const IN_PACKAGE = /(?:^|\/)([^/]+)\.package\/(?:([^/]+)\.(class|trait|extension)\/)?((?:[^/]+\/)?[^/]+)$/;

/** What a file is to FileTree, which its path alone tells. */
export interface FileTreePlace {
  role: 'package' | 'definition' | 'comment' | 'method' | 'metadata';
  packageName: string;
  className: string;
  isTrait: boolean;
}

/** `path` has forward slashes. */
export function fileTreePlace(path: string): FileTreePlace | undefined {
  const match = path.includes('.package/') ? IN_PACKAGE.exec(path) : null;
  if (!match) return undefined;
  const [, packageName = '', name = '', kind, rest = ''] = match;
  const role = roleOf(kind, rest);
  if (!role) return undefined;
  return {
    role,
    packageName,
    className: sideName(name, rest.startsWith('class/')),
    isTrait: kind === 'trait',
  };
}

function roleOf(kind: string | undefined, rest: string): FileTreePlace['role'] | undefined {
  const isProperties = rest === 'properties.json' || rest === 'properties.ston';
  if (!kind) return isProperties ? 'package' : rest.startsWith('monticello.meta/') ? 'metadata' : undefined;
  if (/^(instance|class)\/.*\.st$/.test(rest)) return 'method';
  if (kind === 'extension') return 'metadata';
  return isProperties ? 'definition' : rest === 'README.md' ? 'comment' : 'metadata';
}

export function readFileTree(file: CodeFile, text: string, place: FileTreePlace): void {
  const { role, packageName, className, isTrait } = place;
  const span = { start: 0, end: text.length };
  file.packages.push(packageName);
  if (role === 'comment' && text.trim() !== '') file.comments.push({ className, text: withLf(text), span });
  if (role === 'method') {
    const firstLine = restOfLine(text, 0);
    const source = { start: skipSeparators(text, firstLine.end), end: text.length };
    addPlainMethod(file, text, source, className, text.slice(0, firstLine.end).trim());
  }
  if (role === 'definition') {
    const { map, problem } = readStonMap(text, 0);
    const declaration = classFromProperties(text, map, { span, isTrait, folder: packageName });
    if (declaration) file.classes.push({ ...declaration, package: packageName });
    if (problem) file.problems.push(problem);
    else if (!declaration)
      file.problems.push({ message: 'This definition has no "name".', span: restOfLine(text, 0) });
  }
}
