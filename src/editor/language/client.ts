import { type DocumentSelector, LanguageClient } from 'vscode-languageclient/node';
import type { CodeIndex } from '../../code';
import { serveInProcess } from '../../lsp/in-process';

export async function startClient(
  code: CodeIndex,
  documentSelector: DocumentSelector,
): Promise<LanguageClient> {
  const connect = () => {
    const { reader, writer } = serveInProcess(code);
    return Promise.resolve({ reader, writer });
  };
  const client = new LanguageClient('pharoMcp.language', 'Pharo MCP Language Server', connect, {
    documentSelector,
  });
  await client.start();
  return client;
}
