import { execFileSync } from 'node:child_process';

export const tonelMethod = (owner: string, selector: string, body: string, category = 'work') =>
  `\n{ #category : '${category}' }\n${owner} >> ${selector} [\n\t${body}\n]\n`;

export const tonelClass = (name: string, inPackage: string, superclass = 'Object') =>
  `Class {\n\t#name : '${name}',\n\t#superclass : '${superclass}',\n\t#category : '${inPackage}',\n\t#package : '${inPackage}'\n}\n`;

/** A package in `source` with one class, whose methods answer the given values. */
export function tonelPackage(
  source: string,
  name: string,
  className: string,
  answers: Record<string, string | number> = {},
  superclass?: string,
): Record<string, string> {
  const methods = Object.entries(answers).map(([selector, value]) =>
    tonelMethod(className, selector, `^ ${value}`),
  );
  return {
    [`${source}/.properties`]: '{\n\t#format : #tonel\n}',
    [`${source}/${name}/package.st`]: `Package { #name : '${name}' }\n`,
    [`${source}/${name}/${className}.class.st`]: tonelClass(className, name, superclass) + methods.join(''),
  };
}

/** `spec` is what the baseline says for `#common`. */
export function tonelBaseline(source: string, project: string, spec: string): Record<string, string> {
  const name = `BaselineOf${project}`;
  const body = `<baseline>\n\tspec for: #common do: [ ${spec} ]`;
  return {
    ...tonelPackage(source, name, name),
    [`${source}/${name}/${name}.class.st`]:
      tonelClass(name, name, 'BaselineOf') + tonelMethod(name, 'baseline: spec', body),
  };
}

export const git = (folder: string, ...args: string[]): string =>
  execFileSync('git', args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' }).trimEnd();

export function commitAll(folder: string, message = 'Change'): void {
  git(folder, 'add', '--all');
  git(folder, 'commit', '--message', message);
}

export function initClone(folder: string): void {
  git(folder, 'init', '--initial-branch', 'main');
  git(folder, 'config', 'user.name', 'Test');
  git(folder, 'config', 'user.email', 'test@example.invalid');
  git(folder, 'config', 'commit.gpgsign', 'false');
  commitAll(folder, 'Start');
}
