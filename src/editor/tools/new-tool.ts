import * as vscode from 'vscode';
import * as z from 'zod';
import type { CodeBase } from '../../code';
import { nameOf } from '../../common/notation';
import { byText } from '../../common/text';
import { callHandler, createTool, expressionHandler, GREETING, type Handler } from '../../operations';
import type { ToolRegistry } from '../../tools/registry';
import { isToolName, MAX_NAME_LENGTH } from '../../tools/validation';
import { pickOrName } from '../browsing/picker';
import type { Services } from '../services';
import { uriOf } from '../documents';
import { imageCode, PERSON } from '../person';
import { inARow } from '../questions';
import { seedOf } from './repeat';

const text = z.string().optional();
/** From the panel, a package's row, or a row of Recent Calls. */
const startSchema = z.object({ expression: text, package: text, callId: z.number().optional() });

/** Asks for a name, a description and a package, writes the tool and its test, and opens them. */
export async function newTool(services: Services, argument: unknown): Promise<void> {
  const start = startSchema.safeParse(argument).data ?? {};
  await services.imageController.requireImage();
  const handler = await handlerFor(services, start);
  // A new image's code takes a while to read, and the first two questions do not need it.
  const reading = imageCode(services);
  reading.catch(() => undefined);
  const answers = await askAboutTool(services.tools, reading, start.package);
  if (!answers) return;

  const { method, test } = await createTool(services, await reading, { ...answers, handler }, PERSON);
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
  if (isToolName(name)) return undefined;
  return `Use up to ${MAX_NAME_LENGTH} of A-Z, a-z, 0-9, _ and -.`;
}

function askAboutTool(tools: ToolRegistry, reading: Promise<CodeBase>, home?: string) {
  const title = (step: number, what: string) => `New Tool (${step}/${home ? 2 : 3}): ${what}`;
  return inARow(async (questions) => {
    const name = await questions.ask({
      title: title(1, 'Name'),
      prompt: 'What chat calls it by.',
      placeholder: 'count-orders',
      whyNot: (value) => whyNotToolName(tools, value),
    });
    if (!name) return undefined;
    const description = await questions.ask({
      title: title(2, 'Description'),
      prompt: 'Chat reads this to decide when to call the tool.',
      placeholder: 'Count the orders that are still open',
      whyNot: (value) => (value ? undefined : 'Say what the tool does.'),
    });
    if (!description) return undefined;
    const chosen = home ?? (await pickOrName(title(3, 'Package'), packagesIn(await reading)));
    return chosen ? { name, description, package: chosen } : undefined;
  });
}

function packagesIn(base: CodeBase): string[] {
  return [...base.packageNames()]
    .filter((each) => base.isUsersPackage(each) && !/^BaselineOf|Tests$/.test(each))
    .sort(byText);
}
