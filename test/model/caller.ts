import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Random } from '../support/random';
import { CLASS_EDITS } from './class-edits';
import { classNamed, type Code, factsOf, isSound } from './code';
import { type Call, Draft, type Edit, evaluation, NothingToPick } from './edit';
import { draftImport, writeImport } from './imports';
import { compilation, compileMethods, METHOD_EDITS, write } from './method-edits';
import { PACKAGE_EDITS } from './package-edits';
import type { Answer, Stage } from './stage';

const EDITS = { ...METHOD_EDITS, ...CLASS_EDITS, ...PACKAGE_EDITS };
const EDIT_SHARES = Object.fromEntries(Object.entries(EDITS).map(([kind, [share]]) => [kind, share]));
const STEP_SHARES = {
  edit: 160,
  undo: 26,
  redo: 50,
  'tool under a short limit': 8,
  'edit and fail': 2,
  'edit and time out': 1,
  import: 1,
  'edit during a failing import': 2,
};
const SHOWN_CALLS = 40;
const KEPT_SETS = 3;

type StepKind = keyof typeof STEP_SHARES;

/** A change set that can be undone, and the code before it. */
interface Undoable {
  id: number;
  before: Code;
  turn: number;
}

interface Expectation {
  /** An error is a right answer too: with the edit left out, made, or `either`. */
  onError?: { pattern: RegExp; edit: 'absent' | 'present' | 'either' };
  seconds?: number;
}

/** Takes one step at a time on code of its own, and knows what that code must be. */
export class Caller {
  /** How many steps of each kind were answered as they should be. */
  readonly tally = new Map<string, number>();
  private readonly who: string;
  private prefix = '';
  private code: Code = { packages: [], classes: [] };
  /** What the code may be instead, after a call that got no clear answer. */
  private alternative?: Code;
  private undos: Undoable[] = [];
  private redos: Undoable[] = [];
  private calls: string[] = [];
  private numbers = 0;
  private turns = 0;

  constructor(
    private readonly stage: Stage,
    private readonly index: number,
    private readonly random: Random,
  ) {
    this.who = `Caller ${index}`;
    this.startAfresh();
  }

  async step(): Promise<void> {
    for (;;) {
      try {
        await this.take(this.random.weighted(STEP_SHARES));
        return this.stage.isInterrupted ? undefined : await this.check();
      } catch (error) {
        if (!(error instanceof NothingToPick)) throw error;
      }
    }
  }

  /** A restart keeps only the latest change sets of any one method. */
  async checkAfterRestart(event: string): Promise<void> {
    this.calls.push(`-- ${event}`);
    const isRecent = ({ turn }: Undoable) => this.turns - turn < KEPT_SETS;
    [this.undos, this.redos] = [this.undos.filter(isRecent), this.redos.filter(isRecent)];
    await this.check();
  }

  private async take(kind: StepKind): Promise<void> {
    switch (kind) {
      case 'edit': {
        const { name, call, next } = this.someEdit();
        return this.edit(name, call, next);
      }
      case 'undo':
        return this.revert(kind, this.undos, this.redos);
      case 'redo':
        return this.revert(kind, this.redos, this.undos);
      case 'tool under a short limit': {
        const { call, next } = this.someEdit();
        if (call.tool === 'evaluate') throw new NothingToPick();
        const seconds = (5 + this.random.below(200)) / 1000;
        return this.edit(kind, call, next, { seconds, onError: { pattern: /time limit/, edit: 'absent' } });
      }
      case 'edit and fail': {
        const { call, next } = this.drafted((draft) => evaluation(`${compilation(write(draft))}. 1 / 0`));
        return this.edit(kind, call, next, { onError: { pattern: /ZeroDivide/, edit: 'present' } });
      }
      case 'edit and time out': {
        const { call, next } = this.drafted((draft) =>
          evaluation(`${compilation(write(draft))}. Semaphore new wait`),
        );
        return this.edit(kind, call, next, {
          seconds: 0.2,
          onError: { pattern: /time limit/, edit: 'either' },
        });
      }
      case 'import': {
        const draft = this.draft();
        const files = draftImport(draft);
        if (!isSound(draft.code)) throw new NothingToPick();
        return this.edit(kind, await writeImport(this.stage.folder, files), draft.code);
      }
      case 'edit during a failing import':
        return this.raceWithImport(kind);
    }
  }

  /** Another caller's import replaces a method and is then rolled back, while this one edits that method. */
  private async raceWithImport(kind: string): Promise<void> {
    const imported = this.draft();
    const files = draftImport(imported);
    if (!isSound(imported.code)) throw new NothingToPick();
    const { owner, method } = files.extension;
    const { call, next } = this.drafted((draft) =>
      compileMethods([write(draft, classNamed(draft.code, owner.name), method)]),
    );
    const initializer = `(Delay forMilliseconds: 100) wait. self error: 'It fails late'`;
    const load = await writeImport(this.stage.folder, files, initializer);

    let isOver = false;
    const importing = this.send(load, `${this.who}'s rival`).finally(() => (isOver = true));
    const probe = evaluation(`Smalltalk globals includesKey: #${files.made.name}`);
    const hasBegun = async () => (await this.stage.call(probe, this.who)).text.startsWith('true');
    while (!isOver && !this.stage.isInterrupted && !(await hasBegun())) await sleep(30);
    await this.edit(kind, call, next);
    const { text } = await importing;
    if (!text.includes('It fails late') && !this.stage.isInterrupted)
      this.report('The import did not fail as it should.');
  }

  private async edit(kind: string, call: Call, next: Code, expectation?: Expectation): Promise<void> {
    const made = await this.attempt(kind, call, next, expectation);
    if (!made) return;
    this.undos.push(made);
    this.redos = [];
  }

  private async revert(kind: string, from: Undoable[], to: Undoable[]): Promise<void> {
    const last = from.pop();
    if (!last) throw new NothingToPick();
    const made = await this.attempt(kind, { tool: 'undo-changes', args: { id: last.id } }, last.before);
    if (made) to.push(made);
  }

  /** Makes the call and moves the model on by its answer. Answers how to undo it, if it changed the code. */
  private async attempt(
    kind: string,
    call: Call,
    next: Code,
    { onError, seconds }: Expectation = {},
  ): Promise<Undoable | undefined> {
    const before = this.code;
    this.turns++;
    const { text, isError } = await this.send(call, this.who, seconds);
    const isExpected = !isError || onError?.pattern.test(text);
    const id = Number(/Change set (\d+)\./.exec(text)?.[1]);
    if (!isExpected && !this.stage.isInterrupted) return this.report('The call failed.');
    this.count(
      !isExpected ? 'cut off' : isError && onError?.edit === 'absent' ? 'stopped and rolled back' : kind,
    );

    const edit = !isError ? 'present' : isExpected ? onError?.edit : 'either';
    if (edit === 'absent') return undefined;
    if (edit === 'either') {
      this.alternative = next;
      this.undos = [];
      this.redos = [];
      return undefined;
    }
    this.code = next;
    if (id) return { id, before, turn: this.turns };
    return isDeepStrictEqual(factsOf(before), factsOf(next))
      ? undefined
      : this.report('No change set was named.');
  }

  private async send(call: Call, who: string, seconds?: number): Promise<Answer> {
    const answer = await this.stage.call(call, who, seconds);
    const limit = seconds ? ` within ${seconds} s` : '';
    this.calls.push(
      `${call.tool} ${JSON.stringify(call.args)}${limit}\n  => ${JSON.stringify(answer.text.slice(0, 600))}`,
    );
    this.calls = this.calls.slice(-SHOWN_CALLS);
    return answer;
  }

  private async check(): Promise<void> {
    const facts = await this.stage.readFacts(this.prefix).catch((error: Error) => error);
    if (facts instanceof Error) {
      if (!this.stage.isInterrupted) this.report(`The code cannot be read: ${facts.message.slice(0, 1000)}`);
      return;
    }
    const allowed = [this.code, ...(this.alternative ? [this.alternative] : [])];
    const match = allowed.find((each) => isDeepStrictEqual(factsOf(each), facts));
    if (!match)
      return this.report(allowed.map((each) => difference(factsOf(each), facts)).join('\nOr else: '));
    // Whichever way an unanswered call went, it must stay that way.
    this.code = match;
    this.alternative = undefined;
  }

  private someEdit() {
    const name = this.random.weighted(EDIT_SHARES);
    return { name, ...this.drafted(EDITS[name]?.[1] ?? (() => undefined)) };
  }

  private drafted(edit: Edit): { call: Call; next: Code } {
    const draft = this.draft();
    const call = edit(draft);
    const next = draft.code;
    const isUseful = call && isSound(next) && !isDeepStrictEqual(factsOf(next), factsOf(this.code));
    if (!isUseful) throw new NothingToPick();
    return { call, next };
  }

  private draft(): Draft {
    return new Draft(this.code, this.prefix, this.random, () => ++this.numbers);
  }

  private count(kind: string): void {
    this.tally.set(kind, (this.tally.get(kind) ?? 0) + 1);
  }

  /** The image and the model have parted, so this goes on under new names. */
  private report(problem: string): undefined {
    this.stage.report(`${this.who}: ${problem}\nAfter:\n${this.calls.join('\n')}`);
    this.startAfresh();
  }

  private startAfresh(): void {
    this.prefix = `Model${this.index}v${this.stage.findings}`;
    this.code = { packages: [], classes: [] };
    this.alternative = undefined;
    [this.undos, this.redos, this.calls] = [[], [], []];
  }
}

function difference(model: string[], image: string[]): string {
  const onlyIn = (these: string[], those: string[]) => these.filter((each) => !those.includes(each));
  return [
    'The code differs.',
    ...onlyIn(model, image).map((fact) => `  model: ${fact}`),
    ...onlyIn(image, model).map((fact) => `  image: ${fact}`),
  ].join('\n');
}
