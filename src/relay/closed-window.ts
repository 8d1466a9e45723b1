import { Duplex, PassThrough } from 'node:stream';
import { serveStdio } from '../mcp/stdio';
import { ToolRegistry } from '../tools/registry';
import type { ToolResult } from '../tools/tool';

/** Answers every call with the reason why it cannot run, also a call to a tool that the client knows from before. */
class ClosedWindowRegistry extends ToolRegistry {
  private readonly answer: ToolResult;

  constructor(reason: string) {
    super();
    this.answer = { content: [{ type: 'text', text: reason }], isError: true };
    this.add({
      name: 'system-info',
      description: reason,
      inputSchema: { type: 'object', properties: {} },
      origin: { kind: 'builtIn' },
      isKnownSound: true,
      readOnly: true,
      run: () => this.call(),
    });
  }

  override has(): boolean {
    return true;
  }

  override call(): Promise<ToolResult> {
    return Promise.resolve(this.answer);
  }
}

/**
 * A server that stands in for a window that cannot be reached, and says so. It does not serve the workspace by
 * itself, because the window's trust, switches and read-only setting would not apply.
 */
export async function serveClosedWindow(folders: string[]): Promise<Duplex> {
  const where = folders.length > 0 ? ` on ${folders.join(', ')}` : '';
  const registry = new ClosedWindowRegistry(
    `The Pharo tools are not available: they run in the VS Code window${where}, which is closed or cannot be reached. ` +
      'Ask the user to open that window, and they come back by themselves. ' +
      'If it is open, "Pharo: Diagnose" there shows what is in the way, such as a sandbox.',
  );
  const [input, output] = [new PassThrough(), new PassThrough()];
  const server = await serveStdio(registry, { input, output });
  void server.finished.then(() => server.close()).finally(() => output.end());
  return Duplex.from({ readable: output, writable: input });
}
