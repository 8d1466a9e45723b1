import { once } from 'node:events';
import { mkdir, readdir, readFile, symlink, utimes } from 'node:fs/promises';
import net from 'node:net';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import {
  keepOnly,
  findUnsavedJournals,
  readJournal,
  removeJournal,
  subjectOf,
} from '../../src/image/journal';
import { temporaryFolder, writeFiles } from '../support/folders';

/** Every later release must open this. Add a new fixture for a new format, and leave this one as it is. */
const FORMAT_1 = String.raw`{"format":1,"imagePath":"/images/Pharo.image","save":"61203456-1735689600-9f2c"}
{"kind":"package","before":null,"after":{"name":"Sample"},"who":"Copilot","time":1735689601}
{"kind":"class","before":null,"after":{"name":"Note","superclass":"Object","isTrait":false,"layout":"FixedLayout","slots":["text"],"classSlots":[],"classVariables":[],"pools":[],"traits":null,"classTraits":null,"package":"Sample","tag":null},"who":"Copilot","time":1735689601}
{"kind":"method","before":null,"after":{"className":"Note","selector":"text","protocol":"accessing","source":"text\r\t^ 'é😀\n\"'"},"who":"Pharo","time":1735689602}
{"kind":"comment","before":{"className":"Note","text":""},"after":{"className":"Note","text":"A note"},"who":"Copilot","time":1735689603}
{"kind":"method","before":{"className":"Note class","selector":"old","protocol":"*Sample","source":"old ^ 1"},"after":null,"who":"Copilot","time":1735689604}
`;
const edit = (set: number, selector: string) =>
  `{"kind":"method","before":null,"after":{"className":"Note","selector":"${selector}","protocol":"a","source":"${selector} ^ 1"},"who":"Copilot","time":1,"set":${set}}`;
const FORMAT_2 = `{"format":2,"imagePath":"/images/Pharo.image","save":"61203456-1735689600-9f2c","isHeadless":true}
{"kind":"begin","set":1,"label":"compileMethods","isAllOrNone":true}
${edit(1, 'one')}
${edit(1, 'two')}
{"kind":"end","set":1,"isRolledBack":false,"label":"compileMethods"}
{"kind":"initializer","className":"Note"}
{"kind":"begin","set":2,"label":"compileMethods","isAllOrNone":true}
${edit(2, 'rolledBack')}
{"kind":"end","set":2,"isRolledBack":true,"label":null}
${edit(3, 'byHand')}
{"kind":"offering","action":"remove","type":"tool","name":"today"}
{"kind":"begin","set":4,"label":"Note compile: ...","isAllOrNone":false}
${edit(4, 'evaluated')}
{"kind":"begin","set":5,"label":"compileMethods","isAllOrNone":true}
${edit(5, 'half')}
`;
const IMAGE = '/images/Pharo.image';
const SUBJECTS = ['package Sample', 'class Note', 'Note>>text', 'comment of Note', 'Note class>>old'];
const LINES = FORMAT_1.trimEnd().split('\n');
const NEWER = FORMAT_1.replace('"format":1', '"format":3');

async function homeWith(journals: Record<string, string | Buffer>): Promise<string> {
  const home = await temporaryFolder();
  const files = Object.entries(journals).map(([name, text]) => [`journals/${name}.jsonl`, text] as const);
  await writeFiles(home, Object.fromEntries(files));
  return home;
}

async function open(text: string | Buffer) {
  const home = await homeWith({ one: text });
  const journal = await readJournal(home, 'one');
  if (!journal) throw new Error('The journal was not read.');
  return { home, journal, file: path.join(home, 'journals', 'one.jsonl') };
}

const namesLeft = async (home: string, image = IMAGE) =>
  (await findUnsavedJournals(home, image)).map(({ name }) => name);

describe('reading a journal', () => {
  it('opens format 1', async () => {
    const { journal } = await open(FORMAT_1);
    expect(journal).toMatchObject({
      name: 'one',
      imagePath: IMAGE,
      save: '61203456-1735689600-9f2c',
      damaged: 0,
    });
    expect(journal.changes.map(subjectOf)).toEqual(SUBJECTS);
    expect(journal.changes).toEqual(LINES.slice(1).map((line) => JSON.parse(line) as unknown));
    expect(journal.changes[2]?.after).toMatchObject({ source: `text\r\t^ 'é😀\n"'` });
  });

  it('opens format 2, without what was rolled back or half done, and the same after trimming', async () => {
    const { home, journal } = await open(FORMAT_2);
    expect(journal.changes.map(subjectOf)).toEqual([
      'Note>>one',
      'Note>>two',
      'Note>>byHand',
      'Note>>evaluated',
    ]);
    expect(
      journal.steps.map((step) => (step.kind === 'changeSet' ? [step.id, step.unanswered] : step.kind)),
    ).toEqual([[1, undefined], 'initializer', [3, undefined], 'offering', [4, 'asFarAsItGot']]);
    expect([journal.abandoned.map(({ id }) => id), journal.damaged]).toEqual([[5], 0]);
    await keepOnly(home, journal, journal.steps);
    expect((await readJournal(home, 'one'))?.steps).toEqual(journal.steps);
  });

  it.each([
    ['CRLF', FORMAT_1.replaceAll('\n', '\r\n')],
    ['a BOM', `\uFEFF${FORMAT_1}`],
    ['a BOM and CRLF', `\uFEFF${FORMAT_1.replaceAll('\n', '\r\n')}`],
    ['empty lines', FORMAT_1.replaceAll('\n', '\n \n')],
    ['no last line end', FORMAT_1.trimEnd()],
  ])('reads the same with %s', async (_, text) => {
    const [{ journal, home }, clean] = await Promise.all([open(text), open(FORMAT_1)]);
    expect(journal).toEqual({ ...clean.journal, modified: journal.modified });
    expect(await namesLeft(home)).toEqual(['one']);
  });

  it('skips and counts a last record that is torn at any byte', async () => {
    const whole = Buffer.from(LINES.slice(0, 3).join('\n') + '\n');
    const last = Buffer.from(LINES[3] ?? '');
    for (let size = 1; size < last.length; size++) {
      const { journal } = await open(Buffer.concat([whole, last.subarray(0, size)]));
      expect([journal.changes.map(subjectOf), journal.damaged]).toEqual([SUBJECTS.slice(0, 2), 1]);
    }
  });

  it.each(['{"kind":"meth', '\0\0\0', 'null', '[]', '{"kind":"method"}'])(
    'keeps the changes around the damaged line %j',
    async (line) => {
      const { journal } = await open(LINES.toSpliced(2, 0, line).join('\n'));
      expect([journal.changes.map(subjectOf), journal.damaged]).toEqual([SUBJECTS, 1]);
    },
  );

  it('answers nothing for a file that is missing, empty or torn in its first line', async () => {
    const home = await homeWith({ empty: '', torn: FORMAT_1.slice(0, 30) });
    for (const name of ['missing', 'empty', 'torn']) expect(await readJournal(home, name)).toBeUndefined();
  });

  it.each([
    ['the same header', NEWER],
    ['another header', '{"format":3,"image":{"path":"/images/Pharo.image"}}\n'],
  ])('refuses a newer format with %s, and leaves its file alone', async (_, text) => {
    const home = await homeWith({ newer: text });
    await expect(readJournal(home, 'newer')).rejects.toThrow(/newer\.jsonl has format 3.*newer Pharo MCP/);
    expect(await namesLeft(home)).toEqual([]);
    expect(await readFile(path.join(home, 'journals', 'newer.jsonl'), 'utf8')).toBe(text);
  });
});

describe('the journals that an image left', () => {
  it('are none in a new home folder', async () => {
    expect(await namesLeft(await temporaryFolder())).toEqual([]);
  });

  it('are its own that hold changes, oldest first', async () => {
    const other = FORMAT_1.replace(IMAGE, '/images/Other.image');
    const home = await homeWith({ a: FORMAT_1, b: FORMAT_1, other, bare: `${LINES[0]}\n`, junk: '?', NEWER });
    await utimes(path.join(home, 'journals', 'b.jsonl'), 1, 1);
    expect(await namesLeft(home)).toEqual(['b', 'a']);
  });

  it('are found by any path to the image', async () => {
    const folder = await temporaryFolder();
    await writeFiles(folder, { 'real/Pharo.image': '' });
    await symlink(path.join(folder, 'real'), path.join(folder, 'link'), 'junction');
    const image = JSON.stringify(path.join(folder, 'real', 'Pharo.image'));
    const home = await homeWith({ one: FORMAT_1.replace(`"${IMAGE}"`, () => image) });
    expect(await namesLeft(home, path.join(folder, 'link', 'Pharo.image'))).toEqual(['one']);
  });

  it('include one only when its writer no longer listens', async () => {
    const home = await homeWith({ one: FORMAT_1 });
    const server = net.createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const { port } = server.address() as net.AddressInfo;
    const descriptor = { format: 1, id: 'a', port, secret: 's', imagePath: IMAGE, journal: 'one' };
    await writeFiles(home, {
      'running/a.json': JSON.stringify({ ...descriptor, pharoVersion: '12.0.0', headless: true }),
    });
    expect(await namesLeft(home)).toEqual([]);
    await once(server.close(), 'close');
    expect(await namesLeft(home)).toEqual(['one']);
  });
});

describe('trimming a journal', () => {
  it('keeps only the given steps, on offer', async () => {
    const { home, journal, file } = await open(`${FORMAT_1}{"torn`);
    await keepOnly(home, journal, journal.steps.slice(2));
    const kept = await readJournal(home, 'one');
    expect(kept).toMatchObject({ steps: journal.steps.slice(2), isOffered: true, damaged: 0 });
    expect(await readdir(path.dirname(file))).toEqual(['one.jsonl']);
  });

  it('removes it when no change is kept, and removing it again is harmless', async () => {
    const { home, journal, file } = await open(FORMAT_1);
    await keepOnly(home, journal, []);
    expect(await readdir(path.dirname(file))).toEqual([]);
    await expect(removeJournal(home, 'one')).resolves.toBeUndefined();
  });

  it.skipIf(process.platform === 'win32')('leaves it whole when the new one cannot be written', async () => {
    const { home, journal, file } = await open(FORMAT_1);
    await mkdir(path.join(home, 'folder'));
    await symlink(path.join(home, 'folder'), `${file}.draft`);
    await keepOnly(home, journal, journal.steps.slice(2));
    expect(await readFile(file, 'utf8')).toBe(FORMAT_1);
    expect(await readdir(path.dirname(file))).toEqual(['one.jsonl']);
  });
});
