import { count } from '../../common/wording';
import type { Field, Inspection, Profile, ProfileNode } from '../../operations';
import { byteLength, clip, fit } from './limits';

const LEAST_PERCENT = 2;
const FEW_SAMPLES = 20;

export function oneLine(text: string, bytes: number): string {
  const line = text.replace(/\r\n?|\n/g, '\\n');
  return byteLength(line) <= bytes ? line : `${clip(line, bytes - 3)}...`;
}

/** A handle is given only where there is more to see. */
export function describeField({ name, text, handle, hasChildren, keyHandle }: Field, bytes = 200): string {
  const key = `${oneLine(name, bytes)}${keyHandle ? ` [handle ${keyHandle}]` : ''}`;
  return `${key} = ${oneLine(text, bytes)}${hasChildren ? ` [handle ${handle}]` : ''}`;
}

export function describeInspection(inspection: Inspection, offset: number, bytes: number): string {
  const { className, text, handle, slots, elements, elementCount } = inspection;
  const lines = [`${oneLine(text, 1000)}\n(${className}) [handle ${handle}]`];
  if (offset === 0) lines.push(...slots.map((slot) => describeField(slot)));
  const head = fit(lines.join('\n'), elements.length > 0 ? bytes >> 1 : bytes - 100, '[Slots cut.]');
  if (elements.length === 0) {
    return offset > 0
      ? `${head}\nThe offset is past the end: there are ${count(elementCount)} elements.`
      : head;
  }
  let room = bytes - byteLength(head) - 150;
  const shown = elements
    .map((each) => describeField(each))
    .filter((line) => (room -= byteLength(line) + 1) >= 0);
  const next = offset + shown.length;
  return [
    head,
    `Elements ${offset + 1}-${next} of ${count(elementCount)}:`,
    ...shown,
    ...(next < elementCount ? [`[For more, pass handle ${handle} and offset ${next}.]`] : []),
  ].join('\n');
}

export function describeProfile(profile: Profile, bytes: number): string {
  const { milliseconds, collectingMilliseconds, samples, result, tree, leaves } = profile;
  const lines = [
    `${count(milliseconds)} ms, of which ${count(collectingMilliseconds)} collecting garbage; ${count(samples)} samples.`,
    describeField(result, 100),
  ];
  if (samples < FEW_SAMPLES) lines.push('Too few samples to trust: repeat the work with timesRepeat:.');
  if (samples > 0) {
    lines.push('Own time:', ...leaves.flatMap((leaf) => branch(leaf, 1)), 'Tree:', ...branch(tree, 1));
  }
  return fit(lines.join('\n'), bytes, '[Cut.]');
}

function branch({ name, percent, children }: ProfileNode, depth: number): string[] {
  if (percent < LEAST_PERCENT) return [];
  return [
    `${' '.repeat(depth)}${percent}% ${name}`,
    ...children.flatMap((child) => branch(child, depth + 1)),
  ];
}
