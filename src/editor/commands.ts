import * as vscode from 'vscode';
import type { Services } from './services';
import { requireTrust } from './trust';

export interface Command<Given = Services> {
  /** A command is refused in an untrusted workspace unless it says this. */
  untrusted?: true;
  /** The argument comes from a menu, a key binding or another extension, so it may be anything. */
  run: (given: Given, argument: unknown) => unknown;
}

/** By name, without the `pharoMcp.` in front. `Given` is what the feature's commands use. */
export type Commands<Given = Services> = Record<string, Command<Given>>;

export function registerCommands<Given extends Services>(
  commands: Commands<Given>,
  given: Given,
): vscode.Disposable {
  const register = ([name, command]: [string, Command<Given>]) =>
    vscode.commands.registerCommand(`pharoMcp.${name}`, async (argument: unknown) => {
      try {
        given.engage();
        if (!command.untrusted) requireTrust();
        return await command.run(given, argument);
      } catch (error) {
        given.log.error(error);
        return undefined;
      }
    });
  return vscode.Disposable.from(...Object.entries(commands).map(register));
}
