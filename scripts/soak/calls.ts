import { quote } from '../../test/support/live';
import { until } from '../../test/support/until';
import type { Agent, Answer } from './bench';

/** Makes one call, and throws unless the answer is that call's own. `tag` is in no other call. */
type Call = (agent: Agent, tag: string) => Promise<void>;

const ANY_TAG = /tag\d+x\d+z/g;

export async function prepareCalls(agents: Agent[]): Promise<void> {
  for (const agent of agents) {
    const { index } = agent;
    await agent.print(
      `started${index} := ended${index} := 0. (Object << #Load${index} package: 'Load') install`,
    );
    await agent.print(`McpServer default addTool: (McpTool name: 'echo${index}' description: 'Echo'
      inputSchema: (McpSchema object: { 'text' -> McpSchema string } required: #('text'))
      handler: [ :args | Processor yield. McpToolResult successText: '${index} ' , (args at: 'text') ])`);
  }
}

/** Each kind of call, with its share in a hundred. */
export const CALLS: Record<string, [share: number, call: Call]> = {
  value: [
    25,
    async (agent, tag) => {
      const [a, b] = [agent.random.below(2 ** 32), agent.random.below(2 ** 32)];
      const answer = await agent.evaluate(`'${tag} é😀 ' , (${a} * ${b}) printString`);
      check(answer, tag, 'value', `'${tag} é😀 ${BigInt(a) * BigInt(b)}'\n(WideString`);
    },
  ],
  'large value': [
    3,
    async (agent, tag) => {
      const times = 1000 + agent.random.below(5000);
      const source = `'' join: (Array new: ${times} withAll: '${tag}')`;
      check(await agent.evaluate(source, { maxBytes: 200_000 }), tag, 'value', `'${tag.repeat(times)}'\n`);
    },
  ],
  error: [
    15,
    async (agent, tag) => {
      const [source, expected] = agent.random.pick([
        [`Error signal: '${tag}'`, `Error: ${tag}`],
        [`'${tag}' size / 0`, 'ZeroDivide'],
        [`'${tag}' reversd`, '#reversd'],
        [`'${tag}' halt`, 'Halt'],
        [`'${tag}' size + )`, '^'],
        [`UIManager default request: '${tag}'`, tag],
      ] as const);
      check(await agent.evaluate(source), tag, 'error', expected, tag);
    },
  ],
  Transcript: [
    12,
    async (agent, tag) => {
      const source = `1 to: 3 do: [ :i | Transcript show: '${tag}'; show: i printString. (Delay forMilliseconds: 1) wait ]. 7`;
      check(
        await agent.evaluate(source),
        tag,
        'value',
        `7\n(SmallInteger)\nTranscript:\n${tag}1${tag}2${tag}3`,
      );
    },
  ],
  fork: [
    10,
    async (agent, tag) => {
      const fails = agent.random.below(2) === 0;
      const source = `| fork | fork := [ Transcript show: '${tag}'. ${fails ? `Error signal: '${tag}'` : ''} ] fork.
        [ fork isTerminated ] whileFalse: [ (Delay forMilliseconds: 1) wait ]. 8`;
      const note = fails ? [`A forked process failed: Error: ${tag}`] : [];
      check(await agent.evaluate(source), tag, 'value', '8\n(SmallInteger)', `Transcript:\n${tag}`, ...note);
    },
  ],
  'custom tool': [
    14,
    async (agent, tag) => {
      const answer = await agent.call(`echo${agent.index}`, { text: `${tag} "'\\` });
      check(answer, tag, 'value', `${agent.index} ${tag} "'\\`);
    },
  ],
  'code edit': [
    6,
    async (agent, tag) => {
      const [name, selector] = [`Load${agent.index}`, `method${agent.random.below(5)}`];
      const source = `${name} compile: ${quote(`${selector} ^ '${tag}'`)}. ${name} new perform: #${selector}`;
      check(await agent.evaluate(source), tag, 'value', `'${tag}'\n`);
    },
  ],
  browsing: [
    12,
    async (agent, tag) => {
      const [name, args, expected] = agent.random.pick([
        ['method-source', { className: 'Point', selector: 'x' }, '"Point>>x, protocol accessing'],
        ['method-source', { className: 'Array', selector: 'yourself' }, '"Object>>yourself,'],
        ['search-methods', { className: 'Rectangle', pattern: 'corner' }, '\nRectangle>>corner'],
        ['list-classes', { package: 'Load' }, `\nLoad${agent.index}`],
      ] as const);
      check(await agent.call(name, args), tag, 'value', expected);
    },
  ],
  timeout: [
    1,
    async (agent, tag) => {
      const work = agent.random.pick(['[ true ] whileTrue', 'Semaphore new wait']);
      const answer = await agent.evaluate(`'${tag}' size. ${work}`, { timeoutSeconds: 0.1 });
      check(answer, tag, 'error', 'time limit of 0.1 s');
    },
  ],
  cancellation: [
    2,
    async (agent, tag) => {
      const [started, ended] = [`started${agent.index}`, `ended${agent.index}`];
      const reaches = (variable: string) => until(async () => (await agent.print(variable)) === `'${tag}'`);
      const work = agent.random.pick(['[ true ] whileTrue', 'Semaphore new wait']);
      const source = `[ ${started} := '${tag}'. ${work} ] ensure: [ ${ended} := '${tag}' ]`;
      const controller = new AbortController();
      const answer = agent
        .evaluate(source, { timeoutSeconds: 500 }, controller.signal)
        .catch(() => undefined);
      const hasStarted = await reaches(started);
      controller.abort();
      if (await answer) throw new Error(`It was answered before it was cancelled: ${(await answer)?.text}`);
      if (!hasStarted) throw new Error('It never started.');
      if (!(await reaches(ended))) throw new Error('Its ensure: block never ran.');
    },
  ],
};

function check({ text, isError }: Answer, tag: string, kind: 'value' | 'error', ...parts: string[]): void {
  const stranger = text.match(ANY_TAG)?.find((each) => each !== tag);
  if (stranger) throw new Error(`It is crossed with ${stranger}:\n${text}`);
  if (isError !== (kind === 'error')) throw new Error(`It should be of the kind "${kind}":\n${text}`);
  const missing = parts.find((part) => !text.includes(part));
  if (missing) throw new Error(`It lacks ${JSON.stringify(missing.slice(0, 200))}:\n${text}`);
}
