import { Emitter } from 'vscode-jsonrpc';
import { expect, test, vi } from 'vitest';
import { Chat } from '../../../src/editor/chat/chat';
import { Participant } from '../../../src/editor/chat/participant';
import type { Services } from '../../../src/editor/services';

// No VS Code that can be run lacks participants yet.
vi.mock('vscode', () => ({ EventEmitter: Emitter, lm: { registerTool: () => ({ dispose: vi.fn() }) } }));

test('a VS Code with no participants is noted in the log, and does not stop activation', () => {
  const line = vi.fn();
  expect(new Chat({ log: { line } } as unknown as Services, new Participant(vi.fn())).hasParticipant).toBe(
    false,
  );
  expect(line).toHaveBeenCalledWith(expect.stringMatching(/has no @pharo.*"chat"/));
});
