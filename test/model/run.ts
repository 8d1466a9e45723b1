import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../support/random';
import { EXPOSED_TO_SIGNALS, underSignals } from '../support/signals';
import { until } from '../support/until';
import { Caller } from './caller';
import { evaluation } from './edit';
import { Stage } from './stage';

const MOST_FINDINGS = 12;
/** In every so many kills, the bridge is stopped once, and the image saved without it. */
const KILLS_PER_STOP = 20;

export interface Sizes {
  seed: number;
  callers: number;
  steps: number;
  kills: number;
}

export interface Observer {
  onFinding(finding: string): void;
  onProgress?(line: string): void;
}

/** Runs the test on a copy of the image, and answers how often each kind of step and event took place. */
export async function runModel(sizes: Sizes, observer: Observer): Promise<Record<string, number>> {
  const stage = await Stage.open((finding) => observer.onFinding(finding));
  const run = new Run(stage, sizes, (line) => observer.onProgress?.(line));
  try {
    await run.all();
  } catch (error) {
    stage.report(`The run ended early. ${(error as Error).message}`);
  } finally {
    await stage.close();
  }
  return run.tally();
}

/** Rounds in which all callers take steps at once. Each ends with the end of the VM, and a check of all code. */
class Run {
  private readonly random: Random;
  private readonly callers: Caller[];
  private readonly events = new Map<string, number>();
  private steps = 0;
  private restartMilliseconds = 500;

  constructor(
    private readonly stage: Stage,
    private readonly sizes: Sizes,
    private readonly log: (line: string) => void,
  ) {
    this.random = new Random(`${sizes.seed}`);
    this.callers = Array.from(
      { length: sizes.callers },
      (_, index) => new Caller(stage, index, new Random(`${sizes.seed} caller ${index}`)),
    );
  }

  async all(): Promise<void> {
    const { random, sizes, stage } = this;
    for (let kill = 0; kill < sizes.kills && stage.findings < MOST_FINDINGS; kill++) {
      const share = Math.ceil((sizes.steps - this.steps) / (sizes.kills - kill + 1));
      const sinceStop = kill % KILLS_PER_STOP;
      if (sinceStop === 0) await this.endQuietly(share / 2, 'bridge stop and save');
      if (sinceStop === 1) await this.playUnderSignals(share);
      if (sinceStop === 10) await this.endQuietly(share / 2, random.pick(['bridge stop', 'restart-image']));
      // What a saved image kept of its old run would show only in the kills before the next save.
      await this.kill(1 + random.below(2 * Math.max(share, 1)), sinceStop > 1 && random.oneIn(2));
      if (kill % 5 === 4) this.log(`${kill + 1} kills, ${this.steps} steps, ${stage.findings} findings`);
    }
    await this.play(sizes.steps - this.steps);
  }

  tally(): Record<string, number> {
    const sums: Record<string, number> = { steps: this.steps };
    for (const [kind, count] of [this.events, ...this.callers.map((each) => each.tally)].flatMap((map) => [
      ...map,
    ])) {
      sums[kind] = (sums[kind] ?? 0) + count;
    }
    return sums;
  }

  /** The callers go on until `steps` more have begun. With `finish`, they go on until that is done. */
  private async play(steps: number, finish?: () => Promise<void>): Promise<void> {
    const { stage } = this;
    const end = this.steps + steps;
    const { pid } = stage.image;
    const goesOn = () =>
      !stage.isInterrupted && stage.findings < MOST_FINDINGS && (finish !== undefined || this.steps < end);
    const playing = this.callers.map(async (caller) => {
      while (goesOn()) {
        this.steps++;
        await caller.step();
      }
    });
    const finishing = async () => {
      await until(() => this.steps >= end || !goesOn(), Infinity);
      if (stage.image.pid !== pid) throw new Error('The VM ended by itself.');
      await finish?.();
    };
    const all = [...playing, finishing()];
    await Promise.all(all).catch(async (error: unknown) => {
      stage.isInterrupted = true;
      await Promise.allSettled(all);
      throw error;
    });
  }

  /** The callers' own work seldom meets a signal at the instruction that matters, so one more call seeks that. */
  private async playUnderSignals(steps: number): Promise<void> {
    const { stage } = this;
    const { pid } = stage.image;
    if (process.platform !== 'linux' || pid === undefined) return;
    await Promise.all([this.play(steps), underSignals(pid, stage.run(evaluation(EXPOSED_TO_SIGNALS)))]);
    if (stage.image.pid !== pid) throw new Error('The VM ended by itself.');
    this.count('storm of signals');
  }

  /** Pharo writes over the only copy of the image, so no kill falls in a save. */
  private async kill(steps: number, saves: boolean): Promise<void> {
    const { random, stage } = this;
    const afterSave = saves ? random.below(Math.ceil(steps / 2)) : 0;
    await this.play(steps - afterSave, async () => {
      if (saves) {
        await stage.run({ tool: 'save-image', args: {} });
        this.count('save');
        const end = this.steps + afterSave;
        await until(() => this.steps >= end || stage.findings >= MOST_FINDINGS, Infinity);
      }
      await sleep(random.below(40));
      stage.isInterrupted = true;
      const { pid } = stage.image;
      if (pid === undefined) throw new Error('The VM ended by itself.');
      process.kill(pid, 'SIGKILL');
      this.count('kill');
      if (!(await until(() => stage.image.pid !== pid, 120))) throw new Error('The kill went unnoticed.');
    });
    const isKilledAgain = random.oneIn(8) && (await this.killWhileComingBack());
    await this.comeBack(isKilledAgain ? 'kill, and another on the way back' : 'kill');
  }

  private async killWhileComingBack(): Promise<boolean> {
    const { stage } = this;
    const call = stage.call(evaluation('0'), 'Stage');
    await sleep(this.random.below(this.restartMilliseconds));
    const vm = await stage.findVm();
    const isInTime = vm !== undefined && stage.image.state.kind === 'starting';
    if (isInTime) {
      process.kill(vm, 'SIGKILL');
      this.count('kill on the way back');
    }
    await call;
    return isInTime;
  }

  private async endQuietly(steps: number, event: 'bridge stop' | 'bridge stop and save' | 'restart-image') {
    const { stage } = this;
    await this.play(steps);
    const { pid } = stage.image;
    if (event === 'restart-image') await stage.run({ tool: event, args: {} });
    else {
      const end = event === 'bridge stop' ? 'Smalltalk exit: 0' : 'Smalltalk snapshot: true andQuit: true';
      await stage.run(evaluation(`[ (Delay forMilliseconds: 50) wait. PharoMcpBridge stop. ${end} ] fork`));
      if (!(await until(() => stage.image.pid !== pid, 120))) throw new Error('The image did not quit.');
    }
    this.count(event);
    await this.comeBack(event);
  }

  private async comeBack(event: string): Promise<void> {
    const { stage } = this;
    const start = Date.now();
    const news = await stage.run(evaluation('0'));
    this.restartMilliseconds = Math.max(Date.now() - start, 300);
    stage.isInterrupted = false;
    for (const caller of this.callers) await caller.checkAfterRestart(`${event}: ${news.slice(0, 1000)}`);
  }

  private count(event: string): void {
    this.events.set(event, (this.events.get(event) ?? 0) + 1);
  }
}
