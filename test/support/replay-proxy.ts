import { connect, type Socket } from 'node:net';
import { Message, type RequestMessage, SocketMessageReader, SocketMessageWriter } from 'vscode-jsonrpc/node';
import { type Descriptor, type ImageTools, PROTOCOL_VERSION } from '../../src/image/protocol';
import { essentialParams, type Exchange, type Recording, toolNames } from './replay-format';
import { listenAsImage, type Listener, readLine } from './replay-listener';

export interface Proxy extends Listener {
  heard: { hello?: Recording['hello']; ping?: unknown; exchanges: Exchange[] };
}

/** Stands between a real image and one client that asks one thing at a time, and notes what they say. */
export async function startProxy(home: string, image: Descriptor): Promise<Proxy> {
  const heard: Proxy['heard'] = { exchanges: [] };
  const open = new Map<RequestMessage['id'], Omit<Exchange, 'result'>>();
  let tools: string[] = [];

  function fromClient(message: Message): void {
    if (Message.isRequest(message)) {
      open.set(message.id, { method: message.method, params: essentialParams(message.params) });
    } else if (Message.isNotification(message) && message.method === '$/cancelRequest') {
      const exchange = open.get((message.params as { id: number }).id);
      if (exchange) exchange.cancelled = true;
    }
  }

  function fromImage(message: Message): void {
    if (Message.isNotification(message) && message.method === 'toolsChanged') {
      const toolsChanged = message.params as ImageTools;
      for (const exchange of open.values()) Object.assign(exchange, { toolsBefore: tools, toolsChanged });
      tools = toolNames(toolsChanged);
    } else if (Message.isResponse(message)) {
      const exchange = open.get(message.id);
      open.delete(message.id);
      if (exchange?.method === 'hello') {
        heard.hello ??= (message.result as { value: Recording['hello'] }).value;
      } else if (exchange?.method === 'ping') {
        heard.ping = message.result;
      } else if (exchange) {
        heard.exchanges.push({ ...exchange, result: message.result });
      }
    }
  }

  const listener = await listenAsImage(home, image, (client) => {
    const upstream = connect({ host: '127.0.0.1', port: image.port, noDelay: true });
    upstream.on('error', () => client.destroy()).on('close', () => client.destroy());
    client.on('close', () => upstream.destroy());
    upstream.write(`pharo-mcp ${PROTOCOL_VERSION} ${image.secret}\n`);
    void readLine(upstream).then(() => {
      relay(client, upstream, fromClient);
      relay(upstream, client, fromImage);
    });
  });
  return { ...listener, heard };
}

function relay(from: Socket, to: Socket, note: (message: Message) => void): void {
  const writer = new SocketMessageWriter(to);
  new SocketMessageReader(from).listen((message) => {
    note(message);
    writer.write(message).catch(() => from.destroy());
  });
}
