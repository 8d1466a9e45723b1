import { withLf } from '../../common/text';
import type { ClassState, MethodState, TonelVersion } from '../../image/protocol';
import { layoutType, patternSpanOf } from '../../language';
import type { Definition } from './definition';

/** The spelling of a file's first definition. Only a class tells version 3 from 2. */
export function versionOf(text: string): TonelVersion | undefined {
  const [, kind, fields = ''] = /^(Class|Trait|Extension|Package)\s*\{([^}]*)/m.exec(text) ?? [];
  if (/#package\s*:/.test(fields)) return '3.0';
  if (/#name\s*:\s*#/.test(fields)) return '1.0';
  return kind === 'Class' || kind === 'Trait' ? '2.0' : undefined;
}

/** A method as a Tonel file can hold it: comments before and inside the pattern go to the start of the body. */
export function splitSource(text: string): { pattern: string; body: string } {
  const source = withLf(text);
  const { start, end } = patternSpanOf(source);
  const comments = source.slice(0, end).match(/"[^"]*"/g) ?? [];
  const pattern = source.slice(start, end).replace(/\s*(?:"[^"]*"\s*)+/g, ' ');
  const rest = source.slice(end);
  const gap = /^[^ \t\n\f]/.test(rest) ? ' ' : '';
  return { pattern, body: comments.map((each) => `\n\t${each}`).join('') + gap + rest };
}

/** As Pharo's Tonel writer spells it, with LF line ends and none at the end. */
export function tonelText(definition: Definition, version: TonelVersion, { inTrait = false } = {}): string {
  switch (definition.kind) {
    case 'package':
      return `Package { #name : ${nameText(definition.state.name, version)} }`;
    case 'class':
      return commentText(definition.comment) + classText(definition.state, version);
    case 'method': {
      const { className, protocol } = definition.state;
      const owner = inTrait ? className.replace(/ class$/, ' classSide') : className;
      return `{ #category : ${nameText(protocol, version)} }\n${owner} >> ${patternAndBody(definition.state)}`;
    }
  }
}

export const extensionText = (className: string, version: TonelVersion): string =>
  `Extension { #name : ${nameText(className, version)} }`;

export const commentText = (comment: string): string =>
  comment === '' ? '' : `"\n${comment.replaceAll('"', '""')}\n"\n`;

export function patternAndBody({ source }: MethodState): string {
  const { pattern, body } = splitSource(source);
  return `${pattern} [${body}\n]`;
}

export function classText(state: ClassState, version: TonelVersion, { withCategory = true } = {}): string {
  const name = (text: string | null) => text && nameText(text, version);
  const list = (items: string[]) =>
    items.length > 0 && `[\n${items.map((each) => `\t\t${quoted(each)}`).join(',\n')}\n\t]`;
  const type = layoutType(state.layout);
  const traits = {
    traits: state.traits && quoted(state.traits),
    classTraits: state.classTraits && quoted(state.classTraits),
  };
  const shape = state.isTrait
    ? { instVars: list(state.slots), classInstVars: list(state.classSlots), ...traits }
    : {
        superclass: name(state.superclass ?? 'nil'),
        type: type !== 'normal' && name(type),
        ...traits,
        instVars: list(state.slots),
        classVars: list(state.classVariables),
        pools: list(state.pools),
        classInstVars: list(state.classSlots),
      };
  const fields = {
    name: name(state.name),
    ...shape,
    category: withCategory && name(state.tag ? `${state.package}-${state.tag}` : state.package),
    ...(version === '3.0' && { package: name(state.package), tag: name(state.tag) }),
  };
  const lines = Object.entries(fields).flatMap(([key, value]) => (value ? `\t#${key} : ${value}` : []));
  return `${state.isTrait ? 'Trait' : 'Class'} {\n${lines.join(',\n')}\n}`;
}

const quoted = (text: string) => `'${text.replace(/['\\]/g, '\\$&').replace(/\r\n?|\n/g, '\\r')}'`;

function nameText(text: string, version: TonelVersion): string {
  if (version !== '1.0') return quoted(text);
  return /^[A-Za-z0-9]+$/.test(text) ? `#${text}` : `#${quoted(text)}`;
}
