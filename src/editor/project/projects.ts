import * as vscode from 'vscode';
import { messageOf } from '../../common/wording';
import { findProjects, linksOf, type WorkspaceProject } from '../../operations';
import { DisposableStore } from '../disposable-store';
import type { Services } from '../services';
import { literalMessage } from '../text';

export const LOAD_PROJECT = 'Load Project into the Image';
const SETTLE_MS = 300;

/** What the workspace remembers of the offer. */
interface Declined {
  version: 1;
}

/** Knows the workspace's projects while an image is connected, and offers to load one. */
export class Projects extends DisposableStore {
  private readonly changed = this.add(new vscode.EventEmitter<void>());
  readonly onDidChange = this.changed.event;
  all: WorkspaceProject[] = [];
  private offeredTo?: string;
  private timer?: NodeJS.Timeout;

  constructor(private readonly services: Services) {
    super();
    const findSoon = () => {
      this.timer ??= setTimeout(() => {
        this.timer = undefined;
        this.find().catch((error) => services.log.line(`Could not look for projects: ${messageOf(error)}`));
      }, SETTLE_MS);
    };
    this.add(services.image.onDidChangeState(findSoon));
    this.add(services.code.onDidChange(findSoon));
    this.add(linksOf(services).onDidChange(findSoon));
    this.add({ dispose: () => clearTimeout(this.timer) });
  }

  /** Whether the workspace has a project, and none is linked or loaded as far as it can be. */
  get canLoad(): boolean {
    const base = this.services.code.imageIfReady();
    const inImage = new Set(base?.packageNames());
    const isDone = ({ format, packages }: WorkspaceProject) =>
      format === 'filetree' && packages.some((name) => inImage.has(name));
    return linksOf(this.services).folders.length === 0 && !this.all.every(isDone);
  }

  private async find(): Promise<void> {
    const { image } = this.services;
    this.all = 'info' in image.state ? await findProjects(this.services) : [];
    void vscode.commands.executeCommand('setContext', 'pharoMcp.hasProject', this.all.length > 0);
    void vscode.commands.executeCommand('setContext', 'pharoMcp.canLoadProject', this.canLoad);
    this.changed.fire();
    if (!('info' in image.state) || this.offeredTo === image.state.info.imagePath) return;
    this.offeredTo = image.state.info.imagePath;
    if (this.canLoad) await this.offer();
  }

  private async offer(): Promise<void> {
    const { workspaceState } = this.services.extension;
    if (workspaceState.get<Declined>('projectOffer')?.version === 1) return;
    const what =
      this.all.length === 1 ? `the project ${this.all[0]?.name}` : `${this.all.length} Pharo projects`;
    const message = `This workspace has ${what}. Load it to keep the files and the image the same.`;
    const answer = await vscode.window.showInformationMessage(
      literalMessage(this.all.length === 1 ? message : message.replace('Load it', 'Load one')),
      LOAD_PROJECT,
      'Not in This Workspace',
    );
    if (answer === LOAD_PROJECT) await vscode.commands.executeCommand('pharoMcp.loadProject');
    else if (answer) await workspaceState.update('projectOffer', { version: 1 } satisfies Declined);
  }
}
