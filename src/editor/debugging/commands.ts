import * as vscode from 'vscode';
import { DEBUG_TYPE, readLaunch, targetOf } from '../../debug/launch';
import type { Commands } from '../commands';
import type { Context } from '../context';
import type { Row } from '../tree';
import { launchHere, launchOfCall } from './launches';

export const debuggingCommands: Commands = {
  debug: { run: debug },
  debugIt: { run: ({ debugging }) => debugging.start({ ...launchHere('line'), stopOnEntry: true }) },
  debugCall: {
    run(context, row) {
      const call = context.tools.calls.recent().find(({ id }) => String(id) === (row as Row | undefined)?.id);
      if (!call) throw new Error('That call is no longer in Recent Calls.');
      return debug(context, { tool: call.tool, arguments: call.arguments });
    },
  },
  stepThrough: {
    run() {
      const session = vscode.debug.activeDebugSession;
      if (session?.type !== DEBUG_TYPE) throw new Error('No Pharo code is being debugged.');
      return session.customRequest('stepThrough');
    },
  },
};

/** Runs an expression, a test or a tool call in the debugger. Answers whether a session started. */
async function debug(context: Context, argument: unknown): Promise<boolean> {
  const given = readLaunch(argument ?? {});
  const target = targetOf(given);
  await context.connection.requireImage();
  const launch = 'tool' in target ? await launchOfCall(context, target.tool, target.arguments) : given;
  return launch !== undefined && context.debugging.start(launch);
}
