import * as vscode from 'vscode';
import { messageOf } from '../../common/wording';

/** @pharo as VS Code knows it. Its first question calls `load`, which must give it its `requestHandler`. */
export class Participant implements vscode.Disposable {
  readonly registered?: vscode.ChatParticipant;
  /** Why this VS Code has none. */
  readonly problem?: string;

  constructor(load: () => void) {
    try {
      const participant: vscode.ChatParticipant = vscode.chat.createChatParticipant(
        'pharoMcp.chat',
        (...question) => {
          load();
          return participant.requestHandler(...question);
        },
      );
      this.registered = participant;
    } catch (error) {
      // Participants go with Local sessions, and nothing else of ours needs one.
      this.problem = messageOf(error);
    }
  }

  dispose(): void {
    this.registered?.dispose();
  }
}
