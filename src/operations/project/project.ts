import path from 'node:path';
import { instanceSideOf } from '../../code';
import type { Change } from '../../image/protocol';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { compare, parseAgreement, type Side } from './agreement';
import { Base, type Revision } from './base';
import { classOfKey, packageIn, packageKey } from './definition';
import { type ImageDefinition, ImageReading, keyOfState } from './image-side';
import { Membership } from './membership';
import { findProblems, leavingClasses, type PackageProblem } from './problems';
import { SourceFolder } from './source-folder';
import type { FileDefinition } from './tonel-file';
import { findUndoneLoads } from './undone-loads';

/** A definition that differs, and who changed it. */
export interface Entry {
  key: string;
  files?: FileDefinition;
  image?: ImageDefinition;
  changer: Side | 'both';
  /** Of what the image has under this key, even outside the project. */
  fingerprint?: number;
  /** Its class is gone from one side and has a conflict, so all of the class waits. */
  isHeld?: boolean;
}

export interface ProjectOptions {
  folder: string;
  /** Where `folder` really leads. */
  realFolder: string;
  imagePath: string;
  isTaken: (packageName: string) => boolean;
  onFileEvent: () => void;
}

export const packagesOf = ({ files, image }: Entry): string[] =>
  [files?.package, image?.package].filter((each) => each !== undefined);

/**
 * A source folder beside one run of an image. It compares a package once, and from then on only the definitions
 * that a side has announced.
 */
export class Project {
  readonly folder: string;
  readonly files: SourceFolder;
  readonly base: Base;
  readonly membership: Membership;
  /** What differs, as of the last comparison. */
  entries = new Map<string, Entry>();
  /** The files that cannot be loaded. */
  problems: PackageProblem[] = [];
  /** The packages that have been compared, and of those, the ones that the image has. */
  readonly compared = new Set<string>();
  readonly inImage = new Set<string>();
  isLinked = false;
  /** Whether the load that opened the linked project was undone, which ends the link. */
  isOpeningUndone = false;
  /** Whether the files changed since this was last cleared. */
  hasFileNews = false;

  private dirty = new Set<string>();
  private waiting = new Set<string>();
  private readonly toReadAgain = new Set<string>();

  constructor(
    readonly backend: Backend,
    private readonly options: ProjectOptions,
  ) {
    this.folder = options.folder;
    this.base = new Base(backend.image, options.imagePath, options.realFolder);
    this.membership = new Membership(options.isTaken);
    this.files = new SourceFolder(options.folder, () => backend.code.folders, {
      onEvent: options.onFileEvent,
      onChange: (keys) => {
        this.hasFileNews = true;
        for (const key of keys) this.dirty.add(key);
      },
    });
  }

  /** Whether a side has announced something since the last comparison. */
  get isDirty(): boolean {
    return this.dirty.size > 0 || this.toReadAgain.size > 0;
  }

  members(): Set<string> {
    const agreed = [...this.base.sizes.keys()].filter((name) => this.base.has(name));
    return new Set([...this.files.packages.keys(), ...agreed, ...this.membership.adopted]);
  }

  /** The files' definition. One in a package that is not compared counts only if it was moved there. */
  inFiles(key: string): FileDefinition | undefined {
    const all = this.files.definitionsOf(key);
    const mayHaveMoved = !this.isLinked && this.base.entries.has(key);
    return all.find((each) => this.compared.has(each.package)) ?? (mayHaveMoved ? all[0] : undefined);
  }

  noteChange({ kind, before, after }: Change): void {
    const states = [before, after].filter((each) => each !== null);
    const isKnown = (key: string) =>
      this.base.entries.has(key) ||
      this.entries.has(key) ||
      this.dirty.has(key) ||
      this.waiting.has(key) ||
      this.files.definitionsOf(key).length > 0;
    const isInPackage = kind === 'class' && after !== null && this.compared.has(after.package);
    const isOurs =
      isInPackage ||
      states.some((state) => {
        if ('protocol' in state && state.protocol.startsWith('*')) return true;
        return (
          kind === 'package' || isKnown('className' in state ? instanceSideOf(state.className) : state.name)
        );
      });
    if (!isOurs || this.compared.size === 0) return;
    const [was, is] = [before, after].map((state) => state && keyOfState(state));
    for (const key of [was, is]) if (key) this.dirty.add(key);
    // A rename or a move takes along definitions of which Pharo announces nothing.
    if (kind === 'package' && after) {
      this.membership.created.add(after.name);
      if (before && this.compared.has(before.name)) this.membership.adopted.add(after.name);
      if (before) this.toReadAgain.add(before.name).add(after.name);
    } else if (kind === 'class' && before && after && (was !== is || before.package !== after.package)) {
      for (const name of was === is ? [before.package, after.package] : this.compared)
        this.toReadAgain.add(name);
    }
  }

  /** Compares the packages that are wanted, and what has changed in those that were compared before. */
  async compare(
    context: CallContext,
    isWanted: (name: string) => boolean = () => false,
    amend?: (reading: ImageReading) => Revision,
  ): Promise<void> {
    const reading = new ImageReading(this.backend.image, context);
    const keys = new Set([...this.dirty, ...this.waiting, ...this.entries.keys()]);
    const again = new Set(this.toReadAgain);
    this.dirty = new Set();
    this.toReadAgain.clear();
    try {
      await this.base.follow(reading, context);
      const isDue = (name: string) => (this.compared.has(name) ? again.has(name) : isWanted(name));
      let due = [...this.members()].filter(
        (name) => isDue(name) || (this.membership.adopted.has(name) && !this.compared.has(name)),
      );
      do {
        for (const name of due) again.add(name);
        for (const name of due) await this.readPackage(name, reading, keys, context);
        await reading.readKeys([...keys].filter((key) => this.concerns(key, reading)));
        await this.readLeaving(reading, keys);
        due = await this.membership.adopt(reading, this.base, this.members(), this.isLinked);
      } while (due.length > 0);
      const amendments = amend?.(reading) ?? [];
      if (amendments.length > 0) await this.base.commit(amendments, context);
      await this.judge(keys, reading, context);
      const undone = await findUndoneLoads(this.backend.image, this, context);
      if (undone.length === 0) return;
      this.isOpeningUndone = this.isLinked;
      await this.base.commit(undone, context);
      await this.judge(keys, reading, context);
    } catch (error) {
      for (const key of keys) this.dirty.add(key);
      for (const name of again) this.toReadAgain.add(name);
      throw error;
    }
  }

  /** Reads the files, and compares the packages that the image has or had, and `also`. */
  async compareLoaded(context: CallContext, also: string[] = []): Promise<void> {
    await this.files.refresh();
    const reading = new ImageReading(this.backend.image, context);
    await reading.readKeys(
      [...this.files.packages.keys()].filter((name) => !this.compared.has(name)).map(packageKey),
    );
    await this.compare(
      context,
      (name) => reading.packages.has(name) || this.base.has(name) || also.includes(name),
    );
  }

  /** Has the next comparison look at these again. */
  touch(keys: Iterable<string>): void {
    for (const key of keys) this.dirty.add(key);
  }

  /** The keys of packages that are not compared are passed over, as their turn reads them all. */
  private concerns(key: string, reading: ImageReading): boolean {
    const all = this.files.definitionsOf(key);
    if (all.length === 0 || key.startsWith('package ') || reading.definitions.has(key)) return true;
    return this.base.entries.has(key) || all.some((each) => this.compared.has(each.package));
  }

  /** A class that the files lack may be about to go, with a method whose announcement is still on its way. */
  private async readLeaving(reading: ImageReading, keys: Set<string>): Promise<void> {
    const methods = leavingClasses(this, keys, reading).flatMap(
      (key) => reading.definitions.get(key)?.methodKeys ?? [],
    );
    for (const key of methods) keys.add(key);
    await reading.readKeys(methods);
  }

  private async readPackage(
    name: string,
    reading: ImageReading,
    keys: Set<string>,
    context: CallContext,
  ): Promise<void> {
    context.progress?.({ done: this.compared.size, message: name });
    const found = await reading.readPackage(name);
    this.compared.add(name);
    keys.add(packageKey(name));
    for (const { key } of [...found, ...this.files.definitionsIn(name)]) keys.add(key);
    for (const [key, { image }] of this.base.entries) if (packageIn(image) === name) keys.add(key);
    if (this.base.sizes.has(name) || found.length === 0 || !this.files.packages.has(name)) return;

    // With no base, version 0.1 may have left one. A package that is as it was loaded has no changes of its own.
    const folder = path.join(this.options.realFolder, name);
    const record = valueOf(await this.backend.image.request('agreement', { folder }, { who: context.who }));
    const earlier = parseAgreement(record, name);
    const asLoaded = reading.packages.get(name)?.isModified ? [] : found;
    const seed: Revision = earlier
      ? [...earlier]
      : asLoaded.map(({ key, digest }) => [key, { files: digest, image: digest }]);
    if (seed.length > 0) await this.base.commit(seed, context);
  }

  private async judge(keys: Set<string>, reading: ImageReading, context: CallContext): Promise<void> {
    const members = this.members();
    for (const name of this.compared) {
      if (reading.packages.has(name)) this.inImage.add(name);
      else if (keys.has(packageKey(name))) this.inImage.delete(name);
    }
    const { problems, isFrozen } = findProblems(this, keys, reading);
    this.problems = problems;
    const sides = { files: new Map<string, FileDefinition>(), image: new Map<string, ImageDefinition>() };
    const revision: Revision = [];
    this.waiting = new Set();
    for (const key of keys) {
      const [files, found, agreed] = [
        this.inFiles(key),
        reading.definitions.get(key),
        this.base.entries.get(key),
      ];
      const image = found && members.has(found.package) ? found : undefined;
      const packages = [files?.package, image?.package, agreed && packageIn(agreed.image)].filter(
        (each) => each !== undefined,
      );
      if (!packages.some((name) => this.compared.has(name))) continue;
      if (isFrozen(key, packages)) this.waiting.add(key);
      else if (files?.digest !== image?.digest) {
        if (files) sides.files.set(key, files);
        if (image) sides.image.set(key, image);
      } else if (agreed?.files !== files?.digest || agreed?.image !== image?.digest) {
        revision.push([key, files ? { files: files.digest, image: files.digest } : null]);
      }
    }
    const changers = compare(sides, this.base.entries);
    const entries = Array.from(changers, ([key, changer]): Entry => ({
      key,
      changer,
      files: sides.files.get(key),
      image: sides.image.get(key),
      fingerprint: reading.definitions.get(key)?.fingerprint,
    }));
    this.entries = new Map(entries.map((each) => [each.key, each]));
    const isLopsided = (entry?: Entry) => entry !== undefined && !(entry.files && entry.image);
    const disputed = new Set(
      entries.filter((each) => each.changer === 'both').map(({ key }) => classOfKey(key)),
    );
    for (const each of entries) {
      const owner = classOfKey(each.key);
      each.isHeld =
        disputed.has(owner) && isLopsided(this.entries.get(owner)) && this.base.entries.has(owner);
    }
    if (revision.length > 0) await this.base.commit(revision, context);
    for (const name of this.membership.adopted) {
      if (this.base.has(name) || !this.inImage.has(name)) this.membership.adopted.delete(name);
    }
  }
}
