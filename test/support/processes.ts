import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export interface OsProcess {
  pid: number;
  parent: number;
  residentBytes: number;
  command: string;
}

/** The processes that this one started and that still run. */
export async function childProcesses(): Promise<OsProcess[]> {
  const listing = promisify(execFile)('ps', ['-Aww', '-o', 'pid=,ppid=,rss=,args='], { maxBuffer: 2 ** 26 });
  const all = (await listing).stdout.split('\n').map((line) => {
    const [pid, parent, kilobytes, ...words] = line.trim().split(/\s+/);
    const residentBytes = Number(kilobytes) * 1024;
    return { pid: Number(pid), parent: Number(parent), residentBytes, command: words.join(' ') };
  });
  return all.filter(({ pid, parent }) => parent === process.pid && pid !== listing.child.pid);
}
