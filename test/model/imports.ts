import { mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { classNamed, type ModelClass, sideName, sourceOf } from './code';
import { type Call, type Draft, NothingToPick } from './edit';
import { write, type Written } from './method-edits';

export interface Import {
  made: ModelClass;
  /** It may take the place of a method that is there. */
  extension: Written;
}

/** Adds what a new package brings: a class, and an extension of another. */
export function draftImport(draft: Draft): Import {
  const { code, prefix } = draft;
  const [name, home] = [`${prefix}Class9`, `${prefix}Files`];
  if (code.packages.includes(home) || classNamed(code, name)) throw new NothingToPick();
  const { packages } = structuredClone(code);
  const extension = write(draft, draft.someClass('class'));
  Object.assign(extension.method, { protocol: `*${home}`, reads: 'Object' });
  const made: ModelClass = {
    ...{ name, kind: 'class', superclass: 'Object', layout: 'FixedLayout', package: home, comment: '' },
    ...{ slots: [], classSlots: [], classVariables: [], pools: [], traits: [], methods: [] },
  };
  code.packages = [...packages, home];
  code.classes.push(made);
  return { made, extension };
}

/** Writes the package as Tonel, and answers the call that imports it. */
export async function writeImport(
  root: string,
  { made, extension }: Import,
  initializer?: string,
): Promise<Call> {
  const { owner, method } = extension;
  const [selector, ...body] = sourceOf(method).split('\n');
  const files = {
    'package.st': `Package { #name : '${made.package}' }\n`,
    [`${made.name}.class.st`]: [
      `Class {\n\t#name : '${made.name}',\n\t#superclass : 'Object',\n\t#category : '${made.package}',\n\t#package : '${made.package}'\n}\n`,
      initializer
        ? `\n{ #category : 'private' }\n${made.name} class >> initialize [\n\t${initializer}\n]\n`
        : '',
    ].join(''),
    [`${owner.name}.extension.st`]: `Extension { #name : '${owner.name}' }\n\n{ #category : '${method.protocol}' }\n${sideName(owner, method.isClassSide)} >> ${selector} [\n${body.join('\n')}\n]\n`,
  };
  const source = path.join(root, `${made.package}-src`);
  const folder = path.join(source, made.package);
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(source, '.properties'), '{\n\t#format : #tonel\n}\n');
  for (const [name, text] of Object.entries(files)) await writeFile(path.join(folder, name), text);
  return { tool: 'import-package', args: { package: made.package, path: source, force: true } };
}
