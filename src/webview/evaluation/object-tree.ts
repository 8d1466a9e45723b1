import { element, icon } from '../dom';
import { PAGE_SIZE, type Field, type Value } from './messages';
import { renderLivePicture } from './picture-view';
import { ask } from './questions';

const ITEM = '[role=treeitem]';
const ROW_LINES = 5;

type Fill = (group: HTMLElement) => void;

/** A result as a tree. Each time a row opens, it reads the object anew. */
export class ObjectTree {
  readonly node = element('div', { className: 'tree', role: 'tree', ariaLabel: 'The result' });
  /** What Enter, Space or a click does to each row. */
  private readonly actions = new WeakMap<Element, () => void>();

  /** An inspected value comes with its first page, and starts open. */
  constructor(
    value: Value,
    label: Node[],
    private readonly imageRun = '',
  ) {
    const { handle = 0, fields, size } = value;
    let given = fields;
    const root = this.item(label, (group) => {
      if (!given) return void this.load(group, handle, 0);
      group.append(...given.map((field) => this.fieldItem(field)));
      const hasMore = size === undefined ? given.at(-1)?.name === String(PAGE_SIZE) : size > PAGE_SIZE;
      if (hasMore) group.append(this.moreItem(group, handle, PAGE_SIZE, size));
      given = undefined;
    });
    root.tabIndex = 0;
    this.node.append(root);
    if (fields) this.actions.get(root)?.();
    this.node.onkeydown = (event) => this.press(event);
    this.node.addEventListener('focusin', ({ target }) => {
      const current = (target as Element).closest(ITEM);
      for (const item of this.items()) item.tabIndex = item === current ? 0 : -1;
    });
  }

  private items(): HTMLElement[] {
    return Array.from(this.node.querySelectorAll<HTMLElement>(ITEM));
  }

  private item(label: Node[], fill?: Fill): HTMLElement {
    const row = element('div', { className: 'row' }, icon(fill ? 'chevron-right' : 'blank'), ...label);
    const item = element('div', { role: 'treeitem', tabIndex: -1, ariaLabel: textOf(label) }, row);
    // Selecting text to copy it also ends in a click.
    row.onclick = () => !row.contains(selectedNode()) && this.actions.get(item)?.();
    if (!fill) return item;
    item.ariaExpanded = 'false';
    this.actions.set(item, () => {
      const opens = item.ariaExpanded === 'false';
      item.ariaExpanded = String(opens);
      if (opens) fill(item.appendChild(element('div', { role: 'group' })));
      else item.lastElementChild?.remove();
    });
    return item;
  }

  private fieldItem({
    name,
    text,
    className,
    handle = 0,
    hasChildren,
    isPicture,
    keyHandle,
  }: Field): HTMLElement {
    const label = [
      element('span', { className: 'name', title: name }, firstLines(name)),
      element('span', { className: 'text', title: text }, firstLines(text)),
      element('span', { className: 'muted facts' }, className),
    ];
    if (!hasChildren && keyHandle === undefined) return this.item(label);
    return this.item(label, (group) => {
      if (isPicture) group.append(renderLivePicture({ handle, imageRun: this.imageRun }, className));
      if (keyHandle !== undefined) {
        group.append(
          this.fieldItem({ name: '(key)', text: name, className: '', handle: keyHandle, hasChildren: true }),
        );
      }
      if (hasChildren) void this.load(group, handle, 0);
    });
  }

  private moreItem(group: HTMLElement, handle: number, offset: number, total?: number): HTMLElement {
    const count =
      total === undefined ? '' : ` (${offset.toLocaleString()} of ${total.toLocaleString()} shown)`;
    const item = this.item([element('span', { className: 'more' }, `Show more${count}`)]);
    this.actions.set(item, () => void this.load(group, handle, offset, item));
    return item;
  }

  /** Puts a page in the place of `waiting`, and passes the focus on if that had it. */
  private async load(group: HTMLElement, handle: number, offset: number, more?: HTMLElement): Promise<void> {
    const waiting = more ?? group.appendChild(this.note('Reading…'));
    this.actions.delete(waiting);
    let rows: HTMLElement[];
    try {
      const { slots, elements, elementCount } = await ask({
        kind: 'page',
        imageRun: this.imageRun,
        handle,
        offset,
      });
      rows = [...(offset === 0 ? slots : []), ...elements].map((field) => this.fieldItem(field));
      const next = offset + PAGE_SIZE;
      if (next < elementCount) rows.push(this.moreItem(group, handle, next, elementCount));
      if (rows.length === 0) rows.push(this.note(offset === 0 ? 'It holds nothing.' : 'It holds no more.'));
    } catch (error) {
      rows = [this.note((error as Error).message, 'notice')];
    }
    waiting.after(...rows);
    rows[0]!.tabIndex = waiting.tabIndex;
    if (document.activeElement === waiting) rows[0]!.focus();
    waiting.remove();
  }

  private note(text: string, className = 'muted'): HTMLElement {
    return this.item([element('span', { className }, text)]);
  }

  private press(event: KeyboardEvent): void {
    const item = (event.target as Element).closest<HTMLElement>(ITEM);
    if (!item || event.ctrlKey || event.metaKey || event.altKey) return;
    const items = this.items();
    const go = (target?: HTMLElement | null) => {
      target?.focus({ preventScroll: true });
      target?.firstElementChild?.scrollIntoView({ block: 'nearest' });
    };
    const act = () => this.actions.get(item)?.();
    const keys: Record<string, () => void> = {
      ArrowDown: () => go(items[items.indexOf(item) + 1]),
      ArrowUp: () => go(items[items.indexOf(item) - 1]),
      ArrowRight: () => (item.ariaExpanded === 'false' ? act() : go(item.querySelector<HTMLElement>(ITEM))),
      ArrowLeft: () =>
        item.ariaExpanded === 'true' ? act() : go(item.parentElement?.closest<HTMLElement>(ITEM)),
      Home: () => go(items[0]),
      End: () => go(items.at(-1)),
      Enter: act,
      ' ': act,
    };
    const action = keys[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }
}

function firstLines(text: string): string {
  const lines = text.split('\n');
  return lines.length > ROW_LINES ? `${lines.slice(0, ROW_LINES).join('\n')} …` : text;
}

function textOf(label: Node[]): string {
  return label.map((each) => each.textContent?.slice(0, 200)).join(', ');
}

function selectedNode(): Node | null {
  const selection = getSelection();
  return selection && !selection.isCollapsed ? selection.focusNode : null;
}
