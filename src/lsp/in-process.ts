import { PassThrough } from 'node:stream';
import { StreamMessageReader, StreamMessageWriter } from 'vscode-jsonrpc/node';
import type { CodeIndex } from '../code';
import { type AssignedNames, LanguageServer } from './server';

/** Starts a server in this process, and answers the client's ends of the pipes to it. */
export function serveInProcess(index: CodeIndex, assignedNames?: AssignedNames) {
  const [up, down] = [new PassThrough(), new PassThrough()];
  const server = new LanguageServer(
    index,
    new StreamMessageReader(up),
    new StreamMessageWriter(down),
    assignedNames,
  );
  return { server, reader: new StreamMessageReader(down), writer: new StreamMessageWriter(up) };
}
