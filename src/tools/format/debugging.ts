import { counted, didYouMean } from '../../common/wording';
import {
  type DebugFrame,
  type DebugSite,
  type DebugState,
  type DebugVariable,
  describeFailure,
  type PlacedBreakpoint,
} from '../../operations';
import { clip } from './limits';

const SIDE_WIDTH = 60;
const MARKED_WIDTH = 100;

/** Longer ones are shown by their ends. */
function shorten(text: string, width: number): string {
  const characters = Array.from(text);
  if (characters.length <= width) return text;
  return `${characters.slice(0, width / 2).join('')}...${characters.slice(-width / 2).join('')}`;
}

/** The lines that the current expression is on, as one, with the expression in guillemets. */
export function markedLine({ source, range }: DebugSite): string {
  const before = source.slice(0, range.start).split('\n').at(-1) ?? '';
  const after = source.slice(range.end).split('\n', 1)[0] ?? '';
  const marked = source.slice(range.start, range.end).replace(/\s*\n\s*/g, ' ');
  return `${shorten(before.trimStart(), SIDE_WIDTH)}«${shorten(marked, MARKED_WIDTH)}»${shorten(after.trimEnd(), SIDE_WIDTH)}`;
}

export function describeFrame(frame: DebugFrame): string {
  const { index, className, selector, isBlock, isStale, line } = frame;
  const method = className ? `${className}>>${selector}` : 'DoIt';
  return `#${index} ${isBlock ? '[] in ' : ''}${method}${isStale ? ' (old version)' : ''} line ${line}: ${markedLine(frame)}`;
}

/** The whole method, with line numbers and the current expression marked. */
export function describeSource({ source, range }: DebugSite): string {
  return `${source.slice(0, range.start)}«${source.slice(range.start, range.end)}»${source.slice(range.end)}`
    .trimEnd()
    .split('\n')
    .map((text, index) => `${index + 1} ${text}`)
    .join('\n');
}

const oneLine = (text: string) => text.replace(/\s*[\r\n]\s*/g, ' ');

/** One line, for an answer that is mostly about where the session is. */
export function summarizeVariables(variables: DebugVariable[]): string {
  const shown = variables.filter(({ scope }) => scope !== 'self').slice(0, 10);
  const texts = shown.map(({ name, text }) => `${name}=${shorten(oneLine(text), 40)}`);
  return [...texts, ...(variables.length > 11 ? ['...'] : [])].join(', ');
}

export function describeVariable({ name, text, handle, hasChildren }: DebugVariable): string {
  return `${name} = ${oneLine(text)}${hasChildren && handle !== undefined ? ` (handle ${handle})` : ''}`;
}

export function describeStatus(state: DebugState): string {
  const { session, status, reason, message = '', suggestions, result, depth = 0 } = state;
  const name = `Session ${session}`;
  if (status === 'running') return `${name} is running.`;
  if (status === 'ended') {
    if (result) return `${name} finished: ${result.text}`;
    return reason === 'exception'
      ? `${name} failed and has unwound: ${message}`
      : `${name} has ended, because ${message}.`;
  }
  const frames = counted(depth, 'frame');
  if (reason === 'ready') return `${name} has run nothing yet.`;
  if (reason === 'limit') return `${name} was paused, because ${message} (${frames}).`;
  if (reason !== 'exception') return `${name} paused (${reason}, ${frames}).`;
  return `${name} paused (${frames}) on ${message}${didYouMean(suggestions)}`;
}

export function describeBreakpoint(asked: string, placed: PlacedBreakpoint): string {
  return placed.problem
    ? `No breakpoint at ${clip(asked, 200)}: ${oneLine(describeFailure(placed.problem))}`
    : `Breakpoint ${placed.className}>>${placed.selector} line ${placed.line}: ${markedLine(placed)}`;
}
