import { type DocumentSelector, LanguageClient } from 'vscode-languageclient/node';
import { serveInProcess } from '../../lsp/in-process';
import { variableNames, type Backend } from '../../operations';

export async function startClient(
  { code, image }: Backend,
  documentSelector: DocumentSelector,
): Promise<LanguageClient> {
  const connect = () => {
    const { reader, writer } = serveInProcess(code, (patienceMs) => variableNames(image, patienceMs));
    return Promise.resolve({ reader, writer });
  };
  const client = new LanguageClient('pharoMcp.language', 'Pharo MCP Language Server', connect, {
    documentSelector,
  });
  await client.start();
  return client;
}
