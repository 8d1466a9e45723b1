import * as vscode from 'vscode';
import { nameOf } from '../../common/notation';
import { messageOf } from '../../common/wording';
import type { Services } from '../services';
import { signalOf } from '../dialogs';
import { DisposableStore } from '../disposable-store';
import { requireTrust } from '../trust';
import { answer, memoryOf } from './answer';
import { CALL_TOOL, CallTool } from './call-tool';
import type { Participant } from './participant';
import type { Task } from './question';

const NEXT: Record<Task, [Task, label: string][]> = {
  explain: [
    ['review', 'Review it'],
    ['test', 'Write tests for it'],
  ],
  review: [['fix', 'Fix what you found']],
  test: [['review', 'Review it']],
  fix: [],
};

/** The @pharo participant. */
export class Chat extends DisposableStore {
  private readonly answered = this.add(new vscode.EventEmitter<void>());
  readonly onDidAnswer = this.answered.event;
  readonly hasParticipant: boolean;
  private turns = 0;

  constructor(services: Services, { registered, problem }: Participant) {
    super();
    this.hasParticipant = registered !== undefined;
    if (registered) this.answerAs(registered, services);
    else services.log.line(`This VS Code has no @pharo: ${problem}`);
  }

  private answerAs(participant: vscode.ChatParticipant, services: Services): void {
    this.add(vscode.lm.registerTool(CALL_TOOL, new CallTool(services.tools)));
    participant.requestHandler = async (request, history, stream, token) => {
      try {
        await this.count(1);
        services.engage();
        requireTrust();
        const result = await answer(services, request, history, stream, { token, signal: signalOf(token) });
        if (memoryOf(result)?.ending === 'answered') this.answered.fire();
        return result;
      } catch (error) {
        return { errorDetails: { message: messageOf(error) } };
      } finally {
        void this.count(-1);
      }
    };
    participant.iconPath = vscode.Uri.joinPath(services.extension.extensionUri, 'media/icon.png');
    participant.followupProvider = { provideFollowups };
  }

  /** The tool exists only while @pharo answers, so that no other agent is offered it. */
  private count(step: number): Thenable<unknown> {
    this.turns += step;
    return vscode.commands.executeCommand('setContext', 'pharoMcp.answering', this.turns > 0);
  }
}

function provideFollowups(result: vscode.ChatResult): vscode.ChatFollowup[] {
  const { ending, task, subject } = memoryOf(result) ?? {};
  if (ending === 'limit') return [{ prompt: 'Go on', command: '' }];
  if (ending !== 'answered' || !task || !subject) return [];
  return NEXT[task].map(([command, label]) => ({ command, label, prompt: nameOf(subject) }));
}
