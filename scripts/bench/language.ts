import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-jsonrpc/node';
import type { CompletionList, Hover } from 'vscode-languageserver';
import type { Rig } from './rig';
import { notRun, type Row, Times, under } from './table';
import { classesToEdit, filesBySize } from './workspace';

const TYPED = 'printString';

/** Types a message into each class, as an editor would tell it. Every request follows a keystroke. */
export async function language(rig: Rig): Promise<Row[]> {
  if (!rig.workspace) return notRun('Completion and hover', '--workspace');
  const folder = path.resolve(rig.workspace);
  const { stdin, stdout } = rig.startHost(['language', folder]);
  const server = createMessageConnection(new StreamMessageReader(stdout), new StreamMessageWriter(stdin));
  server.onClose(() => server.dispose());
  server.listen();
  await server.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  await server.sendNotification('initialized', {});
  // This waits until the workspace is read.
  await server.sendRequest('workspace/symbol', { query: TYPED });

  const [completion, hover] = [new Times(), new Times()];
  for (const name of classesToEdit(await filesBySize(folder))) {
    const uri = pathToFileURL(path.join(folder, name)).href;
    const className = path.basename(name, '.class.st');
    const before = `${await readFile(path.join(folder, name), 'utf8')}\n${className} >> benchEdit [\n`;
    const line = before.split(/\r\n?|\n/).length - 1;
    let version = 0;
    const text = `${before}${className} \n]\n`;
    await server.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId: 'tonel', version, text },
    });

    async function typeThenAsk<Answer>(letter: string, at: number, request: string, character: number) {
      const position = { line, character: at };
      await server.sendNotification('textDocument/didChange', {
        textDocument: { uri, version: ++version },
        contentChanges: [{ range: { start: position, end: position }, text: letter }],
      });
      return server.sendRequest<Answer>(request, { textDocument: { uri }, position: { line, character } });
    }
    let end = className.length + 1;
    for (const letter of TYPED) {
      const { items } = await completion.take(() =>
        typeThenAsk<CompletionList>(letter, end++, 'textDocument/completion', end),
      );
      if (items.length === 0) throw new Error(`There was no completion in ${name}.`);
      const shown = await hover.take(() => typeThenAsk<Hover | null>(' ', end, 'textDocument/hover', 1));
      if (!shown) throw new Error(`There was no hover in ${name}.`);
    }
    await server.sendNotification('textDocument/didClose', { textDocument: { uri } });
  }
  server.dispose();
  return [under(50, 'Completion', completion, 'p99'), under(50, 'Hover', hover, 'p99')];
}
