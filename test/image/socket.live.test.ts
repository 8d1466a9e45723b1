import { once } from 'node:events';
import net from 'node:net';
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { readDescriptors } from '../../src/image/descriptors';
import { type Descriptor, MAX_REQUEST_BYTES, PROTOCOL_VERSION } from '../../src/image/protocol';
import { livePharo } from '../support/pharo';
import { useImage } from '../support/shared-image';

const frame = (body: string | Buffer) =>
  Buffer.concat([Buffer.from(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n`), Buffer.from(body)]);

function evaluation(source: string, id = 1): string {
  const params = { source, mode: 'print', maxCharacters: 2_000_000, who: 'raw', limits: { seconds: 3600 } };
  return JSON.stringify({ jsonrpc: '2.0', id, method: 'evaluate', params });
}

/** Any of these that ran would set the variable, which every test checks afterwards. */
const TRESPASS = evaluation('trespassed := true');

describe.skipIf(!livePharo)("the bridge's socket", () => {
  const live = useImage();
  const sockets: net.Socket[] = [];
  let descriptor: Descriptor;
  let pid: number | undefined;

  async function connect() {
    const socket = net.connect({ host: '127.0.0.1', port: descriptor.port, noDelay: true });
    sockets.push(socket);
    const peer = { socket, received: '', closed: new Promise((resolve) => socket.once('close', resolve)) };
    socket.setEncoding('utf8').on('data', (text: string) => (peer.received += text));
    // Closing with unread input resets the connection.
    socket.on('error', () => {});
    await once(socket, 'connect');
    return peer;
  }

  async function greeted() {
    const peer = await connect();
    peer.socket.write(`pharo-mcp ${PROTOCOL_VERSION} ${descriptor.secret}\n`);
    await expect.poll(() => peer.received).toBe(`ok ${descriptor.id}\n`);
    peer.received = '';
    return peer;
  }

  async function expectNewClientIsServed(): Promise<void> {
    const peer = await greeted();
    peer.socket.write(frame(evaluation('6 * 7')));
    await expect.poll(() => peer.received).toContain('"text":"42"');
    peer.socket.destroy();
  }

  const countProcesses = (role: string) =>
    live.print(
      `Process allSubInstances count: [ :each | each name = 'Pharo MCP ${role}' and: [ each isTerminated not ] ]`,
    );

  beforeAll(async () => {
    [descriptor] = (await readDescriptors(live.copy.home)) as [Descriptor];
    pid = live.image.pid;
    await live.print('trespassed := false');
  });

  afterEach(async () => {
    await expectNewClientIsServed();
    for (const socket of sockets.splice(0)) socket.destroy();
    expect(live.image.pid).toBe(pid);
    expect(await live.print('trespassed')).toBe('false');
    // Only the first client's are left.
    await expect.poll(() => Promise.all(['reader', 'writer'].map(countProcesses))).toEqual(['1', '1']);
    await expect.poll(async () => (await live.call('processes')).text).toMatch(/calls: 0$/);
  });

  it('listens on loopback only', async () => {
    const address = `((PharoMcpBridge default instVarNamed: #listener) instVarNamed: #socket) localAddress`;
    expect(await live.print(`Array withAll: ${address}`)).toBe('#(127 0 0 1)');
  });

  it.each<[string, (secret: string) => string]>([
    ['a wrong secret', (secret) => `pharo-mcp ${PROTOCOL_VERSION} ${'0'.repeat(secret.length)}`],
    ['a part of the secret', (secret) => `pharo-mcp ${PROTOCOL_VERSION} ${secret.slice(0, -1)}`],
    ['more than the secret', (secret) => `pharo-mcp ${PROTOCOL_VERSION} ${secret}0`],
    ['no secret', () => `pharo-mcp ${PROTOCOL_VERSION} `],
    ['a wrong secret and version', () => 'pharo-mcp 999 wrong'],
    ['another greeting', (secret) => `hello ${PROTOCOL_VERSION} ${secret}`],
    ['an empty line', () => ''],
    ['an HTTP request', () => 'POST / HTTP/1.1\r\nHost: localhost\r\n\r'],
  ])('denies %s, and runs nothing that follows', async (_, greeting) => {
    const peer = await connect();
    peer.socket.write(`${greeting(descriptor.secret)}\n${frame(TRESPASS).toString()}`);
    await peer.closed;
    expect(peer.received).toBe('denied\n');
  });

  it.each([PROTOCOL_VERSION + 1, 0, 'one'])('tells a client of version %s its own', async (version) => {
    const peer = await connect();
    peer.socket.write(`pharo-mcp ${version} ${descriptor.secret}\n${frame(TRESPASS).toString()}`);
    await peer.closed;
    expect(peer.received).toBe(`version ${PROTOCOL_VERSION}\n`);
  });

  it('drops a greeting that is a long run of junk', async () => {
    const peer = await connect();
    peer.socket.write(Buffer.alloc(1_000_000, 0xfe));
    await peer.closed;
    expect(peer.received).toBe('');
  });

  it.each<[string, string | Buffer]>([
    [
      'junk',
      Buffer.from(Array.from({ length: 5000 }, (_, index) => (index * 37) % 256 || 1)).fill(255, 0, 300),
    ],
    ['a frame with no length', `Content-Type: text\r\n\r\n${TRESPASS}`],
    ['a length of zero', 'Content-Length: 0\r\n\r\n'],
    ['a negative length', 'Content-Length: -5\r\n\r\n'],
    ['a length that is no number', 'Content-Length: many\r\n\r\n'],
    ['a length one past the limit', `Content-Length: ${MAX_REQUEST_BYTES + 1}\r\n\r\n`],
    ['an enormous length', `Content-Length: ${'9'.repeat(40)}\r\n\r\n`],
    ['broken JSON', frame(TRESPASS.slice(0, -1))],
    ['broken UTF-8', frame(Buffer.from([0x22, 0xc3, 0x28, 0xff, 0x22]))],
    ['JSON that is no message', frame('[1,2]')],
    ['a message with no method', frame('{"id":1}')],
    ['JSON nested without end', frame('['.repeat(1_000_000))],
    ['STON symbols', frame(TRESPASS.replace('"method"', '#method'))],
    ['a STON object', frame(TRESPASS.replace('"raw"', 'Point[1,2]'))],
    ['a STON reference', frame(TRESPASS.replace('"raw"', '@1'))],
  ])('drops a client that sends %s, while the call of another goes on', async (_, bytes) => {
    await live.print('gate := Semaphore new');
    const bystander = live.print('gate wait. 5');
    const peer = await greeted();
    peer.socket.write(bytes);
    await peer.closed;
    await live.print('gate signal');
    expect([peer.received, await bystander]).toEqual(['', '5']);
  });

  it('reads a frame of exactly the limit', async () => {
    const peer = await greeted();
    peer.socket.write(frame(evaluation('3 + 4').padEnd(MAX_REQUEST_BYTES)));
    await expect.poll(() => peer.received).toContain('"text":"7"');
  });

  it('serves others while a frame arrives in pieces, and then answers it', async () => {
    const peer = await greeted();
    const bytes = frame(evaluation(`'😀' size`));
    const cuts = [0, 5, bytes.indexOf('\n'), bytes.indexOf('😀') + 2, bytes.length - 1, bytes.length];
    for (let piece = 1; piece < cuts.length; piece++) {
      expect([await live.print(`${piece}`), peer.received]).toEqual([`${piece}`, '']);
      peer.socket.write(bytes.subarray(cuts[piece - 1], cuts[piece]));
    }
    await expect.poll(() => peer.received).toContain('"text":"1"');
  });

  it('runs nothing of a frame whose sender left before its end', async () => {
    const peer = await greeted();
    peer.socket.end(frame(`${TRESPASS} `).subarray(0, -1));
    await peer.closed;
    expect(peer.received).toBe('');
  });

  it('serves old and new clients among many silent connections, and drops those', async () => {
    const silent = [];
    for (let count = 0; count < 200; count++) silent.push(await connect());
    expect(await live.print('3 + 4')).toBe('7');
    await expectNewClientIsServed();
    await Promise.all(silent.map(({ closed }) => closed));
    expect(silent.map(({ received }) => received).join('')).toBe('');
  });

  it('serves others while a client never reads its answers', async () => {
    const peer = await greeted();
    peer.socket.pause();
    await live.print('ran := Array new: 30 withAll: false');
    for (let id = 1; id <= 30; id++) {
      peer.socket.write(frame(evaluation(`ran at: ${id} put: true. String new: 500000 withAll: $x`, id)));
    }
    await expect.poll(() => live.print('ran includes: false')).toBe('false');
    await expect.poll(async () => (await live.call('processes')).text).toMatch(/calls: 0$/);
    await expectNewClientIsServed();
    expect(peer.received).toBe('');
  });

  it.each([
    ['closes', '[ true ] whileTrue', 'destroy'],
    ['closes', 'Semaphore new wait', 'destroy'],
    ['is reset', '[ true ] whileTrue', 'resetAndDestroy'],
    ['is reset', 'Semaphore new wait', 'resetAndDestroy'],
  ] as const)('stops the job of a client whose socket %s during `%s`', async (_, work, vanish) => {
    await live.print('stage := 0. gate := Semaphore new');
    const bystander = live.print('gate wait. 5');
    const peer = await greeted();
    peer.socket.write(frame(evaluation(`[ stage := 1. ${work} ] ensure: [ stage := 2 ]`)));
    await expect.poll(() => live.print('stage')).toBe('1');
    peer.socket[vanish]();
    await expect.poll(() => live.print('stage')).toBe('2');
    await live.print('gate signal');
    expect(await bystander).toBe('5');
  });
});
