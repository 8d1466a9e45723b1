import type { Refactoring } from '../../image/protocol';
import { bareName } from '../names';

type Field = Exclude<keyof Refactoring, 'kind' | 'packages' | 'textBefore'>;

const FIELDS: Record<Refactoring['kind'], { needs: Field[]; takes?: Field[] }> = {
  'rename-method': { needs: ['className', 'selector', 'newName'], takes: ['scope'] },
  'rename-class': { needs: ['className', 'newName'] },
  'rename-variable': { needs: ['className', 'variable', 'newName'], takes: ['selector'] },
  'rename-package': { needs: ['package', 'newName'] },
  'rename-protocol': { needs: ['className', 'protocol', 'newName'] },
  'add-parameter': { needs: ['className', 'selector', 'newName'], takes: ['variable', 'source', 'scope'] },
  'remove-parameter': { needs: ['className', 'selector', 'variable'], takes: ['newName', 'scope'] },
  'extract-method': { needs: ['className', 'selector', 'source', 'newName'] },
  'inline-method': { needs: ['className', 'selector'], takes: ['source'] },
  'extract-temporary': { needs: ['className', 'selector', 'source', 'newName'] },
  'inline-temporary': { needs: ['className', 'selector', 'variable'] },
  'move-method': { needs: ['className', 'selector', 'target'], takes: ['variable', 'newName'] },
  'extract-superclass': { needs: ['className', 'newName'], takes: ['siblings'] },
  'push-up': { needs: ['className'], takes: ['selector', 'variable'] },
  'push-down': { needs: ['className'], takes: ['selector', 'variable'] },
  rewrite: { needs: ['source', 'replacement'], takes: ['className', 'selector'] },
  format: { needs: [], takes: ['className', 'selector', 'package'] },
};

export function tidy(request: Refactoring): Refactoring {
  const name = (text?: string) => (text && bareName(text)) || undefined;
  const code = (text?: string) => text?.trim().replace(/\r?\n/g, '\r') || undefined;
  const names = (list: string[] = []) => {
    const given = list.flatMap((each) => name(each) ?? []);
    return given.length > 0 ? given : undefined;
  };
  const [className, selector = request.selector] = request.className?.split('>>') ?? [];
  return {
    kind: request.kind,
    className: name(className),
    selector: name(selector),
    variable: name(request.variable),
    newName: name(request.newName),
    source: code(request.source),
    textBefore: request.textBefore,
    replacement: code(request.replacement),
    protocol: name(request.protocol),
    package: name(request.package),
    target: name(request.target),
    siblings: names(request.siblings),
    // Some models fill in every argument, and this one has no blank value.
    scope: FIELDS[request.kind].takes?.includes('scope') ? request.scope : undefined,
    packages: names(request.packages),
  };
}

export function checkFields({ kind, ...fields }: Refactoring): void {
  const { needs, takes = [] } = FIELDS[kind];
  const missing = needs.filter((field) => !fields[field]);
  const optional = takes.length > 0 ? ` It also takes ${takes.join(', ')}.` : '';
  if (missing.length > 0) throw new Error(`${kind} needs ${missing.join(', ')}.${optional}`);
  const extra = (Object.keys(fields) as (keyof typeof fields)[]).filter(
    (field) => fields[field] && ![...needs, ...takes, 'packages', 'textBefore'].includes(field),
  );
  if (extra.length > 0)
    throw new Error(`${kind} takes ${[...needs, ...takes].join(', ')}, not ${extra.join(', ')}.`);
  if (kind.startsWith('push') && !fields.selector === !fields.variable) {
    throw new Error(`${kind} needs either selector or variable.`);
  }
  if (kind === 'format' && !fields.className === !fields.package) {
    throw new Error('format needs either className or package.');
  }
  if (fields.selector && !fields.className) throw new Error('A selector needs a className.');
}
