// What the extension host runs, in a process of its own: `http HOME` or `language FOLDER`.
import { StreamMessageReader, StreamMessageWriter } from 'vscode-jsonrpc/node';
import { CodeIndex } from '../../src/code';
import { LanguageServer } from '../../src/lsp/server';
import { serveHttp } from '../../src/mcp/http';
import { createClient } from '../../test/support/live';

const [role, folder = ''] = process.argv.slice(2);

async function serveImage(): Promise<void> {
  const { image, registry } = createClient({ home: folder });
  await image.attachWhenRunning(undefined);
  const { url } = await serveHttp(registry, { token: process.env.BENCH_TOKEN ?? '' });
  console.log(url);
  process.stdin.resume();
}

process.stdin.on('end', () => process.exit());
if (role === 'http') void serveImage();
else {
  const [reader, writer] = [new StreamMessageReader(process.stdin), new StreamMessageWriter(process.stdout)];
  new LanguageServer(new CodeIndex([folder]), reader, writer);
}
