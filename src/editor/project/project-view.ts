import { basename } from 'node:path';
import * as vscode from 'vscode';
import { counted, messageOf } from '../../common/wording';
import {
  type Divergence,
  icebergStanding,
  linksOf,
  onDidChangeIceberg,
  type ProjectStatus,
  shortPath,
  type WorkspaceProject,
} from '../../operations';
import { describeIceberg } from '../../tools/format/iceberg';
import { PERSON } from '../person';
import type { Services } from '../services';
import { type Row, themeIcon, Tree } from '../tree';
import { briefly, forPerson } from '../wording';
import { LOAD_PROJECT, type Projects } from './projects';

const { Collapsed, Expanded, None } = vscode.TreeItemCollapsibleState;
const MAX_ROWS = 200;
const REDRAW_MS = 200;

/** `folder` and `definition` are what the row's commands take. */
type ProjectRow = Row & { folder?: string; definition?: string };

/** The workspace's projects: what is linked, what differs, what conflicts, and how Iceberg stands. */
export class ProjectView extends Tree {
  /** By folder, as last read. The link itself knows later news of a linked one. */
  private statuses = new Map<string, ProjectStatus>();
  private iceberg = new Map<string, string>();
  private isReading = false;
  private isStale = false;
  private drawn = '';
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly services: Services,
    private readonly projects: Projects,
  ) {
    super('pharoMcp.project', [projects.onDidChange, linksOf(services).onDidChange]);
    const links = linksOf(services);
    const refresh = () => void this.refresh();
    this.add(this.view.onDidChangeVisibility(refresh));
    this.add(projects.onDidChange(refresh));
    this.add(onDidChangeIceberg(services, refresh));
    // A person who has worked in Iceberg's own window comes back to this one.
    this.add(vscode.window.onDidChangeWindowState(({ focused }) => focused && refresh()));
    this.add(links.onDidChange(() => this.showBadge()));
    this.add({ dispose: () => clearTimeout(this.timer) });
  }

  /** Reads nothing while the view is hidden, and starts no image. */
  async refresh(): Promise<void> {
    this.isStale = true;
    if (this.isReading) return;
    this.isReading = true;
    while (this.isStale && this.view.visible && 'info' in this.services.image.state) {
      this.isStale = false;
      this.view.message = await this.read().then(
        () => undefined,
        (error) => briefly(messageOf(error)),
      );
      this.redraw();
    }
    this.isReading = false;
  }

  /** VS Code forgets every row at a redraw, also one that it is just opening or that is being clicked. */
  protected override redraw(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      const rows = JSON.stringify(this.rows());
      if (rows !== this.drawn) super.redraw();
      this.drawn = rows;
    }, REDRAW_MS);
  }

  protected rows(): Row[] {
    const { folders, current } = linksOf(this.services);
    // A folder with several baselines is listed once for each, and linked as one.
    const byFolder = new Map(this.projects.all.toReversed().map((project) => [project.folder, project]));
    return [...byFolder.values()].reverse().map((project) => {
      const status =
        current.find(({ folder }) => folder === project.folder) ?? this.statuses.get(project.folder);
      return this.projectRow(project, folders.includes(project.folder), status);
    });
  }

  private async read(): Promise<void> {
    const statuses = await linksOf(this.services).status(PERSON);
    this.statuses = new Map(statuses.map((status) => [status.folder, status]));
    const iceberg = new Map<string, string>();
    for (const { folder } of statuses.filter(({ packages }) => packages.length > 0))
      iceberg.set(folder, describeIceberg(await icebergStanding(this.services, folder, PERSON)));
    this.iceberg = iceberg;
  }

  private showBadge(): void {
    const { current } = linksOf(this.services);
    const value = current.reduce(
      (sum, { conflicts, problems }) => sum + conflicts.length + problems.length,
      0,
    );
    this.view.badge = value > 0 ? { value, tooltip: counted(value, 'problem') } : undefined;
  }

  private projectRow(project: WorkspaceProject, isLinked: boolean, status?: ProjectStatus): ProjectRow {
    const { name, folder, format } = project;
    const load = {
      label: LOAD_PROJECT,
      iconPath: themeIcon('link'),
      command: { command: 'pharoMcp.loadProject', title: LOAD_PROJECT, arguments: [{ folder }] },
    };
    const iceberg = forPerson(this.iceberg.get(folder) ?? '');
    const children = [
      ...(isLinked ? [] : [load]),
      ...(status?.packages.length ? statusRows(status, isLinked) : []),
      ...(iceberg
        ? [{ label: iceberg.split('\n')[0], tooltip: iceberg, iconPath: themeIcon('git-branch') }]
        : []),
    ];
    const state = isLinked
      ? 'linked'
      : format === 'filetree'
        ? 'FileTree, which cannot be linked'
        : 'not linked';
    return {
      id: folder,
      folder,
      label: name,
      description: `${state} · ${shortPath(this.services.code.folders, folder)}`,
      tooltip: folder,
      iconPath: isLinked ? themeIcon('link', 'charts.green') : themeIcon('project'),
      contextValue: isLinked ? 'linked' : 'unlinked',
      collapsibleState: Expanded,
      children,
    };
  }
}

function statusRows(status: ProjectStatus, isLinked: boolean): Row[] {
  const group = (
    label: string,
    icon: vscode.ThemeIcon,
    state: vscode.TreeItemCollapsibleState,
    rows: Row[],
  ): Row[] => {
    const more = rows.length > MAX_ROWS ? [{ label: `and ${rows.length - MAX_ROWS} more` }] : [];
    const children = [...rows.slice(0, MAX_ROWS), ...more];
    const row = { id: `${status.folder} ${label}`, label, description: String(rows.length), iconPath: icon };
    return rows.length > 0 ? [{ ...row, collapsibleState: state, children }] : [];
  };
  const problems = status.problems.map(({ file, line, message }) => fileRow(file, line, message));
  const unsaved = status.unsaved.map((file) => fileRow(file, 1, 'has unsaved text'));
  const conflicts = status.conflicts.map((each) => ({ ...definitionRow(each), contextValue: 'conflict' }));
  const pending = [
    ...(status.pause ? [{ label: forPerson(status.pause), iconPath: themeIcon('debug-pause') }] : []),
    ...group('Conflicts', themeIcon('warning', 'list.warningForeground'), Expanded, conflicts),
    ...group('Not loadable', themeIcon('error', 'list.errorForeground'), Expanded, problems),
    ...group('Waiting for a save', themeIcon('circle-filled'), Expanded, unsaved),
    ...group('Newer in the files', themeIcon('arrow-down'), Collapsed, status.filesAhead.map(definitionRow)),
    ...group('Newer in the image', themeIcon('arrow-up'), Collapsed, status.imageAhead.map(definitionRow)),
  ];
  const same = {
    label: 'The files and the image are the same',
    iconPath: themeIcon('check', 'charts.green'),
  };
  const packages = (names: string[]) => names.map((label) => ({ label, iconPath: themeIcon('package') }));
  return [
    ...(pending.length > 0 ? pending : [same]),
    ...group(
      isLinked ? 'Linked packages' : 'Loaded packages',
      themeIcon('library'),
      Collapsed,
      packages(status.packages),
    ),
    ...group(
      'Not in the image',
      themeIcon('library', 'disabledForeground'),
      Collapsed,
      packages(status.leftOut),
    ),
  ];
}

function definitionRow({ key, package: name }: Divergence): ProjectRow {
  const command = { command: 'pharoMcp.showConflict', title: 'Show Diff', arguments: [{ definition: key }] };
  return { definition: key, label: key, description: name, collapsibleState: None, command };
}

function fileRow(file: string, line: number, description: string): Row {
  const selection = new vscode.Range(line - 1, 0, line - 1, 0);
  return {
    label: line > 1 ? `${basename(file)}:${line}` : basename(file),
    description,
    tooltip: `${file}\n${description}`,
    command: { command: 'vscode.open', title: 'Open', arguments: [vscode.Uri.file(file), { selection }] },
  };
}
