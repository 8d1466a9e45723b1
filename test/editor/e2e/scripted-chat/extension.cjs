// The prompt is a JSON list of [tool, input] pairs. The model asks for each in turn, then repeats the answers.
// Finding the server, listing its tools, confirming and calling are all left to VS Code.
// For @pharo, the test writes the model's replies into SCRIPTED_CHAT_FOLDER, and reads there what it was sent.
const { readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const vscode = require('vscode');

const { LanguageModelChatMessage: Message, LanguageModelTextPart: Text } = vscode;
const { LanguageModelToolCallPart: Call, LanguageModelToolResultPart: Result } = vscode;

const textOf = (parts) => parts.map((part) => (part instanceof Text ? part.value : '')).join('');

/** Takes the next of `replies.json`: a text, a [tool, input] pair, or `{ error }`. */
function replyToParticipant(messages, tools, progress) {
  const file = (name) => join(process.env.SCRIPTED_CHAT_FOLDER, name);
  const said = ({ content }) =>
    content
      .map((part) => (part instanceof Result ? `Result: ${textOf(part.content)}` : textOf([part])))
      .join('');
  writeFileSync(
    file('sent.json'),
    JSON.stringify({ messages: messages.map(said), tools: tools.map(({ name }) => name) }),
  );
  const [reply, ...rest] = JSON.parse(readFileSync(file('replies.json'), 'utf8'));
  writeFileSync(file('replies.json'), JSON.stringify(rest));
  if (Array.isArray(reply)) return progress.report(new Call(`call-${Date.now()}`, ...reply));
  if (reply.error) throw vscode.LanguageModelError.Blocked(reply.error);
  for (const piece of reply.match(/.{1,7}/gs)) progress.report(new Text(piece));
}

const modelsChanged = new vscode.EventEmitter();
let hasModel = true;

const model = {
  onDidChangeLanguageModelChatInformation: modelsChanged.event,
  provideLanguageModelChatInformation: () =>
    !hasModel
      ? []
      : [
          {
            id: 'scripted',
            name: 'Scripted',
            family: 'scripted',
            version: '1',
            maxInputTokens: 100_000,
            maxOutputTokens: 10_000,
            capabilities: { toolCalling: true },
            isDefault: true,
            isUserSelectable: true,
          },
        ],
  async provideLanguageModelChatResponse(_model, messages, { tools }, progress) {
    if (textOf(messages[0].content).startsWith('You are @pharo'))
      return replyToParticipant(messages, tools, progress);
    const script = JSON.parse(textOf(messages[0].content));
    const results = messages.flatMap(({ content }) => content).filter((part) => part instanceof Result);
    if (results.length === script.length) {
      return progress.report(
        new Text(`Answers: ${results.map(({ content }) => textOf(content)).join(' and ')}`),
      );
    }
    const [name, input] = script[results.length];
    const tool = tools.find((offered) => offered.name === `mcp_pharo_${name}`);
    progress.report(
      tool ? new Call(`call-${Date.now()}`, tool.name, input) : new Text(`Answers: no tool ${name}`),
    );
  },
  provideTokenCount: async () => 1,
};

/** `lm.tools` trails the workbench by a second or so, which shows when a test chats right after a reload. */
async function toolsToArrive() {
  for (let tries = 0; tries < 50 && !vscode.lm.tools.some(({ name }) => name.startsWith('mcp_')); tries++) {
    await new Promise((resume) => setTimeout(resume, 100));
  }
}

async function answer(request, _context, stream, token) {
  await toolsToArrive();
  const messages = [Message.User(request.prompt)];
  for (;;) {
    const response = await request.model.sendRequest(messages, { tools: [...vscode.lm.tools] }, token);
    let call;
    for await (const part of response.stream) {
      if (part instanceof Call) call = part;
      else stream.markdown(part.value);
    }
    if (!call) return;
    const { toolInvocationToken } = request;
    const result = await vscode.lm.invokeTool(call.name, { input: call.input, toolInvocationToken }, token);
    messages.push(Message.Assistant([call]), Message.User([new Result(call.callId, result.content)]));
  }
}

exports.activate = (context) => {
  context.subscriptions.push(
    vscode.lm.registerLanguageModelChatProvider('copilot', model),
    vscode.chat.createChatParticipant('scriptedChat.agent', answer),
    vscode.commands.registerCommand('scriptedChat.removeModel', () => {
      hasModel = false;
      modelsChanged.fire();
    }),
    vscode.commands.registerCommand('scriptedChat.ask', async () => {
      const query = await vscode.window.showInputBox({ title: 'Script', ignoreFocusOut: true });
      await vscode.lm.selectChatModels({ vendor: 'copilot' });
      await vscode.commands.executeCommand('workbench.action.chat.open', { mode: 'agent', query });
    }),
  );
};
