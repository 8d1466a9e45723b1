import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { messageOf, someOf } from '../../common/wording';
import { type CallContext, describeFailure } from '../call';
import type { Side } from './agreement';
import { packageKey } from './definition';
import { statusOf } from './describe';
import { GitFolder } from './git';
import { ImageReading } from './image-side';
import { shortPath } from './paths';
import type { Entry, Project } from './project';
import { keepReplaced } from './replaced';
import type { FileProblem, ProjectStatus, SyncReport } from './status';
import { blamedFor, takeIn } from './take-in';
import { checkMayWrite, writeAll } from './write';
import { noteWritten, placeOf, planWrites } from './write-out';

/** How often a load is tried while other calls keep changing the same definitions. */
const ATTEMPTS = 5;
const LOAD_SECONDS = 60;
const DEFINITIONS_A_SECOND = 20;

/** The pause of a project that must be loaded by its baseline first. */
export const MISSING = 'this image does not have it. Load the project again.';

/** Two turns of the event loop poll once in between, which brings the events of writes that are done. */
export async function fileEventsArrived(): Promise<void> {
  await nextTurn();
  await nextTurn();
}

/** Keeps one project's files and the image the same. Its rounds must not overlap. */
export class Link {
  status: ProjectStatus;
  /** Whether the packages were asked for, so that an image that lacks them all is to load them. */
  isAskedFor = false;
  /** Whether the image has changed since the last load. What was refused then may fit now. */
  hasImageNews = false;

  private hasLoaded = false;
  private git?: GitFolder;
  private head?: string;
  private pause?: string;
  /** Whether the last round left something that could have been carried over, or failed. */
  private isBehind = true;
  /** An import or an export compares too, after which the status is out of date. */
  private published?: Project['entries'];
  private refused = new Map<string, FileProblem>();
  private unwritten: Pick<ProjectStatus, 'problems' | 'unsaved'> = { problems: [], unsaved: [] };

  constructor(
    readonly project: Project,
    public leftOut: string[],
  ) {
    this.status = { ...statusOf(project), isLinked: true };
  }

  /** Whether a call that runs code must wait for a round. */
  get isDue(): boolean {
    return this.hasWork || this.project.files.mayHaveChanged;
  }

  /** Reads the files. Answers whether a round has anything to do. */
  async look({ signal }: CallContext): Promise<boolean> {
    const wasPaused = this.pause !== undefined;
    this.pause = await this.readFiles(signal).catch((error: unknown) => {
      signal?.throwIfAborted();
      return `its files cannot be read: ${messageOf(error)}`;
    });
    const isWaiting = this.unwritten.problems.length + this.unwritten.unsaved.length > 0;
    return wasPaused || this.pause !== undefined || isWaiting || this.hasWork;
  }

  /** Writes what the image changed. With `loads`, first takes in what the files changed. */
  async round(
    context: CallContext,
    { loads, writes = true }: { loads: boolean; writes?: boolean },
  ): Promise<SyncReport> {
    const { project } = this;
    const report: SyncReport = {
      folder: project.folder,
      loaded: [],
      warnings: [],
      written: [],
      deleted: [],
      headMoved: false,
    };
    this.isBehind = true;
    if (project.hasFileNews || this.hasImageNews) this.refused.clear();
    project.hasFileNews = false;
    this.pause ??= await this.compare(context);
    if (project.isOpeningUndone) {
      project.isOpeningUndone = false;
      return { ...report, isUnlinked: true };
    }
    if (this.pause === undefined) {
      if (loads) await this.load(report, context);
      this.hasLoaded ||= loads;
      if (writes) await this.write(report, context);
      this.isBehind =
        (!loads && this.ready('files').length > 0) || (!writes && this.ready('image').length > 0);
      if (writes && !this.isBehind) {
        report.headMoved = this.hasHeadMoved;
        this.head = this.git?.head();
      }
    }
    this.hasImageNews = false;
    this.publish();
    return report;
  }

  private get hasWork(): boolean {
    const { project } = this;
    const mayLoadNow = this.refused.size > 0 && this.hasImageNews;
    const hasNews = project.isDirty || project.hasFileNews || this.published !== project.entries;
    return this.isBehind || mayLoadNow || hasNews || this.hasHeadMoved;
  }

  private get hasHeadMoved(): boolean {
    return this.git?.head() !== this.head;
  }

  private short(file: string): string {
    return shortPath(this.project.backend.code.folders, file);
  }

  /** Reads until git is done and nothing was written meanwhile. Answers why the files cannot be trusted, if so. */
  private async readFiles(signal?: AbortSignal): Promise<string | undefined> {
    const { files, folder } = this.project;
    const git = (this.git ??= GitFolder.around(folder));
    for (let rounds = 0; ; rounds++) {
      while (git?.activity() === 'busy') await sleep(10, undefined, { signal });
      if (git?.activity() === 'stuck') {
        return `a git command is under way. If none is, delete ${this.short(git.folder)}/index.lock.`;
      }
      const stamp = git?.stamp();
      await fileEventsArrived();
      await files.refresh();
      await fileEventsArrived();
      const isGitDone = !git || (git.activity() === 'idle' && git.stamp() === stamp);
      if (isGitDone && (!files.hasEvents || rounds >= 20))
        return files.exists ? undefined : 'its folder is gone.';
    }
  }

  /** Answers why the project is not compared, if it is not. */
  private async compare(context: CallContext): Promise<string | undefined> {
    const { project } = this;
    // An import or an export may have compared a package that is left out. That is no reason to load it.
    for (const name of this.leftOut)
      if (!project.inImage.has(name) && !project.base.sizes.has(name)) project.compared.delete(name);
    const isFirst = project.compared.size === 0;
    const names = isFirst
      ? [...project.files.packages.keys()]
      : this.leftOut.filter((name) => !project.compared.has(name));
    const reading = new ImageReading(project.backend.image, context);
    await reading.readKeys(names.map(packageKey));
    if (isFirst && !this.isAskedFor) {
      await project.base.follow(reading, context);
      const isBaseline = (name: string) => name.startsWith('BaselineOf');
      const isLoaded = [...reading.packages.keys(), ...project.base.sizes.keys()].some(
        (name) => !isBaseline(name),
      );
      // Only its baseline knows what a project depends on.
      if (!isLoaded && names.some(isBaseline)) return MISSING;
    }
    await project.compare(
      context,
      (name) => !this.leftOut.includes(name) || reading.packages.has(name) || project.base.has(name),
    );
    return undefined;
  }

  private ready(from: Side): Entry[] {
    return [...this.project.entries.values()].filter(
      (each) => each.changer === from && !each.isHeld && !(from === 'files' && this.refused.has(each.key)),
    );
  }

  /** A class that Pharo refuses is left out, and the rest is tried again. */
  private async load(report: SyncReport, context: CallContext): Promise<void> {
    const { project } = this;
    for (let attempts = 0; attempts < ATTEMPTS;) {
      const entries = this.ready('files');
      if (entries.length === 0) return;
      const { value, failure, changeSet, notices = [] } = await this.takeIn(entries, context);
      if (value) {
        const loaded = entries
          .filter(({ key }) => !project.entries.has(key) || !key.startsWith('package '))
          .map(({ key }) => key);
        Object.assign(report, { loaded, changeSet: changeSet?.id, review: value.review });
        report.warnings.push(...value.warnings, ...notices);
        return;
      }
      if (!failure) {
        attempts++;
        continue;
      }
      context.signal?.throwIfAborted();
      const blamed = blamedFor(failure, entries);
      const culprits = blamed.length > 0 ? blamed : entries;
      const first =
        culprits.find(
          ({ key }) =>
            failure.message.startsWith(`${key} `) || (failure.stack && key.endsWith(' class>>initialize')),
        ) ?? culprits[0]!;
      const problem = {
        ...placeOf(project, first),
        column: 1,
        message: describeFailure({ ...failure, stack: undefined }).replaceAll('\n', ' '),
      };
      for (const { key } of culprits) this.refused.set(key, problem);
      await project.compare({ who: context.who });
    }
    throw new Error('The image kept changing while the files were loaded, so nothing was run. Try again.');
  }

  /** Nobody asked for this load, so it gets less time than an import, and a crash must name it. */
  private async takeIn(entries: Entry[], context: CallContext) {
    const { project } = this;
    const isOpening = this.isAskedFor && !this.hasLoaded;
    const seconds = LOAD_SECONDS + Math.ceil(entries.length / DEFINITIONS_A_SECOND);
    try {
      return await takeIn(project.backend, [{ project, entries, isOpening }], { ...context, seconds });
    } catch (error) {
      context.signal?.throwIfAborted();
      const files = new Set(entries.flatMap(({ files }) => (files ? this.short(files.file.path) : [])));
      const what = someOf([...files], 5) || this.short(project.folder);
      throw new Error(`Nothing was run, as loading ${what} failed. ${messageOf(error)}`, { cause: error });
    }
  }

  private async write(report: SyncReport, context: CallContext): Promise<void> {
    const { project } = this;
    const plan = await planWrites(project, this.ready('image'));
    this.unwritten = plan;
    try {
      checkMayWrite(project.backend, plan.writes);
      report.replaced = await keepReplaced(project.backend.image.home, plan.entries);
      await writeAll(project.backend.code.folders, plan.writes);
    } catch (error) {
      plan.problems.push({
        file: plan.writes[0]?.file ?? project.folder,
        line: 1,
        column: 1,
        message: messageOf(error),
      });
      return;
    }
    const hadFileNews = project.hasFileNews;
    await noteWritten(plan, context);
    project.hasFileNews = hadFileNews;
    for (const { file, after } of plan.writes) (after ? report.written : report.deleted).push(file);
  }

  private publish(): void {
    const status = statusOf(this.project);
    this.published = this.project.entries;
    const refused = [...this.refused]
      .filter(([key]) => this.project.entries.has(key))
      .map(([, problem]) => problem);
    const problems = [...status.problems, ...new Set(refused), ...this.unwritten.problems];
    this.status = { ...status, problems, unsaved: this.unwritten.unsaved, pause: this.pause };
  }
}
