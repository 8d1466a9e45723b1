import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readJournal } from '../../src/image/journal';
import { type Bench, percentile, until } from './bench';
import { Editor } from './edits';

/** Each restart replays all since the last save, so saving now and then keeps the run short. */
const KILLS_PER_SAVE = 4;

/** Kills the VM while all clients edit, and often again while it comes back. */
export async function runKills(bench: Bench, kills: number): Promise<void> {
  const { first, random } = bench;
  const editors = bench.agents.map((agent) => new Editor(agent));
  const sum = (key: 'acknowledged' | 'interrupted') => editors.reduce((all, each) => all + each[key], 0);
  await first.save();
  for (const editor of editors) await editor.prepare();

  console.log(`\n${kills} kills while ${editors.length} clients edit`);
  const start = Date.now();
  const again = { start: 0, replay: 0 };
  const restarts: number[] = [];
  let lost = 0;
  for (let round = 1; round <= kills; round++) {
    await editUntilKilled(bench, editors, () => sum('acknowledged'));

    const moment = random.pick(['replay', 'replay', 'start', 'never', 'never'] as const);
    const restart = Date.now();
    if (moment !== 'never' && (await killWhileComingBack(bench, moment))) again[moment]++;
    const back = await first.evaluate('0');
    if (back.isError) throw new Error(`After kill ${round} (again: ${moment}): ${back.text}`);
    if (moment === 'never') restarts.push(Date.now() - restart);

    for (const editor of editors) {
      for (const loss of await editor.findLosses()) {
        lost++;
        bench.violation(`After kill ${round}: ${loss}`);
      }
    }
    const { text } = await first.call('recover-changes');
    if (!text.startsWith('No earlier run'))
      bench.violation(`After kill ${round}, not all was replayed. ${text}`);
    if (round % KILLS_PER_SAVE === 0) await first.save();
    if (round % 10 === 0) console.log(`${round} kills, ${sum('acknowledged')} edits acknowledged`);
  }

  console.log(`That took ${Math.round((Date.now() - start) / 1000)} s.`);
  console.log(`Further kills: ${again.replay} during replay, ${again.start} during start`);
  console.log(`Edits: ${sum('acknowledged')} acknowledged, ${sum('interrupted')} cut off, ${lost} lost`);
  if (restarts.length) console.log(`Restart with replay: median ${percentile(restarts, 0.5)} ms`);
}

async function editUntilKilled(bench: Bench, editors: Editor[], acknowledged: () => number): Promise<void> {
  const { image, random } = bench;
  const enough = acknowledged() + 1 + random.below(30);
  let isKilled = false;
  const editing = editors.map(async (editor) => {
    while (!isKilled) {
      const error = await editor.edit();
      if (error && !(isKilled && error.includes('SIGKILL'))) bench.violation(`An edit failed: ${error}`);
    }
  });
  if (!(await until(() => acknowledged() >= enough, 120))) bench.violation('Edits were not acknowledged.');
  await sleep(random.below(50));
  isKilled = true;
  const { pid } = image;
  if (pid === undefined) bench.violation('The VM died by itself.');
  else process.kill(pid, 'SIGKILL');
  await Promise.all(editing);
  // If no edit was cut off, nothing has waited for the supervisor to notice.
  if (pid && !(await until(() => image.pid !== pid))) bench.violation('The kill went unnoticed.');
}

/** Starts the image with a call, and answers whether its VM could be killed before that was answered. */
async function killWhileComingBack(bench: Bench, moment: 'start' | 'replay'): Promise<boolean> {
  const { home } = bench.copy;
  const journals = async () =>
    (await readdir(path.join(home, 'journals'))).map((file) => path.basename(file, '.jsonl'));
  const sizeOf = async (name?: string) => (name && (await readJournal(home, name))?.changes.length) || 0;
  const [old] = await journals();
  const share = bench.random.below(100) / 100;
  const replayed = 1 + Math.floor(share * ((await sizeOf(old)) - 2));

  let isAnswered = false;
  const call = bench.first.evaluate('0').finally(() => (isAnswered = true));
  await until(async () => isAnswered || (await bench.vms()).length > 0);
  const [vm] = await bench.vms();
  if (moment === 'start') await sleep(share * 300);
  else {
    const fresh = async () => (await journals()).find((name) => name !== old && !name.endsWith('.draft'));
    await until(async () => isAnswered || (await sizeOf(await fresh())) >= replayed, 120);
  }
  const isInTime = vm !== undefined && bench.image.state.kind === 'starting';
  if (isInTime) process.kill(vm.pid, 'SIGKILL');
  await call;
  return isInTime;
}
