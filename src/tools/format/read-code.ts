import { asComment } from '../../common/notation';
import { oneLine } from '../../common/text';
import { counted } from '../../common/wording';
import type { MethodEntry, OutlinedClass, Reading, Sourced } from '../../operations';
import { sourced, wrap } from './browsing';
import { byteLength, clip, DEFAULT_BYTES, fit, page } from './limits';

export const MIN_PAGE_BYTES = 4000;
/** A longer method or comment may be cut between pages. It is small enough for the smallest page. */
const MAX_PART_BYTES = 2000;

export function readingPage(
  answer: Sourced<{ readings: Reading[]; problems: string[] }>,
  offset = 0,
  maxBytes = DEFAULT_BYTES,
): string {
  const { readings, problems } = answer.value;
  const parts = readings.flatMap(partsOf).flatMap(split);
  const notes = fit(sourced(offset === 0 ? problems.join('\n') : '', answer), 1500, '[Cut.]');
  const rest = parts.slice(offset).reduce((sum, part) => sum + byteLength(part) + 1, 0);
  const orElse = ` Add maxBytes ${Math.min(Math.ceil(rest / 1000 + 2) * 1000, 1_000_000)} to get it in one.`;
  return page(notes, parts, offset, String, { bytes: maxBytes, unit: 'Parts', orElse }).trimStart();
}

function partsOf(reading: Reading): string[] {
  switch (reading.kind) {
    case 'methods':
      return reading.methods.map((method) => `\n${methodText(method)}`);
    case 'class': {
      const { name, definition = asComment(`${name} is only extended here.`), comment, methods } = reading;
      const head = [
        reading.isAlsoPackage && asComment(`For the package of this name, ask for: package ${name}`),
        definition,
        comment.trim() && `"${comment.trim()}"`,
      ];
      return [
        `\n${head.filter(Boolean).join('\n')}`,
        ...methods.map((method, index) => {
          const { className, protocol } = methods[index - 1] ?? {};
          const isFirst = className !== method.className || protocol !== method.protocol;
          return `${isFirst ? `\n${asComment(`Protocol ${method.protocol}`)}\n` : ''}${methodText(method)}`;
        }),
      ];
    }
    case 'package': {
      const { name, classes, extensions } = reading;
      const methods = classes.reduce((sum, each) => sum + each.methods.length, extensions.length);
      const size = `${classes.length} ${classes.length === 1 ? 'class' : 'classes'}, ${counted(methods, 'method')}`;
      return [
        `\nPackage ${name}: ${size}`,
        ...classes.map(outlineText),
        ...(extensions.length > 0 ? [['Extensions', ...selectorLines(extensions)].join('\n')] : []),
      ];
    }
  }
}

/** The source is as it stands, so that a part of it can be given to `compile-methods`. */
const methodText = ({ className, source }: MethodEntry) => `${className} >> ${source.trim()}`;

function outlineText({ name, superclass, slots, comment, methods }: OutlinedClass): string {
  const [sentence = ''] = comment.trim().split(/(?<=\.)\s|\n\s*\n/);
  const head = [
    `${superclass ?? 'Trait'} << #${name}`,
    slots.length > 0 && `{ ${slots.join('. ')} }`,
    sentence && `"${oneLine(sentence, 160)}"`,
  ];
  return [head.filter(Boolean).join(' '), ...selectorLines(methods)].join('\n');
}

function selectorLines(methods: MethodEntry[]): string[] {
  return [...new Set(methods.map((each) => each.className))].flatMap((side) =>
    wrap(`  ${side}`, methods.flatMap((each) => (each.className === side ? each.selector : [])).sort()),
  );
}

/** Cuts between lines, and within a line only if that alone is too long. */
function split(text: string): string[] {
  const parts: string[] = [];
  let rest = text;
  for (let head = clip(rest, MAX_PART_BYTES); head.length < rest.length; head = clip(rest, MAX_PART_BYTES)) {
    const end = head.lastIndexOf('\n');
    parts.push(end > 0 ? head.slice(0, end) : head);
    rest = rest.slice(end > 0 ? end + 1 : head.length);
  }
  return [...parts, rest];
}
