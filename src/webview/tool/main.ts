import { formatDuration, formatTime } from '../../common/wording';
import { element, icon, ignoreSecondClicks, isMac, present } from '../dom';
import { host } from '../host';
import { renderField } from './field-view';
import { FieldError, fieldsOf, readArguments, writeArguments, type Field, type Texts } from './fields';
import type { CallView, FromForm, ToForm, ToolView } from './messages';

const send = (message: FromForm): void => host.postMessage(message);

const mod = isMac() ? 'Cmd' : 'Ctrl';

let fields: Field[] = [];
let texts: Texts = new Map();

const heading = element('header');
const controls = element('div');
const problem = element('p', { className: 'error', role: 'alert' });
const runButton = element(
  'button',
  { className: 'primary', title: `Run (${mod}+Enter)` },
  icon('play'),
  'Run',
);
const stopButton = element(
  'button',
  { type: 'button', title: `Stop (${mod}+.)`, disabled: true, onclick: () => send({ type: 'stop' }) },
  icon('debug-stop'),
  'Stop',
);
const form = element(
  'form',
  {},
  controls,
  element('div', { className: 'buttons' }, runButton, stopButton),
  problem,
);
const outcome = element('section', { className: 'outcome', ariaLive: 'polite' });
document.body.append(heading, form, outcome);

form.onsubmit = (event) => {
  event.preventDefault();
  problem.textContent = '';
  try {
    send({ type: 'run', arguments: readArguments(fields, texts) });
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    problem.textContent = error.message;
    document.getElementById(error.field.key)?.focus();
  }
};
document.addEventListener('keydown', (event) => {
  const button = event.key === 'Enter' ? runButton : event.key === '.' ? stopButton : undefined;
  if (!button || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) button.click();
});
ignoreSecondClicks();

function showTool(tool: ToolView, values: unknown): void {
  heading.replaceChildren(
    ...present([
      element(
        'h1',
        {},
        tool.name,
        ...tool.badges.map((badge) => element('span', { className: 'badge' }, badge)),
      ),
      !!tool.title && element('p', { className: 'name' }, tool.title),
      element('p', { className: 'description' }, tool.description),
      !!tool.unavailable && element('p', { className: 'banner' }, tool.unavailable),
    ]),
  );
  runButton.disabled = tool.unavailable !== undefined;
  const next = fieldsOf(tool.inputSchema);
  if (values === undefined && JSON.stringify(next) === JSON.stringify(fields)) return;
  fields = next;
  if (values !== undefined) texts = writeArguments(fields, values);
  problem.textContent = '';
  controls.replaceChildren(...fields.map((field) => renderField(field, texts)));
  if (document.hasFocus()) form.querySelector<HTMLElement>('textarea, input, select, button')?.focus();
}

function renderCall({ who, arguments: args, startedAt, milliseconds, result }: CallView): Node[] {
  const [name, label] = !result
    ? ['loading codicon-modifier-spin', 'Running']
    : result.isError
      ? ['error', 'Error']
      : ['pass', 'Result'];
  const facts = [who, formatTime(startedAt), milliseconds !== undefined && formatDuration(milliseconds)];
  return [
    element(
      'h2',
      {},
      icon(name),
      label,
      element('span', { className: 'muted' }, facts.filter(Boolean).join(' · ')),
    ),
    ...(result?.content ?? []).map((item) =>
      item.type === 'text'
        ? element('pre', { className: 'content' }, item.text)
        : element('img', {
            src: `data:${item.mimeType};base64,${item.data}`,
            alt: `An ${item.mimeType} result`,
          }),
    ),
    element(
      'details',
      {},
      element('summary', {}, 'Arguments as sent'),
      element('pre', {}, JSON.stringify(args, undefined, 2)),
    ),
  ];
}

window.addEventListener('message', ({ data: message }: MessageEvent<ToForm>) => {
  if (message.type === 'tool') return showTool(message.tool, message.values);
  if (message.type !== 'call') return;
  stopButton.disabled = !message.stoppable;
  // Not `disabled`, which would take the focus from it.
  runButton.ariaDisabled = String(message.busy);
  outcome.replaceChildren(...(message.call ? renderCall(message.call) : []));
});
send({ type: 'ready' });
