import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import {
  createProtocolConnection,
  type CompletionList,
  type Diagnostic,
  type Hover,
  type Location,
  type PublishDiagnosticsParams,
  type Range,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { CodeIndex } from '../../src/code';
import { serveInProcess } from '../../src/lsp/in-process';
import { temporaryFolder, writeFiles } from '../support/folders';

/** Marks the cursor in a test's text. */
const CURSOR = '‸';

/** An editor's side of the protocol, in a workspace with these files. */
export async function openClient(
  files: Record<string, string | Buffer>,
  makeIndex = (folder: string) => new CodeIndex([folder]),
) {
  const folder = await temporaryFolder();
  await writeFiles(folder, files);
  const index = makeIndex(folder);
  const { server, reader, writer } = serveInProcess(index);
  const connection = createProtocolConnection(reader, writer);
  const published = new Map<string, PublishDiagnosticsParams>();
  const open = new Map<string, TextDocument>();
  const messages: string[] = [];
  connection.onNotification(
    'textDocument/publishDiagnostics',
    (params: PublishDiagnosticsParams) => void published.set(params.uri, params),
  );
  connection.onNotification(
    'window/showMessage',
    ({ message }: { message: string }) => void messages.push(message),
  );
  connection.listen();
  onTestFinished(() => [server, connection, index].forEach((each) => each.dispose()));
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  await connection.sendNotification('initialized', {});
  await connection.sendRequest('workspace/symbol', { query: 'wait until all is read' });

  /** Opens the document, or replaces its text. */
  async function type(name: string, marked: string) {
    const uri = /^[\w-]+:/.test(name) ? name : URI.file(join(folder, name)).toString();
    const [text, version] = [marked.replace(CURSOR, ''), (open.get(uri)?.version ?? 0) + 1];
    const document = TextDocument.create(uri, 'smalltalk', version, text);
    open.set(uri, document);
    await (version === 1
      ? connection.sendNotification('textDocument/didOpen', {
          textDocument: { uri, languageId: 'smalltalk', version, text },
        })
      : connection.sendNotification('textDocument/didChange', {
          textDocument: { uri, version },
          contentChanges: [{ text }],
        }));

    const position = document.positionAt(marked.indexOf(CURSOR));
    const ask = <Answer>(method: string, more = {}) =>
      connection.sendRequest<Answer>(`textDocument/${method}`, { textDocument: { uri }, position, ...more });
    const diagnostics = (): Promise<Diagnostic[]> =>
      vi.waitUntil(() => published.get(uri)?.version === version && published.get(uri)!.diagnostics, {
        timeout: 60_000,
      });
    return {
      uri,
      document,
      ask,
      diagnostics,
      marks: async () =>
        (await diagnostics()).map(({ range, code }) => `${code ?? 'syntax'} ${document.getText(range)}`),
      hover: async () =>
        ((await ask<Hover | null>('hover'))?.contents as { value: string } | undefined)?.value,
      completions: async () =>
        (await ask<CompletionList>('completion')).items.map(({ textEdit }) => textEdit?.newText),
      places: async (method: string, includeDeclaration = false) =>
        ((await ask<Location[] | null>(method, { context: { includeDeclaration } })) ?? []).map(describe),
      close() {
        open.delete(uri);
        return connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
      },
    };
  }

  /** `Shop.class.st:12 total`, or the URI of something in the image. */
  function describe({ uri, range }: { uri: string; range: Range }): string {
    if (!uri.startsWith('file:')) return uri;
    const name = uri.replace(/^.*\//, '');
    const text = open.get(uri)?.getText() ?? String(files[name]).replace(/^\ufeff/, '');
    return `${name}:${range.start.line + 1} ${TextDocument.create(uri, '', 0, text).getText(range).trim()}`;
  }

  return { connection, index, messages, published, type, describe };
}
