import { count, counted } from '../../common/wording';
import type { MorphPart, Picture } from '../../operations';
import { oneLine } from './inspecting';
import { fit } from './limits';

const MAX_LINES = 60;
const MAX_WINDOWS = 20;
const LABEL_BYTES = 80;
const CUT = '[More parts are left out. For detail, take a screenshot of one part.]';

interface Node extends MorphPart {
  children: Node[];
}

/** What a picture shows, for a model that does not get to see it: its size, its windows and its parts. */
export function describePicture(picture: Picture, bytes: number): string {
  const { width, height, originalWidth, originalHeight, className, parts } = picture;
  const isScaled = width !== originalWidth || height !== originalHeight;
  const size = `${width}x${height}${isScaled ? `, scaled from ${originalWidth}x${originalHeight}` : ''}`;
  const root = treeOf(parts);
  if (!root) return `${size}\nA picture of a ${className}.`;

  const windows = root.children.filter((each) => each.isWindow).map((each) => quoted(each.label ?? ''));
  const more = windows.length > MAX_WINDOWS ? ` and ${count(windows.length - MAX_WINDOWS)} more` : '';
  const lines = [
    size,
    ...(windows.length > 0
      ? [`Windows, front first: ${windows.slice(0, MAX_WINDOWS).join(', ')}${more}`]
      : []),
    ...(windows.length === 0 && picture.isWorld ? ['No window is open.'] : []),
    ...linesOf({ ...root, children: root.children.flatMap((each) => shortened(each, root)) }, MAX_LINES),
  ];
  return fit(lines.join('\n'), bytes, CUT);
}

function treeOf(parts: MorphPart[]): Node | undefined {
  const nodes = parts.map((part): Node => ({ ...part, label: part.label?.trim() || null, children: [] }));
  for (const node of nodes) if (node.owner !== null) nodes[node.owner]?.children.push(node);
  return nodes[0];
}

const hasLabels = (node: Node): boolean => node.label !== null || node.children.some(hasLabels);

/** Leaves out the layers that only hold or repeat other parts. */
function shortened(node: Node, owner: Node): Node[] {
  const isRepeat = node.label !== null && node.label === owner.label && !node.isWindow;
  if (isRepeat || (node.width * node.height === 0 && !hasLabels(node))) return [];
  // Spec lays out its windows in many layers of plain morphs.
  const isLayer = node.children.length === 1 || (node.className === 'Morph' && hasLabels(node));
  if (node.label === null && isLayer && node.unlisted === 0 && !node.isWindow) {
    return node.children.flatMap((each) => shortened(each, owner));
  }
  const isText = node.label !== null && !node.isWindow;
  const children = node.children.filter((each) => !isText || hasLabels(each));
  const outer = node.label === null ? owner : node;
  return [{ ...node, children: children.flatMap((each) => shortened(each, outer)) }];
}

/** At most `room` lines. Parts share them, so that one long list does not hide what follows it. */
function linesOf(node: Node, room: number): string[] {
  const { className, label, width, height, x, y } = node;
  const head = `${className}${label === null ? '' : ` ${quoted(label)}`} ${width}x${height} at ${x},${y}`;
  const groups = groupsOf(node);
  const shown = groups.slice(0, room - 1);
  const hidden = groups.slice(shown.length).flat().length + node.unlisted;

  let spare = room - 1 - shown.length;
  const neediestLast = shown.toSorted((a, b) => needOf(a) - needOf(b));
  const lines = new Map(
    neediestLast.map((group, index) => {
      const own = linesOfGroup(group, 1 + Math.floor(spare / (shown.length - index)));
      spare -= own.length - 1;
      return [group, own];
    }),
  );
  return [
    hidden > 0 ? `${head} (${counted(hidden, 'part')} not listed)` : head,
    ...shown.flatMap((group) => lines.get(group) ?? []).map((line) => `  ${line}`),
  ];
}

function linesOfGroup([first, ...rest]: Node[], room: number): string[] {
  if (!first) return [];
  return rest.length === 0 ? linesOf(first, room) : [`${count(rest.length + 1)} of ${first.className}`];
}

function needOf([first, ...rest]: Node[]): number {
  if (!first || rest.length > 0) return 1;
  return groupsOf(first).reduce((sum, group) => sum + needOf(group), 1);
}

/** Windows front first, then the rest in reading order. Parts of one class that show no text go together. */
function groupsOf({ children }: Node): Node[][] {
  const others = children.filter((each) => !each.isWindow).sort((a, b) => a.y - b.y || a.x - b.x);
  const groups = new Map<unknown, Node[]>();
  for (const child of [...children.filter((each) => each.isWindow), ...others]) {
    const key = hasLabels(child) ? child : child.className;
    groups.set(key, [...(groups.get(key) ?? []), child]);
  }
  return [...groups.values()];
}

function quoted(label: string): string {
  return `'${oneLine(label, LABEL_BYTES)}'`;
}
