import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { Emitter } from 'vscode-jsonrpc';
import type { CodeBase, ImageCode, ImageFeed } from '../code';
import { readCodeTable } from './code-table';
import type { Change } from './protocol';
import { SourceIndex } from './source-index';
import type { Supervisor } from './supervisor';

const WHO = 'Code index';
/** By then, the query that waited for the reading has been answered. */
const CATCH_UP_MS = 300;

/** One reading of one run of an image. Changes that come while it is read wait their turn. */
interface Reading {
  done: Promise<ImageCode>;
  code?: ImageCode;
  early: Change[];
}

/** Reads the connected image's code at the first query, and then follows its changes. */
export class CodeFeed implements ImageFeed {
  private readonly changed = new Emitter<void>();
  private readonly subscriptions;
  private reading?: Reading;
  private hasFailed = false;

  readonly onDidChange = this.changed.event;

  constructor(private readonly image: Supervisor) {
    this.subscriptions = [
      image.onDidChangeState((state) => {
        if ('info' in state) return;
        this.reading = undefined;
        this.hasFailed = false;
        this.changed.fire();
      }),
      image.onDidChangeCode((change) => {
        const { reading } = this;
        if (!reading?.code) return reading?.early.push(change);
        applyChange(reading.code, change);
        this.changed.fire();
      }),
    ];
  }

  async read(): Promise<CodeBase | undefined> {
    if (!(await this.image.isAvailable())) return undefined;
    return (await this.start().done).base;
  }

  peek(): CodeBase | undefined {
    // A reading that failed is tried again only for a query that can report the failure.
    if (this.image.state.kind === 'connected' && !this.hasFailed) this.start();
    return this.reading?.code?.base;
  }

  dispose(): void {
    for (const each of [...this.subscriptions, this.changed]) each.dispose();
  }

  private start(): Reading {
    if (this.reading) return this.reading;
    const reading: Reading = { early: [], done: this.fetch() };
    reading.done.then(
      (code) => {
        for (const change of reading.early.splice(0)) applyChange(code, change);
        reading.code = code;
        setTimeout(() => void code.base.catchUp(), CATCH_UP_MS).unref();
        this.changed.fire();
      },
      () => {
        if (this.reading !== reading) return;
        this.reading = undefined;
        this.hasFailed = true;
      },
    );
    return (this.reading = reading);
  }

  private async fetch(): Promise<ImageCode> {
    const table = path.join(this.image.home, `code-${randomUUID()}.txt`);
    // The index of the sources is opened while the image writes its table. An older bridge names the file only then.
    const early = this.image
      .request('sourcesFile', {}, { who: WHO })
      .then(({ value }) => (value ? SourceIndex.open(this.image.home, value) : undefined))
      .catch(() => undefined);
    try {
      const { value, failure } = await this.image.request(
        'writeCodeTable',
        { file: table },
        { who: WHO, seconds: 120 },
      );
      if (failure) throw new Error(`The image's code could not be read: ${failure.message}`);
      const sources = (await early) ?? (await SourceIndex.open(this.image.home, value.sources));
      const code = await readCodeTable(table, sources, value.changes);
      for (const name of value.globals) code.base.globals.add(name);
      return code;
    } finally {
      await rm(table, { force: true });
    }
  }
}

export function applyChange(code: ImageCode, change: Change): void {
  switch (change.kind) {
    case 'method': {
      const { before, after } = change;
      for (const each of [before, after]) if (each) code.removeMethod(each);
      if (after) code.addMethod(after);
      return;
    }
    case 'class': {
      const { before, after } = change;
      if (!after) return code.removeClass(before?.name ?? '');
      return before && before.name !== after.name
        ? code.renameClass(before.name, after)
        : code.setClass(after);
    }
    case 'comment':
      if (change.after) code.setComment(change.after.className, change.after.text);
      return;
    case 'package': {
      const { before, after } = change;
      if (!after) return code.removePackage(before?.name ?? '');
      code.base.newPackages.add(after.name);
      return before ? code.renamePackage(before.name, after.name) : code.addPackage(after.name);
    }
  }
}
