/** Words that say nothing about what a method does. */
const FILLERS = new Set(
  `a an the of to in on at by for from with into as and or is are be it its that this these those which whose how what
  do does i me my you we if whether when than then there another other given some one has have get answer return
  receiver self method can will should would use using over check even`.split(/\s+/),
);

const stems = new Map<string, string>();

const splitWords = (text: string): string[] => text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+/gu) ?? [];

/** The stems of the words in prose or in a camel-case name. */
export function wordsOf(text: string): string[] {
  return splitWords(text).map((word) => {
    let stem = stems.get(word);
    if (stem === undefined) stems.set(word, (stem = stemOf(word.toLowerCase())));
    return stem;
  });
}

export const isFiller = (stem: string): boolean => FILLERS.has(stem);

/** Rough, but the same for `copy`, `copies` and `copied`, or for `trim` and `trimmed`. */
function stemOf(word: string): string {
  if (FILLERS.has(word)) return word;
  return word
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<=..[^su])s$/, '')
    .replace(/(?<=[aeiouy].*[^e])(?<=...)(ing|ed)$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/(?<=..)([^aeiou])\1$/, '$1');
}

/** What programmers of other languages say, and the words that Pharo's selectors and classes have for it. */
const VOCABULARY = `
  add append push insert: add
  array list sequence vector: collection sequenceable array
  argument parameter: argument
  biggest greatest highest largest maximum: max
  break divide separate tokenize: split
  bytes binary: byte
  call invoke send: perform value
  character letter char: character
  chunk batch partition: group
  clone duplicate: copy
  concatenate combine: join
  condition predicate criterion test match: satisfy block
  contain exist member has: include
  common shared both: intersection
  convert parse cast turn: as
  count many frequency occur: count occurrences
  create make build construct: new create
  default missing fallback: absent
  delete drop erase discard: remove without
  dictionary hashmap table: dictionary
  directory folder: directory
  distinct unique: duplicates
  element item: element each
  end suffix: end last
  error exception fail failure: error exception curtailed
  evaluate execute run: value run
  except excluding: but without
  filter keep: select reject
  finally cleanup: ensure
  find search look locate first: detect find
  fold reduce accumulate: inject reduce fold
  format display show: print
  iterate loop enumerate each: do
  length: size
  lowest least minimum smallest: min
  map transform: collect
  measure duration long elapsed: time
  number integer float: number
  position offset: index
  power exponent: raised
  random: random shuffled
  range: between interval
  replace substitute: replace
  sort order: sort
  start prefix begin: begins first
  store set save: put
  string text: string substring
  strip whitespace: trim
  thread process background asynchronous: fork process
  understand implement: responds
  wait sleep pause: delay wait`;

const synonyms = new Map<string, string[]>();

/** One thing that a question asks for, and the other ways to say it. */
export interface Term {
  word: string;
  synonyms: string[];
  /** What it makes with its neighbours, such as `uppercase` or `gcd`. */
  compounds: string[];
}

export function termsOf(question: string): Term[] {
  if (synonyms.size === 0) {
    for (const [theirs = '', ours = ''] of VOCABULARY.split('\n').map((line) => line.split(':'))) {
      for (const word of wordsOf(theirs))
        synonyms.set(word, [...(synonyms.get(word) ?? []), ...wordsOf(ours)]);
    }
  }
  const written = splitWords(question).map((each) => each.toLowerCase());
  const terms = new Map<string, Term>();
  for (const [at, each] of written.entries()) {
    if (FILLERS.has(each)) continue;
    const pairs = [at - 1, at]
      .map((from) => written.slice(Math.max(from, 0), from + 2))
      .filter((run) => run.length === 2);
    const triples = [at - 2, at - 1, at]
      .map((from) => written.slice(Math.max(from, 0), from + 3))
      .filter((run) => run.length === 3 && !run.some((part) => FILLERS.has(part)));
    const compounds = [
      ...pairs.map((run) => stemOf(run.join(''))),
      ...triples.map((run) => run.map((part) => part[0]).join('')),
    ];
    const word = stemOf(each);
    terms.set(word, { word, synonyms: synonyms.get(word) ?? [], compounds });
  }
  return [...terms.values()];
}
