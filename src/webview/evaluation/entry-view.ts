import { shorten } from '../../common/text';
import { formatDuration, formatTime } from '../../common/wording';
import { element, icon, iconButton } from '../dom';
import type { Entry, Value } from './messages';
import { ObjectTree } from './object-tree';
import { renderKeptPicture } from './picture-view';
import { highlight } from './smalltalk';

export interface EntryActions {
  reuse(source: string): void;
  copy(text: string): void;
  debug(source: string): void;
  makeTool(source: string): void;
  showLimits(): void;
}

const SOURCE_PREVIEW_LINES = 4;

export function renderEntry(entry: Entry, actions: EntryActions): HTMLElement {
  const { value, error } = entry;
  const copyable = value?.text ?? error?.message;
  const facts = [
    entry.file,
    entry.place,
    entry.milliseconds !== undefined && formatDuration(entry.milliseconds),
  ];
  return element(
    'li',
    { className: `entry ${error ? 'failed' : value ? 'succeeded' : 'running'}` },
    icon(error ? 'error' : value ? 'pass' : 'loading codicon-modifier-spin'),
    element(
      'div',
      { className: 'entry-body' },
      element(
        'div',
        { className: 'entry-head' },
        renderSource(entry.source),
        element(
          'span',
          { className: 'entry-actions' },
          !entry.sourceCut && iconButton('edit', 'Put back in the editor', () => actions.reuse(entry.source)),
          copyable !== undefined && iconButton('copy', 'Copy the result', () => actions.copy(copyable)),
          !!value &&
            !entry.sourceCut &&
            iconButton('tools', 'Make a Tool', () => actions.makeTool(entry.source)),
        ),
        element(
          'span',
          { className: 'muted facts', title: formatTime(entry.startedAt) },
          facts.filter(Boolean).join(' · '),
        ),
      ),
      !!entry.transcript &&
        element(
          'div',
          { className: 'transcript' },
          element('span', { className: 'caption' }, 'Transcript'),
          element('pre', {}, entry.transcript),
        ),
      ...(entry.notices ?? []).map((notice) => element('pre', { className: 'notice' }, notice)),
      value && renderValue(value, entry),
      error && renderError(error),
      canDebug(entry) && renderRemedies(entry, actions),
    ),
  );
}

function renderSource(source: string): HTMLElement {
  const lines = shorten(source.trim(), 1000).split(/\r\n?|\n/);
  const preview = lines.slice(0, SOURCE_PREVIEW_LINES).join('\n');
  return element(
    'pre',
    { className: 'source' },
    ...highlight(preview).map(({ text, className }) => element('span', { className }, text)),
    lines.length > SOURCE_PREVIEW_LINES && ' …',
  );
}

function renderValue(value: Value, { imageRun, picture }: Entry): Node | undefined {
  const { className, text, cut, size, fields, hasChildren, isPicture } = value;
  if (text === undefined) return undefined;
  const facts = [className, size !== undefined && `size ${size.toLocaleString()}`, cut && 'cut short'];
  const label = [
    element('pre', { className: 'value' }, text),
    element('span', { className: 'muted facts' }, facts.filter(Boolean).join(' · ')),
  ];
  return element(
    'div',
    {},
    isPicture && renderKeptPicture(picture, className),
    hasChildren || fields?.length
      ? new ObjectTree(value, label, imageRun).node
      : element('div', { className: 'result' }, ...label),
  );
}

/** Code that did not compile, or never reached the image, has nothing to step through. The debugger uses the main image. */
function canDebug({ error, sourceCut, place }: Entry): boolean {
  return !sourceCut && !place && ['exception', 'question', 'stopped'].includes(error?.kind ?? '');
}

function renderRemedies({ source, error }: Entry, actions: EntryActions): Node {
  const debug = {
    className: 'debug',
    title: 'Run it again in the debugger',
    onclick: () => actions.debug(source),
  };
  const limits = { title: 'Open the settings pharoMcp.limits', onclick: () => actions.showLimits() };
  const passedLimit = error?.kind === 'stopped' && /time limit|(stack|memory) grew/.test(error.message);
  return element(
    'div',
    { className: 'remedies' },
    element('button', debug, icon('debug-alt-small'), 'Debug'),
    passedLimit && element('button', limits, icon('settings-gear'), 'Change the Limits'),
  );
}

function renderError({ message, line, suggestions, stack }: NonNullable<Entry['error']>): Node {
  return element(
    'div',
    {},
    element('pre', { className: 'error' }, message),
    !!suggestions?.length && element('div', {}, `Did you mean ${suggestions.join(', ')}?`),
    !!line && element('pre', { className: 'muted' }, line),
    !!stack?.length &&
      element('details', {}, element('summary', {}, 'Stack'), element('pre', {}, stack.join('\n'))),
  );
}
