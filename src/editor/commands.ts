import * as vscode from 'vscode';
import { careCommands } from './connection/care';
import { connectionCommands } from './connection/commands';
import type { Context } from './context';
import { evaluationCommands } from './evaluation/commands';
import { browserCommands } from './browser/commands';
import { changesCommands } from './changes/commands';
import { debuggingCommands } from './debugging/commands';
import { transcriptCommands } from './transcript/commands';
import { chatCommands } from './chat/commands';
import { helpCommands } from './help/commands';
import { serverCommands } from './server/commands';
import { setupCommands } from './setup/commands';
import { toolCommands } from './tools/commands';
import { requireTrust } from './trust';

export interface Command {
  /** A command is refused in an untrusted workspace unless it says this. */
  untrusted?: true;
  /** The argument comes from a menu, a key binding or another extension, so it may be anything. */
  run(context: Context, argument: unknown): unknown;
}

/** By name, without the `pharoMcp.` in front. */
export type Commands = Record<string, Command>;

const commands: Commands = {
  ...connectionCommands,
  ...careCommands,
  ...serverCommands,
  ...setupCommands,
  ...evaluationCommands,
  ...toolCommands,
  ...browserCommands,
  ...changesCommands,
  ...debuggingCommands,
  ...transcriptCommands,
  ...chatCommands,
  ...helpCommands,
  showLog: { untrusted: true, run: ({ log }) => log.show() },
};

export function registerCommands(context: Context): void {
  for (const [name, command] of Object.entries(commands)) {
    context.own(
      vscode.commands.registerCommand(`pharoMcp.${name}`, async (argument: unknown) => {
        try {
          context.engage();
          if (!command.untrusted) requireTrust();
          return await command.run(context, argument);
        } catch (error) {
          context.log.error(error);
          return undefined;
        }
      }),
    );
  }
}
