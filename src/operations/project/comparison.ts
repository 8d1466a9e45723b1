import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { SerialQueue } from '../../common/serial-queue';
import type { TonelVersion } from '../../image/protocol';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { type Agreement, compare, formatAgreement, parseAgreement, renew, type Side } from './agreement';
import type { PackageLocation } from './locate';
import { confine, shortPath } from './paths';
import {
  type Difference,
  differencesBetween,
  readTonelFolder,
  type TonelFolder,
  versionOf,
} from './tonel-folder';

export const TRANSFER_SECONDS = 600;

/** One import, export or comparison. `scratch` is a private folder that goes when it ends. */
export interface Transfer {
  backend: Backend;
  context: CallContext;
  scratch: string;
}

/** A package as the files have it and as the image has it. */
export interface Comparison extends PackageLocation, Record<Side, TonelFolder> {
  isInImage: boolean;
  agreement: Agreement;
  hasAgreed: boolean;
  changers: Map<string, Side | 'both'>;
}

/** What became of one package. Each difference goes from the side that is written to, to the other. */
export interface PackageReport extends PackageLocation {
  /** What was carried over, or would have been but for a conflict. */
  carried: Difference[];
  /** What only the receiving side changed, which it keeps. */
  kept: Difference[];
  conflicts: Difference[];
  /** False if there was no record of an earlier agreement to tell who changed what. */
  hasAgreed: boolean;
}

const queues = new WeakMap<Backend['image'], SerialQueue>();

/** Transfers take turns, since each reads the agreement and writes it back. */
export function transfer<Value>(
  backend: Backend,
  context: CallContext,
  work: (transfer: Transfer) => Promise<Value>,
): Promise<Value> {
  const { image } = backend;
  const turns = queues.get(image) ?? new SerialQueue();
  queues.set(image, turns);
  return turns.run(async () => {
    await mkdir(image.home, { recursive: true, mode: 0o700 });
    const scratch = await mkdtemp(path.join(image.home, 'transfer-'));
    return work({ backend, context, scratch }).finally(() => rm(scratch, { recursive: true, force: true }));
  });
}

export async function readFiles(
  { backend: { code } }: Transfer,
  { folder }: PackageLocation,
): Promise<TonelFolder> {
  await confine(code.folders, folder);
  return readTonelFolder(folder, code.folders);
}

export async function readAgreement(
  { backend, context }: Transfer,
  place: PackageLocation,
): Promise<Agreement | undefined> {
  const folder = await confine(backend.code.folders, place.folder);
  return parseAgreement(valueOf(await backend.image.request('agreement', { folder }, context)));
}

/** `version` is the spelling to use if the files have none of their own. */
export async function readComparison(
  transfer: Transfer,
  place: PackageLocation,
  { files, version = '3.0' }: { files?: TonelFolder; version?: TonelVersion } = {},
): Promise<Comparison> {
  const { backend, context, scratch } = transfer;
  const { name, folder } = place;
  files ??= await readFiles(transfer, place);
  const directory = await mkdtemp(path.join(scratch, 'image-'));
  const params = { package: name, directory, version: versionOf(files) ?? version };
  const written = valueOf(
    await backend.image.request('writePackage', params, { ...context, seconds: TRANSFER_SECONDS }),
  );
  const image = await readTonelFolder(path.join(directory, name));

  // A package that is gone from one side starts afresh. One that is as it was loaded has no changes of its own.
  const isOnBothSides = written !== null && files.files.length > 0;
  let agreement = isOnBothSides ? await readAgreement(transfer, place) : undefined;
  if (isOnBothSides && !written.isModified) {
    agreement ??= renew({ files: image.definitions, image: image.definitions }, new Map(), []);
  }
  const hasAgreed = agreement !== undefined;
  agreement ??= new Map();
  const changers = compare({ files: files.definitions, image: image.definitions }, agreement);
  return { name, folder, files, image, isInImage: written !== null, agreement, hasAgreed, changers };
}

/** Records that the sides of a comparison agree, except on the `open` keys. */
export async function agree(
  { backend, context }: Transfer,
  comparison: Comparison,
  open: Iterable<string>,
): Promise<void> {
  const sides = { files: comparison.files.definitions, image: comparison.image.definitions };
  const record = formatAgreement(renew(sides, comparison.agreement, open));
  const folder = await confine(backend.code.folders, comparison.folder);
  valueOf(await backend.image.request('agree', { folder, record }, { who: context.who }));
}

/** Sorts what differs into the keys to carry from one side, and those that stay `open`. */
export function decide(
  comparison: Comparison,
  from: Side,
  force: boolean,
  isWanted: (key: string) => boolean = () => true,
): { keys: string[]; open: string[]; report: PackageReport } {
  const { name, folder, hasAgreed, changers } = comparison;
  const to = from === 'files' ? 'image' : 'files';
  const changedBy = (who: Side | 'both') =>
    [...changers.keys()].filter((key) => isWanted(key) && (force ? from : changers.get(key)) === who);
  const differences = (who: Side | 'both') =>
    changedBy(who).flatMap((key) =>
      differencesBetween(comparison[to].definitions.get(key), comparison[from].definitions.get(key)),
    );
  const keys = new Set(changedBy(from));
  return {
    keys: [...keys],
    open: [...changers.keys()].filter((key) => !keys.has(key)),
    report: {
      name,
      folder,
      hasAgreed,
      carried: differences(from),
      kept: differences(to),
      conflicts: differences('both'),
    },
  };
}

export function checkReadable({ backend }: Transfer, { folder }: PackageLocation, files: TonelFolder): void {
  const lines = files.problems.map(
    ({ file, line, column, message }) =>
      `${shortPath(backend.code.folders, path.join(folder, file))}:${line}:${column}: ${message}`,
  );
  if (lines.length > 0)
    throw new Error(['Nothing was changed. Fix this first:', ...lines.slice(0, 10)].join('\n'));
}
