import { describeClass, type MethodEntry } from '../code';
import { withLf } from '../common/text';
import type { Knowledge } from './knowledge';
import { nodesOf } from './source';
import type { Target } from './target';

const MAX_LINES = 20;
const MAX_CHARACTERS = 2000;
const MAX_NAMES = 8;

/** Markdown in which code and comments stay text. */
export function describeTarget(target: Target, known: Knowledge): string | undefined {
  switch (target.kind) {
    case 'local': {
      const { unit, declaration } = target;
      const isArgument = nodesOf(unit.root()).some(
        (node) => 'parameters' in node && node.parameters.includes(declaration),
      );
      return `${isArgument ? 'Argument' : 'Temporary variable'} ${code(declaration.name)}`;
    }
    case 'member':
      return `${SORTS[target.sort]} variable ${code(target.name)} of ${code(target.owner)}`;
    case 'global':
      return describeGlobal(target.name, known);
    case 'selector':
      return describeSelector(target.selector, target.receiverClass, known);
  }
}

const SORTS = { instance: 'Instance', class: 'Class', pool: 'Pool' };

export function describeGlobal(name: string, known: Knowledge): string | undefined {
  const entry = known.classNamed(name);
  if (!entry) return known.image?.isGlobal(name) ? `Global variable ${code(name)}` : undefined;
  const comment = known.commentOf(name).trim();
  return [fence(describeClass(entry), 'smalltalk'), comment && prose(comment)].filter(Boolean).join('\n\n');
}

export function describeSelector(
  selector: string,
  receiverClass: string | undefined,
  known: Knowledge,
): string | undefined {
  const all = known.methods((base) => base.implementors(selector));
  const found = receiverClass ? known.lookup(receiverClass, selector) : undefined;
  const shown = found ?? (all.length === 1 ? all[0] : undefined);
  const others = all.filter((each) => each !== shown);
  const names = others.slice(0, MAX_NAMES).map(({ className }) => code(className));
  const rest = others.length > MAX_NAMES ? ` and ${others.length - MAX_NAMES} more` : '';
  const lead = shown ? 'Also implemented' : `${code(`#${selector}`)} is implemented`;
  const parts = [
    shown && describeMethod(shown),
    names.length > 0 && `${lead} in ${names.join(', ')}${rest}.`,
  ];
  return parts.filter(Boolean).join('\n\n') || undefined;
}

function describeMethod({ className, protocol, source, place }: MethodEntry): string {
  const facts = [code(className), protocol && prose(protocol), !place && 'in the image'];
  return `${facts.filter(Boolean).join(' · ')}\n${fence(source, 'smalltalk')}`;
}

function shorten(text: string): string {
  const whole = withLf(text).trimEnd();
  const head = whole.slice(0, MAX_CHARACTERS).split('\n').slice(0, MAX_LINES).join('\n');
  return head === whole ? whole : `${head}\n…`;
}

/** More backticks than the text has in a row. */
function ticks(text: string, least: number): string {
  return '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));
}

function fence(source: string, language: string): string {
  const text = shorten(source);
  return `${ticks(text, 3)}${language}\n${text}\n${ticks(text, 3)}`;
}

const code = (text: string) => ticks(text, 1) + text.replace(/\s+/g, ' ') + ticks(text, 1);

/** Class comments are close to Markdown. Their code and emphasis are kept; links, pictures and HTML are not. */
function prose(text: string): string {
  const parts = shorten(text).split(/^\s*```.*$/m);
  const disarm = (part: string) =>
    part.replace(/\](?=[(:])|<(?=[\w/!])|^\s*#+/gm, (mark) => (mark.includes('#') ? '' : `${mark}\u200b`));
  return parts.map((part, index) => (index % 2 ? fence(part.trim(), 'smalltalk') : disarm(part))).join('\n');
}
