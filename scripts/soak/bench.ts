import { randomUUID } from 'node:crypto';
import { type HttpServer, serveHttp } from '../../src/mcp/http';
import { type Client, createClient } from '../../test/support/live';
import { TestClient } from '../../test/support/mcp-client';
import { copyImage, type ImageCopy } from '../../test/support/pharo';
import { childProcesses, type OsProcess } from '../../test/support/processes';
import { Random } from '../../test/support/random';
import { textOf } from '../../test/support/tools';
import { until } from '../../test/support/until';

const SHOWN_VIOLATIONS = 30;

export interface Answer {
  text: string;
  isError: boolean;
}

/** One MCP client, with random choices of its own. */
export class Agent {
  constructor(
    readonly index: number,
    readonly client: TestClient,
    readonly random: Random,
  ) {}

  async call(name: string, args: Record<string, unknown> = {}, signal?: AbortSignal): Promise<Answer> {
    const result = await this.client.call(name, args, { signal, timeout: 600_000 });
    return { text: textOf(result), isError: result.isError === true };
  }

  evaluate(expression: string, more: object = {}, signal?: AbortSignal): Promise<Answer> {
    return this.call('evaluate', { expression, ...more }, signal);
  }

  /** The printed value, on one line, of Smalltalk that must succeed. */
  async print(expression: string): Promise<string> {
    const { text, isError } = await this.evaluate(expression, { maxBytes: 1_000_000, timeoutSeconds: 300 });
    if (isError) throw new Error(`${expression}\nfailed: ${text}`);
    return text.split('\n')[0] ?? '';
  }
}

/** A private copy of the image, an MCP server on it, and its clients. */
export class Bench {
  readonly agents: Agent[] = [];
  violations = 0;
  private readonly host: Client;
  private server?: HttpServer;

  static async open(clients: number, seed: number): Promise<Bench> {
    const bench = new Bench(await copyImage(), await childProcesses());
    try {
      await bench.start(clients, seed);
      return bench;
    } catch (error) {
      await bench.close();
      throw error;
    }
  }

  private constructor(
    readonly copy: ImageCopy,
    private readonly bystanders: OsProcess[],
  ) {
    this.host = createClient(copy);
  }

  get image() {
    return this.host.image;
  }

  /** The client that sets things up and checks them. */
  get first(): Agent {
    return this.agents[0] as Agent;
  }

  violation(description: string): void {
    if (++this.violations <= SHOWN_VIOLATIONS) console.error(`VIOLATION: ${description.slice(0, 2000)}`);
  }

  /** Every running VM of ours, even one that is still starting. */
  async vms(): Promise<OsProcess[]> {
    return (await childProcesses()).filter(({ command }) => command.includes(this.copy.image));
  }

  async close(): Promise<void> {
    await Promise.all(this.agents.map(({ client }) => client.close()));
    await this.server?.close();
    await this.image.dispose();
    const left = async () =>
      (await childProcesses()).filter(({ pid }) => !this.bystanders.some((each) => each.pid === pid));
    await until(async () => (await left()).length === 0);
    for (const { pid, command } of await left()) this.violation(`Process ${pid} is left over: ${command}`);
    await this.copy.remove();
  }

  private async start(clients: number, seed: number): Promise<void> {
    await this.image.launch(this.copy);
    const token = randomUUID();
    this.server = await serveHttp(this.host.registry, { token });
    for (let index = 0; index < clients; index++) {
      const client = await TestClient.overHttp(this.server.url, token, `Client ${index}`);
      this.agents.push(new Agent(index, client, new Random(`${seed} client ${index}`)));
    }
    console.log((await this.first.call('system-info')).text.split('\n')[0]);
  }
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;
}
