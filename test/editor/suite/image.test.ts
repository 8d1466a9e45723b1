import assert from 'node:assert/strict';
import { after, before, describe, it } from 'mocha';
import * as vscode from 'vscode';
import { defaultHome } from '../../../src/image/home';
import type { Entry } from '../../../src/webview/evaluation/messages';
import { copyImage, livePharo } from '../../support/pharo';
import { startReplay } from '../../support/replay';
import { calls, expressions } from '../../support/scenario';
import {
  api,
  callFromChat,
  chatTool,
  command,
  definitionsAt,
  startChatClient,
  toolNamed,
  until,
  workspaceFile,
} from './support';

/** Connects, and answers how to clear up. */
async function connect(): Promise<() => Promise<void>> {
  if (livePharo) {
    const copy = await copyImage();
    await command('launch', { vm: copy.vm, image: copy.image });
    return () => copy.remove();
  }
  const replay = await startReplay(defaultHome());
  await command('attach');
  return () => replay.stop();
}

/** Opens a `.st` file with the cursor at its end. */
async function openFile(name: string, text: string): Promise<vscode.TextEditor> {
  const uri = workspaceFile(name);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
  const editor = await vscode.window.showTextDocument(uri);
  const end = editor.document.positionAt(text.length);
  editor.selection = new vscode.Selection(end, end);
  return editor;
}

describe(`with ${livePharo ? 'a live image' : 'a replayed image'}`, () => {
  let clearUp: (() => Promise<void>) | undefined;

  before(async () => {
    clearUp = await connect();
    assert.equal(api().state.kind, 'connected', api().state.reason);
    await startChatClient();
  });

  after(async () => {
    await command('disconnect', { force: true });
    await clearUp?.();
    assert.equal(api().state.kind, 'disconnected');
  });

  it('evaluates for another extension', async () => {
    assert.equal((await api().evaluate(expressions.print)).value?.text, '7');
    assert.match((await api().evaluate(expressions.runtimeError)).failure?.message ?? '', /Out of stock/);
  });

  it('lets chat define a tool, call it and remove it', async () => {
    const answer = await callFromChat('evaluate', { expression: expressions.defineGreet });
    assert.equal(toolNamed('greet')?.origin, 'image', answer);
    assert.equal(await callFromChat('greet', calls.greet.arguments), 'Hello, Ada');
    await callFromChat('evaluate', { expression: expressions.removeGreet });
    await until('chat forgets the tool', () => !chatTool('greet'));
  });

  it('prints the line of a file without editing it, even with no evaluate tool', async () => {
    const removal = api().removeTool('evaluate');
    const { document } = await openFile('line.st', `"not this"\n${expressions.print}`);
    const entry = await command<Entry>('printIt');
    assert.equal(toolNamed('evaluate'), undefined);
    removal.dispose();
    assert.deepEqual([document.languageId, entry.value?.text, document.isDirty], ['smalltalk', '7', false]);
  });

  it('does the selection, and keeps its Transcript output', async () => {
    const editor = await openFile('selection.st', `not. ${expressions.transcript}. this`);
    editor.selection = new vscode.Selection(0, 5, 0, 5 + expressions.transcript.length);
    assert.equal((await command<Entry>('doIt')).transcript, 'hello');
  });

  it('marks an error at its place in a file with a BOM and CRLF, until the next edit', async () => {
    const editor = await openFile('error.st', `\ufeff"first"\r\n${expressions.syntaxError}`);
    await command('printIt');
    const { uri } = editor.document;
    const ofEvaluation = () =>
      vscode.languages.getDiagnostics(uri).filter(({ source }) => source === 'Pharo');
    const marks = ofEvaluation().map(({ range }) => [range.start.line, editor.document.getText(range)]);
    assert.deepEqual(marks, [[1, ')']]);
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), ' '));
    await until('the mark is gone', () => ofEvaluation().length === 0);
    await editor.document.save();
  });

  it('stops an endless loop', async () => {
    await openFile('loop.st', expressions.endlessLoop);
    const evaluation = command<Entry>('doIt');
    // Requests go out in order, so the loop has reached the image by the time that this is answered.
    await api().evaluate(expressions.print);
    await api().evaluate(expressions.print);
    await command('stop');
    assert.match((await evaluation).error?.message ?? '', /cancel/i);
  });

  it('inspects into the panel', async () => {
    await openFile('point.st', expressions.inspect);
    const { value } = await command<Entry>('inspectIt');
    assert.deepEqual(
      value?.fields?.map(({ name, text }) => `${name} ${text}`),
      ['x 3', 'y 4'],
    );
    const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
    await until('the panel is open', () => tabs().some(({ label }) => label === 'Pharo Evaluation'));
  });

  it("still finds the workspace's classes", async () => {
    const { document } = await openFile('board.st', 'LifeBoard new');
    assert.match((await definitionsAt(document, 'LifeBoard'))[0]!.uri.path, /LifeBoard\.class\.st$/);
  });

  const itLive = livePharo ? it : it.skip;
  const compile = (source: string) => api().evaluate(`Point compile: '${source}'`);
  const answer = async (expression: string) => (await api().evaluate(expression)).value?.text;

  itLive("opens the image's source, works in it and follows its changes", async () => {
    await compile('//% other ^ self theta');
    const script = await openFile('send.st', 'Point new //% 2');
    const { document } = await vscode.window.showTextDocument(
      (await definitionsAt(script.document, '//%'))[0]!.uri,
    );
    assert.deepEqual([document.languageId, document.getText()], ['smalltalk', '//% other ^ self theta']);
    assert.equal(
      (await definitionsAt(document, 'theta'))[0]!.uri.toString(),
      'pharo-image:/Point/instance/theta.st',
    );
    await compile('//% other ^ 1');
    await until('the document follows', () => document.getText() === '//% other ^ 1');
  });

  itLive('restarts with the code changes, and saves', async () => {
    await compile('kept ^ 42');
    await answer('Smalltalk at: #Gone put: 1');
    await command('restart', { force: true });
    assert.equal(await answer('{ Point new kept. Smalltalk includesKey: #Gone } = #(42 false)'), 'true');
    await answer('Smalltalk at: #Saved put: 1');
    await command('saveImage');
    await command('restart', { force: true });
    assert.equal(await answer('Smalltalk includesKey: #Saved'), 'true');
  });

  itLive('reviews, applies and discards what an earlier run left', async () => {
    const leave = async (source: string) => {
      await compile(source);
      await callFromChat('restart-image', { replay: false });
    };
    await leave('dropped ^ 1');
    await command('discardChanges', { force: true });
    await leave('offered ^ 2');
    await command('reviewChanges');
    const review = await until('the review is open', () =>
      vscode.workspace.textDocuments.find(
        ({ uri }) => uri.scheme === 'pharo-changes' && uri.path === '/after',
      ),
    );
    assert.match(review.getText(), /offered \^ 2/);
    await command('applyChanges', review.uri);
    assert.equal(
      await answer('#(dropped offered) select: [ :each | Point includesSelector: each ]'),
      '#(#offered)',
    );
  });
});
