import { element, icon, iconButton } from '../dom';
import { formatDuration, formatTime, shorten } from '../format';
import type { Entry } from './messages';
import { highlight } from './smalltalk';

export interface EntryActions {
  reuse(source: string): void;
  copy(text: string): void;
}

const SOURCE_PREVIEW_LINES = 4;

export function renderEntry(entry: Entry, actions: EntryActions): HTMLElement {
  const { value, error } = entry;
  const copyable = value?.text ?? error?.message;
  const facts = [entry.file, entry.milliseconds !== undefined && formatDuration(entry.milliseconds)];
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
      value && renderValue(value),
      error && renderError(error),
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

function renderValue({ className, text, cut, size, fields }: NonNullable<Entry['value']>): Node | undefined {
  if (text === undefined) return undefined;
  const facts = [className, size !== undefined && `size ${size.toLocaleString()}`, cut && 'cut short'];
  const rows = (fields ?? []).map((field) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, field.name),
      element('td', {}, field.text),
      element('td', { className: 'muted' }, field.className),
    ),
  );
  return element(
    'div',
    {},
    element(
      'div',
      { className: 'result' },
      element('pre', { className: 'value' }, text),
      element('span', { className: 'muted facts' }, facts.filter(Boolean).join(' · ')),
    ),
    rows.length > 0 && element('table', { className: 'fields' }, element('tbody', {}, ...rows)),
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
