import { cp } from 'node:fs/promises';
import path from 'node:path';
import type { Refactoring } from '../../src/image/protocol';
import { applyRefactoring, describeDiff, refactor, undoChanges } from '../../src/operations';
import { type Client, createClient } from '../../test/support/live';
import { copyImage } from '../../test/support/pharo';
import { Random } from '../../test/support/random';
import { Chooser, SHARES } from './choices';

export type Tally = Record<
  Refactoring['kind'],
  { green: number; warned: number; refused: number; violations: number }
>;

interface Options {
  /** How many refactorings must have been applied without a warning, and tested. */
  count: number;
  seed: string;
  verbose: boolean;
}

const CONTEXT = { who: 'refactorings' };
const TRIES_PER_STEP = 20;

/** The packages that were loaded into the image, but for baselines. */
const PACKAGES = `(Smalltalk at: #ProjectPackages)`;

/** Answers how many tests passed, and the first that did not. */
const RUN_TESTS = `| result |
  result := TestResult new.
  (${PACKAGES} flatCollect: [ :each | each definedClasses ] as: Array) do: [ :class |
    ((class inheritsFrom: TestCase) and: [ class isAbstract not ]) ifTrue: [ class suite run: result ] ].
  { result passedCount } , ((result failures asArray , result errors asArray) collect: [ :each | each printString ]) sorted`;

/** A checksum of all the code. */
const DIGEST = `| lines methods |
  methods := ${PACKAGES} flatCollect: [ :each | each methods ] as: Array.
  lines := (methods collect: [ :each | each printString , each package name , each protocolName , each sourceCode ])
    , (${PACKAGES} flatCollect: [ :package | package definedClasses collect: [ :each | each definitionString , each classSide definitionString ] ] as: Array).
  lines inject: 0 into: [ :sum :each | sum + each hash ]`;

const UNDECLARED = `((${PACKAGES} flatCollect: [ :each | each methods ] as: Array)
  select: [ :each | PharoMcpPlatform usesUndeclared: each ]) size`;

/** Works on a linked copy of the project. One refactoring in four is undone, and later ones build on the rest. */
export async function refactorProject(folder: string, options: Options, tally: Tally): Promise<void> {
  const copy = await copyImage();
  const workspace = path.join(path.dirname(copy.image), 'project');
  await cp(folder, workspace, { recursive: true, filter: (file) => path.basename(file) !== '.git' });
  const client = createClient(copy, {}, [workspace]);
  try {
    await client.image.launch(copy);
    await new Walk(client, path.basename(folder), options, tally).run();
  } finally {
    await client.image.dispose();
    client.code.dispose();
    await copy.remove();
  }
}

class Walk {
  private readonly random: Random;
  private readonly chooser: Chooser;
  private health = '';
  private green = 0;

  constructor(
    private readonly client: Client,
    private readonly name: string,
    private readonly options: Options,
    private readonly tally: Tally,
  ) {
    this.random = new Random(`${name} ${options.seed}`);
    this.chooser = new Chooser(this.random);
  }

  async run(): Promise<void> {
    const started = Date.now();
    await this.load();
    for (let tries = 0; this.green < this.options.count; tries++) {
      if (tries > TRIES_PER_STEP * this.options.count)
        throw new Error(`Too few refactorings apply to ${this.name}.`);
      await this.step();
    }
    const { text } = await this.client.call('project-status');
    if (!text.includes('the same as the image'))
      throw new Error(`The files did not follow the image: ${text}`);
    console.log(
      `${this.name}: ${this.green} refactorings in ${Math.round((Date.now() - started) / 1000)} s.`,
    );
  }

  private async load(): Promise<void> {
    const { client } = this;
    await client.print('Smalltalk at: #ProjectPackages put: PharoMcpPlatform packages asArray. nil');
    const loaded = await client.call('load-project');
    if (loaded.isError) throw new Error(loaded.text);
    await client.print(`Smalltalk at: #ProjectPackages put: (PharoMcpPlatform packages asArray reject: [ :each |
      (${PACKAGES} includes: each) or: [ each name beginsWith: 'BaselineOf' ] ]). nil`);
    const tests = await client.print(RUN_TESTS);
    if (!/^#\([1-9]\d*\)$/.test(tests))
      throw new Error(`The tests of ${this.name} are not green to begin with: ${tests}`);
    console.log(`${this.name}: ${tests.slice(2, -1)} tests pass.`);
    this.health = await this.checkHealth();
  }

  private async checkHealth(): Promise<string> {
    const failed = (error: Error) => error.message.slice(0, 500);
    return `passed ${await this.client.print(RUN_TESTS).catch(failed)}, undeclared ${await this.client.print(UNDECLARED)}`;
  }

  private async step(): Promise<void> {
    const { client } = this;
    const packages = await client.print(`' ' join: (${PACKAGES} collect: [ :each | each name ])`);
    const base = await client.code.image();
    if (!base) throw new Error('The image is gone.');
    this.chooser.look(base, packages.slice(1, -1).split(' '));
    const kind = this.random.weighted(SHARES);
    const choice = this.chooser.choose(kind);
    if (!choice) return;
    const said = [JSON.stringify({ kind, ...choice, textBefore: undefined })];
    const verdict = await this.attempt({ kind, ...choice }, said);
    if (!verdict) return;
    this.tally[kind][verdict]++;
    if (verdict === 'green') this.green++;
    if (verdict === 'violations')
      console.error(`\nVIOLATION in ${this.name}: ${said.join('\n').slice(0, 6000)}\n`);
    else if (this.options.verbose) console.log(`${verdict} ${said.join('\n').slice(0, 1500)}`);
  }

  /** Answers nothing if there is nothing to change. */
  private async attempt(refactoring: Refactoring, said: string[]) {
    const { client } = this;
    const undoes = this.random.oneIn(4);
    const digest = undoes ? await client.print(DIGEST) : undefined;
    const planned = await refactor(client, { ...refactoring, apply: true }, CONTEXT);
    if (planned.failure) {
      const { kind, message, stack = [] } = planned.failure;
      said.push(message, ...stack);
      return kind === 'refused' && !message.includes('would not compile') ? 'refused' : 'violations';
    }
    const { changes, warnings, token } = planned.value;
    if (changes.length === 0) return undefined;
    said.push(...warnings, ...describeDiff(changes));
    if (token && !undoes) return 'warned';

    const applied = token ? await applyRefactoring(client, token, CONTEXT) : planned;
    if (applied.failure || !applied.changeSet) {
      said.unshift(`It was not applied: ${JSON.stringify(applied.failure)}`);
      return 'violations';
    }
    const health = warnings.length > 0 ? this.health : await this.checkHealth();
    if (health !== this.health) said.unshift(`Afterwards ${health.slice(0, 500)}; before ${this.health}.`);
    else if (!undoes) return 'green';

    await undoChanges(client, applied.changeSet.id, CONTEXT);
    const isBack = digest === undefined || (await client.print(DIGEST)) === digest;
    if (!isBack || (await this.checkHealth()) !== this.health) {
      throw new Error(`An undo did not bring ${this.name} back: ${said.join('\n').slice(0, 6000)}`);
    }
    return health !== this.health ? 'violations' : warnings.length > 0 ? 'warned' : 'green';
  }
}
