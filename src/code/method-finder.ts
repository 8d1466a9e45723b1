import { byText } from '../common/text';
import type { CodeBase } from './code-base';
import { instanceSideOf, type MethodEntry } from './entries';
import { TimeSlicer } from './time-slicer';
import { isFiller, type Term, termsOf, wordsOf } from './words';

/** The words of a method, by where they stand. */
interface Words {
  selector: string[];
  className: string[];
  comment: string[];
  /** Of the protocol and the arguments. */
  setting: string[];
}

/** How much a word counts in each place. */
const PLACES: [keyof Words, number][] = [
  ['selector', 1],
  ['className', 0.8],
  ['comment', 0.6],
  ['setting', 0.4],
];
const SYNONYM = 0.8;
const ABBREVIATION = 0.7;
const MAX_TERMS = 12;
/** How many of the methods that fit best are then weighed by their use. */
const SHORTLIST = 3000;

const known = new WeakMap<MethodEntry, Words>();

/**
 * The methods that a few words describe, best first, each selector once. A method is the better the more of the
 * question's rarer words it has, the less else its selector says, and the more its selector and class are used.
 */
export async function findByWords(base: CodeBase, question: string, most: number): Promise<MethodEntry[]> {
  const terms = termsOf(question).slice(0, MAX_TERMS);
  const likeness = likenessTo(terms);
  const slicer = new TimeSlicer();
  const methods = [...base.methods()].filter(
    (each) => !isTest(each) && !each.package.startsWith('PharoMcp-Bridge'),
  );
  const frequencies = terms.map(() => 0);
  const hits: { method: MethodEntry; strengths: number[] }[] = [];
  for (const method of methods) {
    if (slicer.isDue()) await slicer.pause();
    const strengths = strengthsIn(wordsIn(method), likeness);
    if (!strengths) continue;
    hits.push({ method, strengths });
    for (const [index, strength] of strengths.entries())
      frequencies[index] = (frequencies[index] ?? 0) + strength;
  }

  const weights = frequencies.map((each) => Math.log(1 + methods.length / (each + methods.length / 200)));
  const shortlist = hits
    .map(({ method, strengths }) => {
      const covered = strengths.reduce((sum, each, index) => sum + each * (weights[index] ?? 0), 0);
      const unasked = wordsIn(method).selector.reduce(
        (sum, word) => sum + (likeness(word) ? 0 : isFiller(word) ? 0.3 : 1),
        0,
      );
      return { method, score: covered / (1 + 0.15 * unasked) };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, SHORTLIST);

  const standingOf = standingIn(base);
  const ranked = shortlist
    .map(({ method, score }) => ({ method, score: score * standingOf(method) }))
    .sort((a, b) => b.score - a.score || byText(a.method.className, b.method.className));
  const best = new Map<string, MethodEntry>();
  for (const { method } of ranked) if (!best.has(method.selector)) best.set(method.selector, method);
  return [...best.values()].slice(0, most);
}

export function isTest({ className, package: name }: MethodEntry): boolean {
  return /Tests?(-|$)/.test(name) || /Test( class)?$/.test(className);
}

export function isDeprecated({ summary, package: name }: MethodEntry): boolean {
  return name.startsWith('Deprecated') || summary.sends.some((each) => each.startsWith('deprecated:'));
}

/** The comment before a method's code, or nothing. */
export function leadingComment({ source }: MethodEntry): string {
  return /^[^"'^[.]*"([^"]*)"/.exec(source)?.[1] ?? '';
}

function wordsIn(method: MethodEntry): Words {
  let words = known.get(method);
  if (words) return words;
  const [pattern = ''] = method.source.split(/["\n]/, 1);
  const telling = (text: string) => wordsOf(text).filter((word) => !isFiller(word));
  words = {
    selector: wordsOf(method.selector),
    className: telling(instanceSideOf(method.className)),
    comment: telling(leadingComment(method).slice(0, 300)),
    setting: telling(`${method.protocol} ${pattern.replace(/[\p{L}\d_]+:/gu, '')}`),
  };
  known.set(method, words);
  return words;
}

type Likeness = (word: string) => number[] | undefined;

/** How well a word stands for each of the terms, or nothing if for none. */
function likenessTo(terms: Term[]): Likeness {
  const seen = new Map<string, number[] | null>();
  const between = (word: string, term: Term) => {
    if (word === term.word || term.compounds.includes(word)) return 1;
    if (term.synonyms.includes(word)) return SYNONYM;
    const [short, long] = word.length < term.word.length ? [word, term.word] : [term.word, word];
    return short.length >= 3 && long.startsWith(short) && !isFiller(short) ? ABBREVIATION : 0;
  };
  return (word) => {
    let values = seen.get(word);
    if (values === undefined) {
      values = terms.map((term) => between(word, term));
      seen.set(word, (values = values.some(Boolean) ? values : null));
    }
    return values ?? undefined;
  };
}

/** For each term, the best that the method has for it. */
function strengthsIn(words: Words, likeness: Likeness): number[] | undefined {
  let strengths: number[] | undefined;
  for (const [place, weight] of PLACES) {
    for (const word of words[place]) {
      const values = likeness(word);
      if (values) strengths = values.map((each, index) => Math.max(each * weight, strengths?.[index] ?? 0));
    }
  }
  return strengths;
}

/** A factor for how likely a method is to be wanted at all. Use counts by package, so that one project's habits do not. */
function standingIn(base: CodeBase): (method: MethodEntry) => number {
  const reach = (methods: MethodEntry[]) =>
    Math.min(Math.log2(1 + new Set(methods.map((each) => each.package)).size) / 6, 1);
  const classes = new Map<string, number>();
  const selectors = new Map<string, number>();
  const classReach = (name: string): number => {
    if (!classes.has(name)) {
      // Files can declare a circle of superclasses.
      classes.set(name, 0);
      classes.set(name, Math.max(reach(base.references(name)), ...base.subclassesOf(name).map(classReach)));
    }
    return classes.get(name) ?? 0;
  };
  return (method) => {
    const { selector, protocol } = method;
    if (!selectors.has(selector)) selectors.set(selector, reach(base.senders(selector)));
    const ofClass =
      base.origin === 'image' && method.isOwn ? 1 : classReach(instanceSideOf(method.className));
    const isInternal = /private/.test(protocol) || /^(basic|prim|private)/.test(selector);
    return (
      (0.5 + ofClass) *
      (1 + 0.7 * (selectors.get(selector) ?? 0)) *
      (isDeprecated(method) ? 0.6 : 1) *
      (isInternal ? 0.8 : 1)
    );
  };
}
