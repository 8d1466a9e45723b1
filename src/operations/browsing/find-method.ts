import {
  type CodeBase,
  findByWords,
  isDeprecated,
  isTest,
  leadingComment,
  type MethodEntry,
  sendingLine,
} from '../../code';
import { byText } from '../../common/text';
import type { Example, ExampleMatch } from '../../image/protocol';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { askCode, type Sourced } from './queries';

const MAX_HITS = 10;
const EXAMPLE_SECONDS = 120;

export interface MethodHit {
  className: string;
  selector: string;
  comment: string;
  isDeprecated: boolean;
  senders: number;
  /** A sender, and its line. */
  use?: { method: MethodEntry; line: string };
}

/** The methods that a few words describe, best first, each selector once. */
export async function findMethodByWords(backend: Backend, words: string): Promise<Sourced<MethodHit[]>> {
  const { value: base, ...origin } = await askCode(backend, (base) => base);
  const methods = await findByWords(base, words, MAX_HITS);
  return { ...origin, value: methods.map((method) => hitFor(base, method, method)) };
}

export interface ExampleSearch {
  /** Exact matches first, and among them those that are sent most. */
  hits: (MethodHit & ExampleMatch)[];
  tried: number;
  /** How many sends were given up, as they ran long or reached outside the image. */
  untried: number;
}

/** The methods that turn an example's receiver and arguments into its result. They run in `copy`, which they may spoil. */
export async function findMethodByExample(
  backend: Backend,
  copy: Backend,
  example: Example,
  context: CallContext,
): Promise<ExampleSearch> {
  const asked = copy.image.request('findByExample', example, { ...context, seconds: EXAMPLE_SECONDS });
  const [outcome, { value: base }] = await Promise.all([asked, askCode(backend, (base) => base)]);
  const { matches, ...counts } = valueOf(outcome);
  const isReordered = ({ order }: ExampleMatch) => Number(order.some((place, index) => place !== index));
  const hits = matches
    .map((match) => ({ ...match, ...hitFor(base, match, base.lookup(match.className, match.selector)) }))
    .sort(
      (a, b) =>
        Number(b.isExact) - Number(a.isExact) ||
        isReordered(a) - isReordered(b) ||
        b.senders - a.senders ||
        byText(a.selector, b.selector),
    );
  return { hits, ...counts };
}

function hitFor(
  base: CodeBase,
  { className, selector }: { className: string; selector: string },
  method: MethodEntry | undefined,
): MethodHit {
  const user = bestSender(base, selector);
  return {
    className,
    selector,
    comment: method ? leadingComment(method) : '',
    isDeprecated: method !== undefined && isDeprecated(method),
    senders: base.senderCount(selector),
    use: user && { method: user, line: sendingLine(user, selector) },
  };
}

/** A short one that really sends it: the user's own if there is one, and a test only if there is nothing else. */
function bestSender(base: CodeBase, selector: string): MethodEntry | undefined {
  const costOf = (each: MethodEntry) =>
    Math.min(each.source.length, 999) +
    1000 *
      (Number(!each.isOwn) +
        2 * Number(isTest(each)) +
        4 * Number(each.selector === selector || isDeprecated(each)));
  let [best, lowest]: [MethodEntry | undefined, number] = [undefined, Infinity];
  for (const each of base.senders(selector)) {
    const cost = each.summary.sends.includes(selector) ? costOf(each) : Infinity;
    if (cost < lowest) [best, lowest] = [each, cost];
  }
  return best;
}
