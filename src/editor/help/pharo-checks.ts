import { open, readdir } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { resolveVm } from '../../image/discovery/vm';
import { checkImageFile } from '../../image/launch';
import type { Supervisor } from '../../image/supervisor';
import { VmProcess } from '../../image/vm-process';
import { systemInfo } from '../../operations';
import { describeState } from '../images/status';
import type { Verdict } from './report';

export const PATIENCE_MS = 20_000;

/** Runs the VM, with no image, for its version. */
export async function checkVm(path: string | undefined, patience = PATIENCE_MS): Promise<Verdict> {
  if (!path) return { status: 'skipped', saw: 'No VM is set, and none has been used. Attaching needs none.' };
  const executable = await resolveVm(path);
  const args = ['--headless', '--version'];
  const vm = VmProcess.tethered({ executable, args, cwd: dirname(executable), env: process.env });
  const ending = await Promise.race([vm.ended, sleep(patience, 'did not answer', { ref: false })]);
  await vm.kill();
  const output = vm.describeOutput();
  if (ending !== 'exited with code 0')
    throw new Error(`Asked for its version, ${executable} ${ending}.${output}`);
  const version = /^Pharo(?:VM)?\b.*?(\d[\w.+-]*)/im.exec(output)?.[1];
  if (!version) throw new Error(`${executable} runs, but does not say that it is a Pharo VM.${output}`);
  return { status: 'ok', saw: `${executable} runs, and is Pharo VM ${version}.` };
}

export async function checkImage(path: string | undefined): Promise<Verdict> {
  if (!path) return { status: 'skipped', saw: 'No image is set, and none has been used.' };
  await checkImageFile(path);
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4)).finally(() => file.close());
  // An image starts with its format, such as 6521 or 68021.
  const format = buffer.readUInt32LE();
  if (format < 6500 || format > 99_999) throw new Error(`${path} does not start as a Pharo image does.`);
  const beside = await readdir(dirname(path));
  const changes = basename(path).replace(/(\.image)?$/i, '.changes');
  const missing = [
    ...(beside.includes(changes) ? [] : [changes]),
    ...(beside.some((name) => name.endsWith('.sources')) ? [] : ['a .sources file']),
  ];
  if (missing.length === 0) return { status: 'ok', saw: `${path} has its changes and sources.` };
  return {
    status: 'warning',
    saw: `The folder of ${path} lacks ${missing.join(' and ')}, so methods may have no source.`,
    remedy: 'Copy what is missing from where the image came from.',
  };
}

/** Sends a request only to a connected image: one to a lost image would start it again. */
export async function checkBridge(image: Supervisor): Promise<Verdict> {
  const { state } = image;
  const { detail } = describeState(state);
  if (state.kind === 'disconnected') {
    const remedy = 'Download, launch or attach to one in the Pharo sidebar.';
    return { status: 'failed', saw: 'No image is connected.', remedy };
  }
  if (state.kind === 'starting')
    return { status: 'warning', saw: `${detail}.`, remedy: 'Wait, then diagnose again.' };
  if (state.kind !== 'connected') throw new Error(detail);
  const start = performance.now();
  const info = await systemInfo(image, { who: 'Diagnose', signal: AbortSignal.timeout(PATIENCE_MS) });
  const saw = `Pharo ${info.pharoVersion} answered in ${Math.round(performance.now() - start)} ms.`;
  const warnings = [...state.info.warnings, ...image.tools.problems];
  if (warnings.length === 0) return { status: 'ok', saw };
  return { status: 'warning', saw: [saw, ...warnings].join(' '), remedy: 'Correct that in the image.' };
}
