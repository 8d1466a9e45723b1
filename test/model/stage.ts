import { AsyncLocalStorage } from 'node:async_hooks';
import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { type Client, createClient, textOf } from '../support/live';
import { copyImage, type ImageCopy } from '../support/pharo';
import { childProcesses } from '../support/processes';
import { type Call, evaluation } from './edit';

export interface Answer {
  text: string;
  isError: boolean;
}

/** The image that all callers share, and what was found wrong with it. */
export class Stage {
  findings = 0;
  /** The workspace, for files to import. */
  readonly folder: string;
  /** From a kill until the image is back, a call may fail whether or not it took effect. */
  isInterrupted = false;
  private readonly client: Client;
  private readonly timeLimit = new AsyncLocalStorage<number | undefined>();

  static async open(onFinding: (finding: string) => void): Promise<Stage> {
    const stage = new Stage(await copyImage(), onFinding);
    try {
      await mkdir(stage.folder);
      await stage.image.launch(stage.copy);
      await stage.run(evaluation(await readFile(path.join(import.meta.dirname, 'reader.st'), 'utf8')));
      // With the bridge in its file, the image starts again quickly.
      await stage.run({ tool: 'save-image', args: {} });
      return stage;
    } catch (error) {
      await stage.close();
      throw error;
    }
  }

  private constructor(
    readonly copy: ImageCopy,
    private readonly onFinding: (finding: string) => void,
  ) {
    this.folder = path.join(path.dirname(copy.image), 'workspace');
    const limits = () => ({ seconds: this.timeLimit.getStore() ?? 120 });
    this.client = createClient(copy, { limits }, [this.folder]);
  }

  get image() {
    return this.client.image;
  }

  report(finding: string): void {
    this.findings++;
    this.onFinding(finding);
  }

  /** `seconds` stands for the time limit in the settings, for this call alone. */
  async call({ tool, args }: Call, who: string, seconds?: number): Promise<Answer> {
    const result = await this.timeLimit.run(seconds, () => this.client.registry.call(tool, args, { who }));
    return { text: textOf(result), isError: result.isError ?? false };
  }

  /** Makes a call that must succeed. */
  async run(call: Call): Promise<string> {
    const { text, isError } = await this.call(call, 'Stage');
    if (isError) throw new Error(`${JSON.stringify(call).slice(0, 200)} failed: ${text}`);
    return text;
  }

  /** What Pharo says of the code whose names start with `prefix`. */
  async readFacts(prefix: string): Promise<string[]> {
    const printed = await this.client.print(`FactReader new read: '${prefix}'`);
    return printed.slice(1, -1).replaceAll("''", "'").split('|').filter(Boolean).sort();
  }

  /** The id of our VM, even while it starts. */
  async findVm(): Promise<number | undefined> {
    return (await childProcesses()).find(({ command }) => command.includes(this.copy.image))?.pid;
  }

  async close(): Promise<void> {
    await this.image.dispose();
    await this.copy.remove();
  }
}
