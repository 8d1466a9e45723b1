import { element, icon, iconButton, ignoreSecondClicks, isMac } from '../dom';
import { host } from '../host';
import { CodeEditor } from './code-editor';
import { renderEntry, type EntryActions } from './entry-view';
import {
  isRunning,
  MAX_SOURCE_LENGTH,
  type Entry,
  type FromPanel,
  type Mode,
  type ToPanel,
} from './messages';
import { takeReply } from './questions';

const send = (message: FromPanel): void => host.postMessage(message);
const [mod, alt] = isMac() ? ['Cmd', 'Option'] : ['Ctrl', 'Alt'];

function toolbarButton(label: string, iconName: string, keys: string, onclick: () => void) {
  return element('button', { title: `${label} (${keys})`, onclick }, icon(iconName), label);
}

const stop = (): void => send({ type: 'stop' });
const stopButton = toolbarButton('Stop', 'debug-stop', `${mod}+.`, stop);
const printButton = toolbarButton('Print it', 'quote', `${mod}+P or ${mod}+Enter`, () => run('print'));
printButton.className = 'primary';
stopButton.disabled = true;
const restartButton = element(
  'button',
  { hidden: true, onclick: () => send({ type: 'restart' }) },
  icon('debug-restart'),
  'Restart Image',
);
const status = element('button', {
  className: 'plain status',
  title: 'Show the image menu',
  onclick: () => send({ type: 'showMenu' }),
});
const tooLong = element(
  'p',
  { className: 'banner', role: 'alert', hidden: true },
  `Text longer than ${MAX_SOURCE_LENGTH.toLocaleString()} characters is not kept over a reload.`,
);
const code = element('section', { className: 'code' });
const list = element('ol', { className: 'entries' });
const scroller = element(
  'div',
  { className: 'scroller', role: 'log', ariaLabel: 'Results', tabIndex: 0 },
  list,
  element(
    'p',
    { className: 'hint muted' },
    ...Object.entries({ D: 'do it', P: 'print it', I: 'inspect it' }).map(([key, label]) =>
      element('span', {}, element('kbd', {}, `${mod}+${key}`), ` ${label}`),
    ),
  ),
);

document.body.append(
  element(
    'header',
    { className: 'toolbar' },
    toolbarButton('Do it', 'play', `${mod}+D or ${alt}+Enter`, () => run('do')),
    printButton,
    toolbarButton('Inspect it', 'inspect', `${mod}+I or ${mod}+Shift+Enter`, () => run('inspect')),
    toolbarButton('Sandbox', 'beaker', 'print it in a throw-away copy of the image', () =>
      run('print', true),
    ),
    stopButton,
    restartButton,
    status,
  ),
  tooLong,
  element(
    'main',
    {},
    code,
    element(
      'section',
      { className: 'results' },
      element(
        'header',
        {},
        element('h2', { className: 'caption' }, 'Results'),
        iconButton('output', 'Show the Transcript', () => send({ type: 'showTranscript' })),
        iconButton('clear-all', 'Clear the history', () => send({ type: 'clear' })),
      ),
      scroller,
    ),
  ),
);

const editor = new CodeEditor({
  parent: code,
  nonce: document.currentScript?.nonce ?? '',
  keys: {
    'Mod-d': () => run('do'),
    'Alt-Enter': () => run('do'),
    'Mod-p': () => run('print'),
    'Mod-Enter': () => run('print'),
    'Mod-i': () => run('inspect'),
    'Mod-Shift-Enter': () => run('inspect'),
    'Mod-.': stop,
  },
  onChange: (text) => {
    tooLong.hidden = text.length <= MAX_SOURCE_LENGTH;
    if (tooLong.hidden) send({ type: 'draft', text });
  },
});

const actions: EntryActions = {
  reuse: (source) => editor.append(source),
  copy: (text) => send({ type: 'copy', text }),
  debug: (source) => send({ type: 'debug', source }),
  showLimits: () => send({ type: 'showLimits' }),
  makeTool: (source) => send({ type: 'makeTool', source }),
};
const shown = new Map<string, HTMLElement>();

function run(mode: Mode, sandbox?: true): void {
  const id = crypto.randomUUID();
  const source = editor.take(id);
  if (source !== undefined) send({ type: 'evaluate', id, mode, source, sandbox });
  editor.focus();
}

function show(entry: Entry): void {
  const node = renderEntry(entry, actions);
  const old = shown.get(entry.id);
  if (old) old.replaceWith(node);
  else list.append(node);
  shown.set(entry.id, node);
  if (!isRunning(entry)) editor.finish(entry);
}

function drop(ids: string[]): void {
  for (const id of ids) {
    shown.get(id)?.remove();
    shown.delete(id);
  }
}

let latestId = '';
const revealLatest = () => shown.get(latestId)?.scrollIntoView({ block: 'nearest' });
// Inspecting from a file shows the panel only after the result has come, and often at a new size.
new ResizeObserver(revealLatest).observe(scroller);
// A result's picture comes after the result. One in a row that was opened leaves the view where it is.
list.addEventListener('grown', ({ target }) => (target as Element).closest('.tree') ?? revealLatest());

function settle(latest: Entry | undefined): void {
  stopButton.disabled = !list.querySelector('.running');
  latestId = latest?.id ?? '';
  revealLatest();
}

window.addEventListener('message', ({ data: message }: MessageEvent<ToPanel>) => {
  switch (message.type) {
    case 'draft':
      return editor.restore(message.text);
    case 'history':
      drop([...shown.keys()]);
      message.entries.forEach(show);
      return settle(message.entries.at(-1));
    case 'entry':
      show(message.entry);
      drop(message.dropped);
      return settle(message.entry);
    case 'status':
      status.classList.toggle('connected', message.connected);
      status.dataset.severity = message.severity ?? '';
      restartButton.hidden = !message.offersRestart;
      return status.replaceChildren(icon(message.icon), message.label);
    case 'reply':
      return takeReply(message);
    case 'run':
      return run(message.mode);
  }
});

ignoreSecondClicks();
window.addEventListener('focus', () => {
  if (document.activeElement === document.body) editor.focus();
});
if (document.hasFocus()) editor.focus();
// VS Code reopens only a webview that has a state. The text itself is kept by the extension.
host.setState({});
send({ type: 'ready' });
