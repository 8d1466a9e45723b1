import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import ts from 'typescript';

const RESOLUTION = { moduleResolution: ts.ModuleResolutionKind.Bundler, module: ts.ModuleKind.Preserve };

/** Our own files that a text imports, each with the place of its import. Imports of types count too. */
function importsOf(file, text = readFileSync(file, 'utf8')) {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const found = fileName.startsWith('.') && ts.resolveModuleName(fileName, file, RESOLUTION, ts.sys);
    const target = found?.resolvedModule?.resolvedFileName;
    return target ? [{ file: resolve(target), pos }] : [];
  });
}

/** An ESLint rule. The usual plug-in skips imports of types, which tie files together for a reader all the same. */
export function noImportCycle() {
  const known = new Map();

  /** The files on a way from `file` to `goal`, or nothing. */
  function pathTo(goal, file, seen) {
    if (file === goal) return [file];
    if (seen.has(file)) return undefined;
    seen.add(file);
    if (!known.has(file)) known.set(file, importsOf(file));
    for (const next of known.get(file)) {
      const rest = pathTo(goal, next.file, seen);
      if (rest) return [file, ...rest];
    }
    return undefined;
  }

  return {
    meta: { type: 'problem' },
    create: ({ filename, sourceCode, cwd, report }) => ({
      Program() {
        known.set(filename, importsOf(filename, sourceCode.text));
        const seen = new Set();
        for (const { file, pos } of known.get(filename)) {
          const cycle = pathTo(filename, file, seen)?.map((each) => relative(cwd, each));
          if (cycle)
            report({ loc: sourceCode.getLocFromIndex(pos), message: `Import cycle: ${cycle.join(' > ')}` });
        }
      },
    }),
  };
}
