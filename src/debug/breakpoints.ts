import type { Position } from 'vscode-languageserver-textdocument';
import { SerialQueue } from '../common/serial-queue';
import { parseImageUri } from '../lsp/image-uri';
import {
  type Breakpoint,
  type ExpressionBreakpoint,
  MAX_BREAKPOINTS,
  type PlacedBreakpoint,
} from '../operations';
import { Excerpt } from './documents';
import type { Sources } from './sources';

/** From 0. Only an inline breakpoint has a character. */
export interface Wish {
  line: number;
  character?: number;
}

/** Where a breakpoint stops, or why it does not. */
export type Verdict = { id: number } & ({ position: Position; isInline: boolean } | { problem: string });

type Aim = { target: Breakpoint | ExpressionBreakpoint; excerpt?: Excerpt } | { problem: string };

interface Entry {
  wish: Wish;
  aim: Aim;
  verdict: Verdict;
}

type Place = (targets: (Breakpoint | ExpressionBreakpoint)[]) => Promise<PlacedBreakpoint[]>;

const TOO_MANY = `A session can have at most ${MAX_BREAKPOINTS} breakpoints.`;

/** The client's breakpoints, which are by document, as the session's, which are by method and all in one list. */
export class Breakpoints {
  private readonly byPath = new Map<string, Entry[]>();
  private lastId = 0;
  private readonly turns = new SerialQueue();

  constructor(
    private readonly sources: Sources,
    private readonly place: Place,
    private readonly onChange: (verdict: Verdict) => void,
  ) {}

  /** Replaces those of one document. */
  set(path: string, wishes: Wish[]): Promise<Verdict[]> {
    return this.turns.run(async () => {
      const entries: Entry[] = [];
      for (const wish of wishes) {
        entries.push({ wish, aim: await this.aim(path, wish), verdict: { id: ++this.lastId, problem: '' } });
      }
      this.byPath.set(path, entries);
      await this.send(entries);
      return entries.map(({ verdict }) => verdict);
    });
  }

  /** Checks them all against the image again, and reads again the document that was saved. */
  renew(saved?: string): Promise<void> {
    return this.turns.run(async () => {
      if (saved !== undefined) {
        for (const entry of this.byPath.get(saved) ?? []) entry.aim = await this.aim(saved, entry.wish);
      }
      if (this.byPath.size > 0) await this.send([]);
    });
  }

  private async aim(path: string, { line, character }: Wish): Promise<Aim> {
    const position = { line, character: character ?? 0 };
    const address = parseImageUri(path.startsWith('pharo-image:') ? path : '');
    if (address?.selector !== undefined) {
      return { target: { className: address.className, selector: address.selector, line: line + 1 } };
    }
    const expression = await this.sources.expressionIn(path);
    if (expression?.coversLine(line))
      return { target: { line: expression.lineOf(position) }, excerpt: expression };
    const methods = await this.sources.methodsIn(path);
    const method = methods?.find((each) => each.firstLine <= line && line <= each.lastLine);
    if (!method) {
      const problem =
        'A breakpoint must be in a method of the image or of a Tonel file, or in the debugged expression.';
      return { problem };
    }
    const { className, selector, excerpt } = method;
    const where =
      character === undefined ? { line: excerpt.lineOf(position) } : { offset: excerpt.offsetOf(position) };
    return { target: { className, selector, ifSource: excerpt.source, ...where }, excerpt };
  }

  /** Tells of each verdict that changes, but for the `fresh` ones, which the client has not seen yet. */
  private async send(fresh: Entry[]): Promise<void> {
    const entries = [...this.byPath.values()].flat();
    const targets = entries.flatMap(({ aim }) => ('target' in aim ? [aim.target] : []));
    const placed = await this.place(targets.slice(0, MAX_BREAKPOINTS));
    for (const entry of entries) {
      const before = entry.verdict;
      entry.verdict = judge(entry, 'target' in entry.aim ? placed.shift() : undefined);
      const hasChanged = JSON.stringify(before) !== JSON.stringify(entry.verdict);
      if (hasChanged && !fresh.includes(entry)) this.onChange(entry.verdict);
    }
  }
}

function judge({ aim, verdict: { id } }: Entry, placed?: PlacedBreakpoint): Verdict {
  if ('problem' in aim) return { id, problem: aim.problem };
  if (!placed) return { id, problem: TOO_MANY };
  if (placed.problem) {
    const isFileApart = 'ifSource' in aim.target && placed.problem.message.startsWith('The image has');
    return {
      id,
      problem: placed.problem.message + (isFileApart ? ' Load this file into the image first.' : ''),
    };
  }
  const { position } = (aim.excerpt ?? Excerpt.alone(placed.source)).spotOf(placed);
  return { id, position, isInline: 'offset' in aim.target };
}
