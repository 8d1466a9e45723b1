import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, createClient, quote } from '../../../test/support/live';
import { copyImage, type ImageCopy } from '../../../test/support/pharo';
import { until } from '../../../test/support/until';
import { Random } from '../../../test/support/random';
import {
  classesIn,
  classOf,
  type Code,
  codeOf,
  type Definition,
  describeDifference,
  differingKeys,
  Names,
  parseDefinitions,
  PRINT_IMAGE,
  printFiles,
  taking,
} from './code';
import { FileEditor } from './files';
import { Clone } from './git';
import { chooseImageEdit } from './image-edits';

/** Each restart replays all since the last save, so saving now and then keeps the run short. */
const KILLS_PER_SAVE = 3;
const SHOWN_STEPS = 25;

/**
 * Works on a linked project at random, and answers how often it did what. Each round edits the files, the image
 * or both, and works out the code that must result. It throws unless Pharo finds just that code on both sides.
 */
export async function walkLink(
  seed: number,
  rounds: number,
  onRound?: (round: number) => void,
): Promise<Record<string, number>> {
  const copy = await copyImage();
  const walk = new Walk(copy, seed);
  try {
    await walk.start();
    for (let round = 1; round <= rounds; round++) {
      await walk.round(round);
      onRound?.(round);
    }
    return walk.counts;
  } catch (error) {
    const steps = walk.steps.slice(-SHOWN_STEPS).join('\n');
    throw new Error(`Seed ${seed}, after:\n${steps}\n\n${(error as Error).message}`, { cause: error });
  } finally {
    await walk.close();
    await copy.remove();
  }
}

class Walk {
  private readonly client: Client;
  readonly steps: string[] = [];
  readonly counts: Record<string, number> = {};
  private readonly workspace: string;
  private readonly random: Random;
  private readonly names = new Names();
  private readonly files: FileEditor;
  private readonly clone: Clone;
  /** What both sides held at the end of the last round. */
  private code: Code = new Map();
  /** Whether the image was shown a half-merged clone in this round. */
  private hadMarkers = false;
  private killsSinceSave = 0;
  private person?: { client: Client; pid?: number };

  constructor(
    private readonly copy: ImageCopy,
    seed: number,
  ) {
    this.workspace = path.join(path.dirname(copy.image), 'project');
    this.client = createClient(copy, {}, [this.workspace]);
    this.random = new Random(`link ${seed}`);
    this.files = new FileEditor(path.join(this.workspace, 'src'), this.random, this.names);
    this.clone = new Clone(this.workspace, this.random);
  }

  async start(): Promise<void> {
    await mkdir(this.workspace);
    this.files.create();
    this.clone.create();
    await this.client.image.launch(this.copy);
    await this.call('save-image');
    await this.call('load-project');
    await this.expect(codeOf(await this.readFiles()));
  }

  async close(): Promise<void> {
    await this.person?.client.image.dispose();
    await this.client.image.dispose();
    this.client.code.dispose();
  }

  async round(number: number): Promise<void> {
    this.steps.push(`Round ${number}`);
    const before = this.code;
    this.hadMarkers = false;
    const [inFiles, inImage] = this.random.pick([
      [true, 'nothing'],
      [true, 'nothing'],
      [true, 'tool'],
      [true, 'tool'],
      [false, 'tool'],
      [true, 'browser'],
      [true, 'browser'],
      [false, 'browser'],
      [true, 'cut off'],
      [true, 'broken'],
    ] as const);
    if (inFiles) await this.changeFiles(inImage === 'nothing');
    const files = codeOf(await this.readFiles());
    const wasKilled = await this.sometimesKill();

    if (inImage === 'browser') return this.editInBrowser(before, files);
    if (inImage === 'cut off') return this.killDuringEdit(files);
    if (inImage === 'broken') return this.breakAndMend(files);
    const edit = inImage === 'tool' ? chooseImageEdit(files, this.random, this.names) : undefined;
    if (edit) await this.call(edit.tool, edit.args);
    const isLastKill = await this.sometimesKill();
    await this.expect(edit?.after ?? files);

    const undone = edit ? files : before;
    const isOneSet =
      !wasKilled && !isLastKill && !this.hadMarkers && differingKeys(undone, this.code).length > 0;
    if (isOneSet && this.random.below(3) === 0) {
      await this.call('undo-changes');
      await this.sometimesKill();
      await this.expect(undone);
    }
  }

  private async changeFiles(mayShowMarkers: boolean): Promise<void> {
    for (let count = 1 + this.random.below(4); count > 0; count--) {
      if (this.random.below(5) < 3) this.note('file edit', this.files.edit());
      else await this.useGit(mayShowMarkers);
    }
  }

  private async useGit(mayShowMarkers: boolean): Promise<void> {
    const command = this.clone.operate();
    this.note(command.split(' ', 2).join(' '), command);
    if (this.clone.hasConflict) {
      const marked = this.clone.filesWithMarkers().map((file) => path.basename(file));
      if (mayShowMarkers && marked.length > 0) {
        this.note('conflict markers', marked.join(' '));
        this.hadMarkers = true;
        await this.expectWarningOf(marked);
      }
    } else if (!/merge|rebase|pop/.test(command) || (await this.areFilesSound())) return;
    this.clone.abort();
    this.note('git abort');
  }

  /** A merge that git finds clean may still define a method twice, or leave a class outside any package. */
  private async areFilesSound(): Promise<boolean> {
    const definitions = await this.readFiles();
    return codeOf(definitions).size === definitions.length && this.files.isTidy();
  }

  /** The image is changed with no barrier before it, so it may meet a change in the files. */
  private async editInBrowser(before: Code, files: Code): Promise<void> {
    const contested = differingKeys(before, files).filter((key) => before.has(key));
    const wantsConflict = this.random.below(2) === 0;
    let edit = chooseImageEdit(before, this.random, this.names);
    const meets = () => differingKeys(before, edit.after).some((key) => contested.includes(key));
    for (let tries = 0; !edit.smalltalk || (wantsConflict && tries < 40 && !meets()); tries++)
      edit = chooseImageEdit(before, this.random, this.names);
    let isAnnounced = false;
    const listener = this.client.image.onDidChangeCode(() => (isAnnounced = true));
    if (!(await this.runIfImageHas(before, edit.smalltalk))) {
      listener.dispose();
      return this.expect(files);
    }
    this.note('browser edit', edit.smalltalk);
    if (!(await this.sometimesKill())) {
      // The first barrier may come before the news of the edit, and must not overwrite it.
      await this.client.evaluate('0');
      await until(() => isAnnounced, 5);
    }
    listener.dispose();

    const [ours, theirs] = [differingKeys(before, edit.after), differingKeys(before, files)];
    const both = ours.filter((key) => theirs.includes(key) && edit.after.get(key) !== files.get(key));
    const merged = taking(files, ours, edit.after);
    const classes = classesIn(merged);
    const hasOrphan = [...merged].some(
      ([key, text]) =>
        (/^Walker.*>>/.test(key) && !classes.includes(classOf(key))) ||
        [...text.matchAll(/Walk-\d+/g)].some(([name]) => !merged.has(`package ${name}`)),
    );
    if (both.length === 0 && !hasOrphan) return this.expect(merged);

    await this.client.evaluate('0');
    const shown = await this.call('project-status');
    const kept = JSON.stringify([await this.readFiles(), await this.readImage()]);
    const written = [...ours.map((key) => edit.after.get(key)), ...theirs.map((key) => files.get(key))];
    for (const [text] of written.join(' ').matchAll(/#text\d+\b/g)) {
      if (!RegExp(`${text}\\b`).test(kept)) throw new Error(`${text} is lost, with nobody asked.\n${shown}`);
    }
    const keep = this.random.pick(['files', 'image'] as const);
    await this.resolveAll(keep);
    // Where a class or a package went on one side and changed on the other, several results are right.
    const isPlain =
      !hasOrphan &&
      both.every((key) => key.includes('>>') && [files, edit.after].every((side) => side.has(classOf(key))));
    await this.expect(isPlain ? taking(merged, both, keep === 'files' ? files : edit.after) : undefined);
  }

  /** A restart, or a move of git's HEAD, has the files taken in with no call, and so at any moment. */
  private async runIfImageHas(code: Code, smalltalk: string): Promise<boolean> {
    const hashNow = `PharoMcpJob current takeCodeLock. (${PRINT_IMAGE}) hash`;
    const hash = await this.inPharo(hashNow);
    if (differingKeys(codeOf(await this.readImage()), code).length > 0) return false;
    const run = `${hashNow} = ${hash} and: [ Smalltalk compiler evaluate: ${quote(smalltalk)}. true ]`;
    return (await this.inPharo(run)) === 'true';
  }

  private async resolveAll(keep: 'files' | 'image'): Promise<void> {
    for (let left = 100; left > 0; left--) {
      await this.client.evaluate('0');
      const { text } = await this.client.call('project-status');
      const definition = /^(.+) at \S+:\d+$/m.exec(text)?.[1];
      if (!definition) return;
      this.note('conflict', text);
      await this.call(keep === 'files' ? 'import-package' : 'export-package', { definition });
    }
    throw new Error('A conflict stays, though it was settled.');
  }

  /** An edit that was not answered may have happened or not, but not in part. */
  private async killDuringEdit(files: Code): Promise<void> {
    const edit = chooseImageEdit(files, this.random, this.names);
    const isOneChange = differingKeys(files, edit.after).length === 1 && edit.tool !== 'define-class';
    const delay = this.random.below(150);
    this.note(
      'kill during a call',
      `after ${delay} ms ${isOneChange ? JSON.stringify(edit.args) : 'in the barrier'}`,
    );
    const call = isOneChange ? this.client.call(edit.tool, edit.args) : this.client.evaluate('0');
    await sleep(delay);
    await this.kill();
    const { isError, text } = await call;
    this.steps.push(`  ${text.slice(0, 200)}`);
    await this.call('evaluate', { expression: '0' });
    const happened = !isError || differingKeys(codeOf(await this.readImage()), edit.after).length === 0;
    await this.expect(isOneChange && happened ? edit.after : files);
  }

  private async breakAndMend(files: Code): Promise<void> {
    const broken = this.files.breakFile();
    if (broken) {
      this.note('broken file', broken.file);
      await this.expectWarningOf([broken.file]);
      await this.sometimesKill();
      broken.mend();
    }
    await this.expect(files);
  }

  private async expectWarningOf(files: string[]): Promise<void> {
    const { text } = await this.client.evaluate('6 * 7000');
    const warning = text.split('42000')[0] ?? '';
    if (!files.some((file) => warning.includes(file)))
      throw new Error(`An evaluation did not name ${files.join(' or ')} first:\n${text}`);
  }

  private async sometimesKill(): Promise<boolean> {
    if (this.random.below(12) > 0) return false;
    this.note('kill');
    await this.kill();
    return true;
  }

  private async kill(): Promise<void> {
    const { image } = this.client;
    if (!(await until(() => image.pid !== undefined || image.state.kind === 'lost')))
      throw new Error('No VM runs.');
    const { pid } = image;
    if (pid === undefined) return;
    process.kill(pid, 'SIGKILL');
    if (!(await until(() => image.pid !== pid))) throw new Error('The kill went unnoticed.');
    this.killsSinceSave++;
  }

  /** With no `expected`, the two sides need only be equal. */
  private async expect(expected?: Code): Promise<void> {
    const answer = await this.call('evaluate', { expression: '0' });
    const [files, image] = [await this.readFiles(), await this.readImage()];
    const placed = (all: Definition[]) =>
      new Map(all.map((each) => [each.key, `${each.package} ${each.text}`]));
    const faults = {
      'The image differs from the files': describeDifference(placed(image), placed(files)),
      'The files are not as expected': describeDifference(codeOf(files), expected ?? codeOf(files)),
      'The files define something twice': codeOf(files).size < files.length ? JSON.stringify(files) : '',
    };
    const found = Object.entries(faults).filter(([, detail]) => detail);
    if (found.length > 0) {
      const status = (await this.client.call('project-status')).text;
      throw new Error([...found.map((fault) => fault.join(':\n')), answer, status].join('\n\n'));
    }
    this.code = codeOf(files);
    if (this.killsSinceSave < KILLS_PER_SAVE) return;
    this.killsSinceSave = 0;
    await this.call('save-image');
  }

  private async readFiles(): Promise<Definition[]> {
    return parseDefinitions(await this.inPharo(printFiles(path.join(this.workspace, 'src'))));
  }

  private async readImage(): Promise<Definition[]> {
    return parseDefinitions(await this.inPharo(PRINT_IMAGE));
  }

  /** Evaluates as a person in Pharo does: through a client that has no workspace, and so no barrier. */
  private async inPharo(source: string): Promise<string> {
    const { image } = this.client;
    if (image.pid === undefined) await this.client.call('system-info');
    if (!this.person || this.person.pid !== image.pid) {
      await this.person?.client.image.dispose();
      this.person = { client: createClient(this.copy), pid: image.pid };
      const [running] = await image.runningImages();
      if (!running) throw new Error('The image did not come back.');
      await this.person.client.image.attach(running);
    }
    return this.person.client.print(source);
  }

  private async call(tool: string, args: object = {}): Promise<string> {
    if (tool !== 'evaluate') this.note(tool, JSON.stringify(args));
    const { text, isError } = await this.client.call(tool, args);
    if (isError) throw new Error(`${tool} failed: ${text}`);
    if (tool !== 'project-status' && text !== '0\n(SmallInteger)')
      this.steps.push(`  → ${text.slice(0, 200)}`);
    return text;
  }

  private note(kind: string, detail = ''): void {
    this.counts[kind] = (this.counts[kind] ?? 0) + 1;
    this.steps.push(`  ${kind}: ${detail}`);
  }
}
