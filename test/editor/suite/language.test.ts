import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import * as vscode from 'vscode';
import { callFromChat, definitionsAt, until, workspaceFile } from './support';

describe('language support, with no image', () => {
  it('tells Tonel from scripts, and outlines a class', async () => {
    const { document } = await vscode.window.showTextDocument(workspaceFile('src/Life/LifeBoard.class.st'));
    assert.equal(document.languageId, 'tonel');
    const [board] = await until('there is an outline', () =>
      vscode.commands.executeCommand<vscode.DocumentSymbol[] | undefined>(
        'vscode.executeDocumentSymbolProvider',
        document.uri,
      ),
    );
    assert.ok(board?.children.some(({ name }) => name === 'cells:rule:'));
  });

  it('goes to a definition in another file', async () => {
    const document = await vscode.workspace.openTextDocument(workspaceFile('playground.st'));
    const [place] = await definitionsAt(document, 'rPentomino');
    const target = await vscode.workspace.openTextDocument(place!.uri);
    assert.equal(target.lineAt(place!.range.start).text, 'LifeBoard class >> rPentomino [');
  });

  it('checks an unsaved edit, which the tools see too', async () => {
    const editor = await vscode.window.showTextDocument(workspaceFile('src/Life/LifeRule.class.st'));
    const { document } = editor;
    const method = "\n{ #category : 'a' }\nLifeRule >> justTyped [ ^ nowhere ]\n";
    await editor.edit((edit) => edit.insert(new vscode.Position(document.lineCount, 0), method));
    const { range } = await until('it is marked', () => vscode.languages.getDiagnostics(document.uri)[0]);
    assert.equal(document.getText(range), 'nowhere');
    assert.match(await callFromChat('find-implementors', { selector: 'justTyped' }), /LifeRule/);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  });
});
