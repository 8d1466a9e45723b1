import * as vscode from 'vscode';
import { nameOf } from '../../common/notation';
import { messageOf } from '../../common/wording';
import type { Context } from '../context';
import { signalOf } from '../dialogs';
import { Owner } from '../owner';
import { requireTrust } from '../trust';
import { answer, memoryOf } from './answer';
import { CALL_TOOL, CallTool } from './call-tool';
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
export class Chat extends Owner {
  private readonly answered = this.own(new vscode.EventEmitter<void>());
  readonly onDidAnswer = this.answered.event;
  hasParticipant = false;
  private turns = 0;

  constructor(context: Context) {
    super();
    try {
      this.register(context);
      this.hasParticipant = true;
    } catch (error) {
      // Participants go with Local sessions, and nothing else of ours needs one.
      context.log.line(`This VS Code has no @pharo: ${messageOf(error)}`);
    }
  }

  private register(context: Context): void {
    this.own(vscode.lm.registerTool(CALL_TOOL, new CallTool(context.tools)));
    const participant = this.own(
      vscode.chat.createChatParticipant('pharoMcp.chat', async (request, history, stream, token) => {
        try {
          await this.count(1);
          context.engage();
          requireTrust();
          const result = await answer(context, request, history, stream, { token, signal: signalOf(token) });
          if (memoryOf(result)?.ending === 'answered') this.answered.fire();
          return result;
        } catch (error) {
          return { errorDetails: { message: messageOf(error) } };
        } finally {
          void this.count(-1);
        }
      }),
    );
    participant.iconPath = vscode.Uri.joinPath(context.extension.extensionUri, 'media/icon.png');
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
