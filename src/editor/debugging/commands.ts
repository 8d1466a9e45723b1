import * as vscode from 'vscode';
import { DEBUG_TYPE, readLaunch, targetOf } from '../../debug/launch';
import type { Commands } from '../commands';
import type { Services } from '../services';
import type { Row } from '../tree';
import type { Debugging } from './debugging';
import { launchHere, launchOfCall } from './launches';

interface DebuggingServices extends Services {
  debugging: Debugging;
}

export const debuggingCommands: Commands<DebuggingServices> = {
  debug: { run: debug },
  debugIt: { run: ({ debugging }) => debugging.start({ ...launchHere('line'), stopOnEntry: true }) },
  debugCall: {
    run(services, row) {
      const call = services.tools.calls
        .recent()
        .find(({ id }) => String(id) === (row as Row | undefined)?.id);
      if (!call) throw new Error('That call is no longer in Recent Calls.');
      return debug(services, { tool: call.tool, arguments: call.arguments });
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
async function debug(services: DebuggingServices, argument: unknown): Promise<boolean> {
  const given = readLaunch(argument ?? {});
  const target = targetOf(given);
  await services.imageController.requireImage();
  const launch = 'tool' in target ? await launchOfCall(services, target.tool, target.arguments) : given;
  return launch !== undefined && services.debugging.start(launch);
}
