import * as vscode from 'vscode';
import * as z from 'zod';
import { nameOf } from '../../common/notation';
import { byText } from '../../common/text';
import { callHandler, createTool, expressionHandler, GREETING, type Handler } from '../../operations';
import type { ToolRegistry } from '../../tools/registry';
import { MAX_NAME_LENGTH } from '../../tools/validation';
import { pickOrName } from '../browsing/picker';
import type { Services } from '../services';
import { uriOf } from '../documents';
import { imageCode, PERSON } from '../person';
import { seedOf } from './repeat';

const text = z.string().optional();
/** From the panel, a package's row, or a row of Recent Calls. */
const startSchema = z.object({ expression: text, package: text, callId: z.number().optional() });

/** Asks for a name, a description and a package, writes the tool and its test, and opens them. */
export async function newTool(services: Services, argument: unknown): Promise<void> {
  const start = startSchema.safeParse(argument).data ?? {};
  await services.imageController.requireImage();
  const handler = await handlerFor(services, start);
  const base = await imageCode(services);

  const name = await ask({
    title: 'New Tool (1/3): Name',
    prompt: 'What chat calls it by.',
    placeHolder: 'count-orders',
    validateInput: (value) => whyNotToolName(services.tools, value.trim()),
  });
  if (!name) return;
  const description = await ask({
    title: 'New Tool (2/3): Description',
    prompt: 'Chat reads this to decide when to call the tool.',
    placeHolder: 'Count the orders that are still open',
    validateInput: (value) => (value.trim() ? undefined : 'Say what the tool does.'),
  });
  if (!description) return;
  const packages = [...base.packageNames()]
    .filter((each) => base.isUsersPackage(each) && !/^BaselineOf|Tests$/.test(each))
    .sort(byText);
  const home = start.package ?? (await pickOrName('New Tool (3/3): Package', packages));
  if (!home) return;

  const { method, test } = await createTool(
    services,
    base,
    { name, description, package: home, handler },
    PERSON,
  );
  await vscode.window.showTextDocument(uriOf(test), { preview: false, preserveFocus: true });
  await vscode.window.showTextDocument(uriOf(method), { preview: false });
  services.log.inform(`Saving this method updates the tool. Its test is ${nameOf(test)}.`);
}

async function handlerFor(services: Services, start: z.infer<typeof startSchema>): Promise<Handler> {
  if (start.expression !== undefined) return expressionHandler(services, start.expression, PERSON);
  if (start.callId === undefined) return GREETING;
  const call = services.tools.calls.recent().find(({ id }) => id === start.callId);
  const seed = call && seedOf(services.tools, call);
  if (!seed) throw new Error('Only a call of Smalltalk code can become a tool.');
  return 'expression' in seed
    ? expressionHandler(services, seed.expression, PERSON)
    : callHandler(seed.tool, seed.arguments);
}

function whyNotToolName(tools: ToolRegistry, name: string): string | undefined {
  if (tools.has(name)) return `There is a tool named ${name} already.`;
  if (/^[\w-]+$/.test(name) && name.length <= MAX_NAME_LENGTH) return undefined;
  return `Use up to ${MAX_NAME_LENGTH} of A-Z, a-z, 0-9, _ and -.`;
}

async function ask(options: vscode.InputBoxOptions): Promise<string | undefined> {
  return (await vscode.window.showInputBox({ ...options, ignoreFocusOut: true }))?.trim();
}
