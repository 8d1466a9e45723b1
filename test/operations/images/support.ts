import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { expect } from 'vitest';
import type { Client } from '../../support/live';
import { childProcesses } from '../../support/processes';

/** Calls that must succeed, and answer their text. */
export function driver(client: Pick<Client, 'call'>) {
  const ok = async (tool: string, args: object) => {
    const { text, isError } = await client.call(tool, args);
    expect(isError, text).toBe(false);
    return text;
  };
  return {
    ok,
    images: (action: string, name?: string, more = {}) => ok('images', { action, name, ...more }),
    value: async (expression: string, image?: string) =>
      (await ok('evaluate', { expression, image })).split('\n')[0],
    compile: (className: string, source: string, image?: string) =>
      ok('compile-methods', { methods: [{ className, source, protocol: 'work' }], image }),
    define: (name: string, parts: object, image?: string) =>
      ok('define-class', { name, package: 'Shop', ...parts, image }),
  };
}

/** The folders and the VMs that copies have now. */
export async function leftovers(home: string): Promise<string[]> {
  const copies = path.join(home, 'copies');
  const roots = await readdir(copies).catch(() => []);
  const folders = await Promise.all(roots.map((root) => readdir(path.join(copies, root))));
  const vms = (await childProcesses()).filter(
    ({ command }) => command.includes(copies) && command.includes('.image'),
  );
  return [...folders.flat(), ...vms.map(({ command }) => command)];
}
