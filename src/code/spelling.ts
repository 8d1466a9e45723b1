import { distance } from 'fastest-levenshtein';

/** Up to three real names that are nearest to a misspelled one, by the rules of `PharoMcpSpelling`. */
export function nearestNames(word: string, names: Iterable<string>): string[] {
  if (word.length > 200) return [];
  const wanted = word.toLowerCase();
  const tolerance = Math.min(Math.max(Math.floor(word.length / 3), 1), 4);
  const swaps = new Set(
    Array.from(
      { length: word.length - 1 },
      (_, at) => wanted.slice(0, at) + wanted.charAt(at + 1) + wanted.charAt(at) + wanted.slice(at + 2),
    ),
  );
  const scores = new Map<string, number>();
  for (const name of names) {
    const lower = name.toLowerCase();
    const edits = Math.abs(name.length - word.length) > tolerance ? Infinity : distance(wanted, lower);
    const score = swaps.has(lower) ? Math.min(edits, 1) : edits;
    if (score <= tolerance) scores.set(name, score);
    else if (word.length > 3 && lower.includes(wanted))
      scores.set(name, tolerance + name.length / word.length);
  }
  const ranked = [...scores].sort(([a, first], [b, second]) => first - second || (a < b ? -1 : 1));
  const best = ranked[0]?.[1] ?? 0;
  return ranked
    .filter(([, score]) => score <= best + 1)
    .slice(0, 3)
    .map(([name]) => name);
}
