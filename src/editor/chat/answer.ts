import * as vscode from 'vscode';
import type { ImageAddress } from '../../lsp/image-uri';
import { instructionsFor } from '../../mcp/instructions';
import { hasImage } from '../images/status';
import type { Services } from '../services';
import { gather, instructionsIn } from './attachments';
import { CALL_TOOL } from './call-tool';
import { CitationLinker, definitionOf, OPEN_COMMAND } from './citations';
import { abridge, type Message, userSays } from './conversation';
import { type Ending, MAX_ROUNDS, runTurn } from './loop';
import { askModel, describeModelError, fromResultPart } from './model';
import { buildQuestion, TASKS, type Task } from './question';

/** On the low side, as code takes more tokens than prose. */
const CHARACTERS_PER_TOKEN = 3;

const ROLE =
  'You are @pharo, a Pharo Smalltalk expert in VS Code. Answer briefly, in Markdown, and put code in smalltalk ' +
  'blocks. Write each class or method that you cite in backticks, as `Point`, `Point>>x` or `Point class>>x:y:`: ' +
  'those become links. Use only the tools on offer, and do not repeat a call that the user skipped.';
const NO_IMAGE =
  "No image is connected now: the tools that read code use the workspace's files, and nothing can run.";

const USAGE = `Name a class or method, as in \`/explain OrderedCollection>>add:\`, or put the cursor in one, or select some code.

- \`/explain\` says what it does
- \`/test\` writes SUnit tests and runs them
- \`/fix\` finds a fault and repairs it
- \`/review\` looks for bugs and weak design`;

/** What VS Code keeps with each answer. */
export interface Memory {
  version: 1;
  messages: Message[];
  task?: Task;
  subject?: ImageAddress;
  ending?: Ending;
}

export function memoryOf({ metadata }: vscode.ChatResult): Memory | undefined {
  return metadata?.version === 1 ? (metadata as Memory) : undefined;
}

/** One turn of @pharo. */
export async function answer(
  services: Services,
  request: vscode.ChatRequest,
  { history }: vscode.ChatContext,
  stream: vscode.ChatResponseStream,
  stop: { token: vscode.CancellationToken; signal: AbortSignal },
): Promise<vscode.ChatResult> {
  const { code, image, tools } = services;
  const { token, signal } = stop;
  const task = TASKS.find((each) => each === request.command);
  const memories = history.flatMap((turn) => ('result' in turn && memoryOf(turn.result)) || []);

  stream.progress('Reading the code…');
  await services.imageController.restored;
  const question = await buildQuestion(services, {
    task,
    prompt: request.prompt,
    attachments: await gather(request.references, stream, task !== undefined),
    earlierSubject: memories.at(-1)?.subject,
  });
  if (!question) {
    stream.markdown(USAGE);
    return {};
  }

  const files = await code.files();
  const linker = new CitationLinker((name) => {
    const live = code.imageIfReady();
    return (live && definitionOf(live, name)) ?? definitionOf(files, name);
  });
  const write = (text: string) => {
    const markdown = new vscode.MarkdownString(text);
    markdown.isTrusted = { enabledCommands: [OPEN_COMMAND] };
    if (text) stream.markdown(markdown);
  };
  const messages = [userSays(question.text)];
  const result: vscode.ChatResult = {};
  let ending: Ending | undefined;
  try {
    const preamble = [
      ROLE,
      instructionsFor(tools),
      ...(hasImage(image.state) ? [] : [NO_IMAGE]),
      ...(await instructionsIn(request.references)),
    ];
    ending = await runTurn({
      preamble: userSays(preamble.join('\n\n')),
      earlier: memories.map((memory) => memory.messages),
      messages,
      room: request.model.maxInputTokens * CHARACTERS_PER_TOKEN,
      signal,
      tools: () => tools.offered(),
      ask: (sent, offered) => askModel(request.model, sent, offered, token),
      async call(tool, input) {
        const { toolInvocationToken } = request;
        const options = { input: { tool, arguments: input }, toolInvocationToken };
        return (await vscode.lm.invokeTool(CALL_TOOL, options, token)).content.flatMap(fromResultPart);
      },
      say: (text) => write(linker.push(text)),
    });
  } catch (error) {
    result.errorDetails = { message: describeModelError(error) };
  }
  write(linker.finish());
  if (ending === 'limit') write(`\n\nI stopped after ${MAX_ROUNDS} rounds of tool calls. Tell me to go on.`);
  if (ending === 'answered' && !hasImage(image.state)) {
    stream.button({ command: 'pharoMcp.showMenu', title: 'Connect an Image to Run Code' });
  }
  const { subject } = question;
  const metadata: Memory = { version: 1, messages: messages.map(abridge), task, subject, ending };
  return { ...result, metadata };
}
