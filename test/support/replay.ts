import { isDeepStrictEqual } from 'node:util';
import {
  createMessageConnection,
  SocketMessageReader,
  SocketMessageWriter,
  type CancellationToken,
  type MessageConnection,
} from 'vscode-jsonrpc/node';
import { essentialParams, readRecording, RECORD_AGAIN, toolNames } from './replay-format';
import { listenAsImage, type Listener } from './replay-listener';

/**
 * Plays back what real Pharo answered to the requests of scenario.ts, and publishes a descriptor in `home`
 * so that the product attaches to it. It computes nothing. Any other request gets an error, and also makes
 * `stop` reject, so that a test cannot mistake that error for one that it expects.
 */
export async function startReplay(home: string): Promise<Listener> {
  const { hello, ping, exchanges } = await readRecording();
  const clients = new Set<MessageConnection>();
  const unrecorded: string[] = [];
  let tools = hello.tools;

  async function answer(method: string, given: unknown, token: CancellationToken): Promise<unknown> {
    if (method === 'hello') return { value: { info: hello.info, tools } };
    if (method === 'ping') return ping;
    // The image's code is Pharo's, which a recording must not hold.
    if (method === 'writeCodeTable' || method === 'sourcesFile')
      return { failure: { kind: 'refused', message: 'A replay has no code.' } };
    const params = essentialParams(given);
    const exchange = exchanges.find(
      (recorded) =>
        recorded.method === method &&
        isDeepStrictEqual(recorded.params, params) &&
        (!recorded.toolsBefore || isDeepStrictEqual(recorded.toolsBefore, toolNames(tools))),
    );
    if (!exchange) {
      const message = `This request was not recorded: ${method} ${JSON.stringify(params)}, with the tools [${toolNames(tools).join(', ')}]. Add it to test/support/scenario.ts. ${RECORD_AGAIN}`;
      unrecorded.push(message);
      return { failure: { kind: 'refused', message } };
    }
    if (exchange.cancelled) await new Promise((resolve) => token.onCancellationRequested(resolve));
    if (exchange.toolsChanged) {
      tools = exchange.toolsChanged;
      await Promise.allSettled([...clients].map((client) => client.sendNotification('toolsChanged', tools)));
    }
    return exchange.result;
  }

  const listener = await listenAsImage(home, hello.info, (socket) => {
    const client = createMessageConnection(new SocketMessageReader(socket), new SocketMessageWriter(socket));
    clients.add(client);
    client.onRequest(answer);
    client.onClose(() => {
      clients.delete(client);
      client.dispose();
    });
    client.listen();
  });
  return {
    descriptor: listener.descriptor,
    async stop() {
      await listener.stop();
      if (unrecorded.length > 0) throw new Error(unrecorded.join('\n'));
    },
  };
}
