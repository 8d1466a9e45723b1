import { basename, dirname } from 'node:path';
import { readCodeFile } from '../language';
import type { CodeBase } from './code-base';
import {
  type ClassEntry,
  type CommentEntry,
  extendingPackage,
  instanceSideOf,
  type MethodEntry,
} from './entries';

/** What one file adds to a `CodeBase`. */
export interface FileEntries {
  packages: string[];
  classes: ClassEntry[];
  comments: CommentEntry[];
  methods: MethodEntry[];
  /** The first fault in a file of declarations. */
  problem?: string;
}

export function readEntries(path: string, text: string): FileEntries {
  const file = readCodeFile(path, text);
  const packageOf = (className: string, protocol: string) =>
    (file.format === 'chunk' ? extendingPackage(protocol, file.packages) : undefined) ??
    file.classes.find((each) => each.name === instanceSideOf(className))?.package ??
    (file.format === 'tonel' ? basename(dirname(path)) : file.packages[0]) ??
    extendingPackage(protocol, []) ??
    '';
  const [problem] = file.format === 'script' ? [] : file.problems;
  return {
    packages: file.packages,
    classes: file.classes.map(({ span, nameSpan, ...definition }) => ({
      ...definition,
      place: { path, span, nameSpan },
    })),
    comments: file.comments.map(({ className, text }) => ({ className, text })),
    methods: file.methods.map(({ className, selector, protocol, source, summary, span, patternSpan }) => ({
      className,
      selector,
      protocol,
      package: packageOf(className, protocol),
      source,
      summary,
      isOwn: true,
      place: { path, span, nameSpan: patternSpan },
    })),
    problem:
      problem && `line ${text.slice(0, problem.span.start).split(/\r\n?|\n/).length}: ${problem.message}`,
  };
}

export function updateWith(base: CodeBase, entries: FileEntries, step: 1 | -1): void {
  for (const name of entries.packages) base.updatePackage(name, step);
  for (const entry of entries.classes) base.updateClass(entry, step);
  for (const entry of entries.comments) base.updateComment(entry, step);
  if (step < 0) base.removeMethods(entries.methods);
  else for (const entry of entries.methods) base.updateMethod(entry, 1);
}
