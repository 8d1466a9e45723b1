import { readdir, readFile, rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { writeFiles } from '../../support/folders';
import { type Client, createClient, quote } from '../../support/live';
import { Editing } from './editing';
import { canRunLive, useLiveWindow } from './live-window';

const [BOARD, RULE] = ['src/Life/LifeBoard.class.st', 'src/Life/LifeRule.class.st'];
const PATIENTLY = { timeout: 20_000 };

describe.skipIf(!canRunLive)('changing code in an editor, with real Pharo', () => {
  const held = useLiveWindow(() => ({
    settings: {
      'files.autoSave': 'off',
      'editor.autoClosingBrackets': 'never',
      'window.dialogStyle': 'custom',
    },
    viewport: { width: 1400, height: 900 },
  }));
  const editing = new Editing(held);
  const { find, toast, done, read } = editing;
  const command = (title: string) => held.window.editor.runCommand(title);
  /** Looks into the image, and knows no files. */
  let pharo: Client;
  const compile = (className: string, source: string) =>
    pharo.print(`${className} compile: ${quote(source)} withInternalLineEndings classified: 'testing'`);

  async function allFiles(): Promise<Record<string, string>> {
    const folder = join(held.window.editor.profile.workspace, 'src');
    const paths = (await readdir(folder, { recursive: true, withFileTypes: true }))
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
    const read = async (path: string) => [relative(folder, path), await readFile(path, 'utf8').catch(String)];
    return Object.fromEntries(await Promise.all(paths.map(read))) as Record<string, string>;
  }

  /** The files as they are now, with one word in place of another. */
  async function allFilesWith(word: string, instead: string) {
    const replaced = JSON.stringify(await allFiles()).replace(
      RegExp(`(?<=\\W|\\\\[nt])${word}(?!\\w)`, 'g'),
      instead,
    );
    return JSON.parse(replaced) as Record<string, string>;
  }

  async function undoFromToast(title: string, original: Record<string, string>): Promise<void> {
    await done(title).getByRole('button', { name: 'Undo' }).click();
    await expect.poll(allFiles, PATIENTLY).toEqual(original);
  }

  beforeAll(() => editing.openFirst('LifeBoard.class.st'));
  beforeEach(async () => {
    held.window.page.setDefaultTimeout(45_000);
    await held.window.page.keyboard.press('Escape');
    await command('Notifications: Clear All Notifications');
  });
  afterAll(() => pharo?.image.dispose());

  test('shows a signature and the callers with no image', async () => {
    await editing.goTo(BOARD, 'self willLiveAt: each with: ‸(');
    await command('Trigger Parameter Hints');
    await find('.parameter-hints-widget .parameter.active', 'aCount').waitFor();
    await held.window.photograph('signature help');
    await editing.keyboard.press('Escape');

    await editing.goTo(BOARD, 'LifeBoard >> isAl‸iveAt:');
    await command('Calls: Show Call Hierarchy');
    await find('.sidebar .monaco-list-row', 'willLiveAt:with:').waitFor();
    await held.window.photograph('call hierarchy');
  });

  test('renames a temporary with no image, as a plain edit', async () => {
    await editing.goTo(BOARD, '| neigh‸bours |');
    await editing.rename('around');
    await editing.shows('around occurrencesOf: each');
    await editing.keyboard.press('ControlOrMeta+z');
    await editing.shows('neighbours occurrencesOf: each');
    await command('File: Save');
  });

  test('offers an image for a selector, and then goes on', async () => {
    await editing.goTo(BOARD, 'rule isBorn‸With:');
    await editing.keyboard.press('F2');
    const start = toast('Renaming isBornWith: needs a Pharo image').getByRole('button', { name: /^Start/ });
    await start.waitFor();
    await held.window.photograph('rename needs an image');
    await start.click();
    await held.window.pick('configured');
    await find('.rename-box input:focus').waitFor({ timeout: 120_000 });
    await editing.keyboard.press('Escape');
    pharo = createClient(held.copy);
    await pharo.image.attach((await pharo.image.runningImages())[0]!);
    expect(await pharo.print('LifeRule conway')).toBe('B3/S23');
  });

  test('follows a type hierarchy from the files into the image', async () => {
    await editing.goTo('src/Life-Tests/LifeRuleTest.class.st', "#name : 'LifeRu‸leTest'");
    await command('Types: Show Type Hierarchy');
    await find('.sidebar .monaco-list-row', 'LifeRuleTest').waitFor();
    await find('.sidebar').getByRole('button', { name: 'Show Supertypes' }).first().click();
    await find('.sidebar .monaco-list-row', 'TestCase').click();
    await editing.shows(/TestAsserter\s<<\s#TestCase/);
    await held.window.photograph('type hierarchy');
  });

  test('changes nothing for a preview that is discarded or partly unticked', async () => {
    const original = await allFiles();
    await editing.goTo(BOARD, 'rule isBorn‸With:');
    await editing.rename('isBornAmong:', 'preview');
    await editing.preview.getByRole('button', { name: 'Discard' }).click();

    await editing.goTo(BOARD, 'rule isBorn‸With:');
    await editing.rename('isBornAmong:', 'preview');
    await editing.preview.locator('.monaco-list-row', { hasText: 'LifeRule >> isBorn' }).click();
    await find('.monaco-diff-editor', 'isBornAmong:').first().waitFor();
    await held.window.photograph('rename preview');
    await editing.preview
      .locator('.monaco-list-row', { hasText: 'LifeBoard.class.st' })
      .getByRole('checkbox')
      .click();
    await editing.preview.getByRole('button', { name: 'Apply' }).click();
    await toast('applied whole or not at all').waitFor();
    expect(await allFiles()).toEqual(original);
    expect(await pharo.print('LifeRule canUnderstand: #isBornAmong:')).toBe('false');
  });

  test('renames a selector from its preview, and Undo in one editor takes back all of it', async () => {
    const [original, renamed] = [await allFiles(), await allFilesWith('isBornWith:', 'isBornAmong:')];
    await editing.goTo(BOARD, 'rule isBorn‸With:');
    await editing.rename('isBornAmong:', 'preview');
    await editing.preview.getByRole('button', { name: 'Apply' }).click();
    await expect.poll(allFiles, PATIENTLY).toEqual(renamed);
    expect(await pharo.print('LifeRule conway isBornAmong: 3')).toBe('true');

    await editing.goTo(BOARD, 'rule isBorn‸Among:');
    await editing.shows('isBornAmong:');
    await editing.keyboard.press('ControlOrMeta+z');
    await find('.monaco-dialog-box').waitFor();
    await held.window.photograph('undo everywhere');
    await editing.answer('Undo "Rename isBornWith: to isBornAmong:"?', 'Undo Everywhere');
    await expect.poll(allFiles, PATIENTLY).toEqual(original);
    await editing.shows('isBornWith:');
    expect(await find('.tab.dirty').count()).toBe(0);
  });

  test('renames a class, whose instances live on and whose tab follows', async () => {
    const [original, renamed] = [await allFiles(), await allFilesWith('LifeRule', 'LifeLaw')];
    await pharo.print('Smalltalk at: #Kept put: LifeRule conway');
    await editing.goTo(RULE, "#name : 'Life‸Rule'");
    await editing.rename('LifeLaw');
    await find('.tab.active', 'LifeLaw.class.st').waitFor();
    await done('Rename LifeRule to LifeLaw').waitFor();
    await held.window.photograph('class renamed');
    await expect.poll(() => find('.tab', 'LifeRule.class.st').count()).toBe(0);
    expect(Object.keys(await allFiles()).sort()).toEqual(Object.keys(renamed).sort());
    expect(await read(BOARD)).toBe(renamed['Life/LifeBoard.class.st']);
    expect(await pharo.print('Kept class == LifeLaw')).toBe('true');

    await editing.keyboard.press('ControlOrMeta+z');
    await editing.answer('Undo "Rename LifeRule to LifeLaw"?', 'Undo Everywhere');
    await find('.tab.active', 'LifeRule.class.st').waitFor();
    await expect.poll(allFiles, PATIENTLY).toEqual(original);
  });

  test('has unsaved text saved first, and renames a variable in that too', async () => {
    await editing.goTo(RULE, '‸^ births includes');
    await editing.keyboard.insertText('births size. ');
    await editing.goTo(RULE, "'bir‸ths',");
    const original = await allFiles();
    await editing.rename('born');
    await editing.answer('LifeRule.class.st', 'Cancel');
    await find('.tab.active.dirty').waitFor();
    expect(await allFiles()).toEqual(original);

    await editing.goTo(RULE, "'bir‸ths',");
    await editing.rename('born');
    await editing.answer('LifeRule.class.st', 'Save and Continue');
    await expect.poll(() => read(RULE), PATIENTLY).toContain('born size. ^ born includes');
    expect(await pharo.print('Kept printString')).toBe("'B3/S23'");
    await editing.goTo(RULE, '‸^ self births:');
    await editing.keyboard.insertText('self yourself. ');
    await find('.tab.active.dirty').waitFor();
    await command('Pharo: Undo the Last Refactoring');
    await editing.answer('Rename births to born', 'Undo Everywhere');
    await editing.answer('LifeRule.class.st', 'Save and Continue');
    await expect.poll(() => read(RULE), PATIENTLY).toContain('births size. ^ births includes');
    expect(await read(RULE)).toContain('self yourself. ^ self births:');
  });

  test('refuses a plan that the code has outgrown, and a name that is taken', async () => {
    await editing.goTo(BOARD, 'self withC‸ells:');
    await editing.rename('having:', 'preview');
    await editing.preview.getByRole('button', { name: 'Apply' }).waitFor();
    await compile('LifeBoard', 'cleared ^ self withCells: #()');
    await expect.poll(() => read(BOARD), PATIENTLY).toContain('cleared');
    const original = await allFiles();
    await editing.preview.getByRole('button', { name: 'Apply' }).click();
    await toast('changed since that preview').waitFor();

    await editing.goTo(RULE, "#name : 'Life‸Rule'");
    await editing.rename('LifeBoard');
    await find('.notification-toast, .monaco-editor-overlaymessage', /LifeBoard.*(already|exists)/)
      .first()
      .waitFor();
    expect(await allFiles()).toEqual(original);
  });

  test('shows a warning in the preview unasked, and applies only once it is accepted', async () => {
    const loose = join(held.window.editor.profile.workspace, 'loose/Loose');
    await writeFiles(loose, {
      'package.st': "Package { #name : 'Loose' }\n",
      'Loose.class.st': `Class { #name : 'Loose', #superclass : 'Object', #package : 'Loose' }\n{ #category : 'a' }\nLoose >> run [ ^ LifeRule conway ]\n`,
    });
    const original = await allFiles();
    await editing.goTo('loose/Loose/Loose.class.st', 'LifeRule con‸way');
    await editing.keyboard.press('F2');
    await toast('Renaming conway needs this project in the image').waitFor();

    await editing.goTo(BOARD, 'LifeRule con‸way');
    await editing.rename('standard');
    await editing.preview.getByText('packages that are not loaded').waitFor();
    await held.window.photograph('rename warning');
    await editing.preview.getByRole('button', { name: 'Apply' }).click();
    await editing.answer('are not changed: Loose', 'Apply Anyway');
    await expect.poll(() => read(BOARD), PATIENTLY).toContain('LifeRule standard');
    await undoFromToast('Rename conway to standard', original);
    await rm(loose, { recursive: true });
  });

  test('extracts a method from a selection', async () => {
    const original = await allFiles();
    await editing.goTo(BOARD, '^ «cells size»');
    await editing.keyboard.press('Control+Shift+r');
    await find('.action-widget', 'Extract Method').waitFor();
    await held.window.photograph('code actions');
    await editing.keyboard.press('Escape');
    await editing.refactor('Extract Method', ['The selector', 'cellCount']);
    await expect.poll(() => read(BOARD), PATIENTLY).toContain('^ self cellCount');
    expect(await pharo.print('LifeBoard glider population')).toBe('5');
    await undoFromToast('Extract Method', original);
  });

  test.each<[string, string, [string, string][], string]>([
    ['Inline willLiveAt:with: into', '>> will‸LiveAt:', [], '(self isAliveAt: each)'],
    [
      'Add a Parameter',
      '>> with‸Cells:',
      [
        ['The new selector', 'withCells:named:'],
        ['The name', 'aName'],
        ['senders pass', '#plain'],
      ],
      'withCells: points named: aName [',
    ],
    ['Extract Superclass', '#super‸class', [['new superclass', 'LifeThing']], "#superclass : 'LifeThing'"],
  ])('the code action %s', async (title, place, answers, expected) => {
    const original = await allFiles();
    await editing.goTo(BOARD, place);
    await editing.refactor(title, ...answers);
    await editing.acceptWarningsUntil(done(title));
    expect(await read(BOARD)).toContain(expected);
    expect(await pharo.print('(LifeBoard glider after: 4) population')).toBe('5');
    await undoFromToast(title, original);
  });

  test("renames a package, and its files' tabs follow", async () => {
    const original = await allFiles();
    await editing.goTo(BOARD, '#super‸class');
    await editing.refactor('Rename Package', ['new name', 'Vita']);
    await editing.acceptWarningsUntil(done('Rename Package'));
    expect(await read(BOARD.replace('Life/', 'Vita/'))).toContain("#package : 'Vita'");
    await find('.breadcrumbs-control', 'Vita').first().waitFor();
    await undoFromToast('Rename Package', original);
    await find('.breadcrumbs-control', 'Vita').first().waitFor({ state: 'hidden' });
  });

  test('formats a selection and then the document, and saves neither', async () => {
    const original = await read(RULE);
    const untidy = original.replace('^ survivals includes: aCount', '^survivals   includes:aCount');
    await writeFiles(held.window.editor.profile.workspace, {
      [RULE]: untidy.replace('^ self new', '^self   new'),
    });
    await editing.goTo(RULE, '^«self   new»');
    await editing.shows(/\^self\s+new/);
    await command('Format Selection');
    await editing.shows('^ self new');
    await editing.keyboard.press('ControlOrMeta+End');
    await editing.shows('includes:aCount');
    await command('Format Document');
    await editing.shows('^ survivals includes: aCount');
    expect(await read(RULE)).toContain('includes:aCount');
    await command('File: Save');
    await expect.poll(() => read(RULE), PATIENTLY).toContain('^ survivals includes: aCount');
  });

  test("marks Pharo's critiques in a file, until they are mended", async () => {
    await compile('LifeRule', 'isOdd\n\t| unused |\n\t^ births size = 0 ifTrue: [ true ] ifFalse: [ false ]');
    await expect.poll(() => read(RULE), PATIENTLY).toContain('isOdd');
    await editing.goTo(RULE, '| un‸used |');
    await command('Problems: Focus on Problems View');
    const row = find('.markers-panel .monaco-list-row', 'ReTemporaryNeitherReadNorWrittenRule');
    const line = (await read(RULE)).split('| unused')[0]!.split('\n').length;
    await row.getByText(`[Ln ${line}, Col 4]`).waitFor();
    await held.window.photograph('critiques');
    await compile('LifeRule', 'isOdd\n\t^ births isEmpty');
    await row.waitFor({ state: 'hidden' });
  });

  test("compares a method's earlier version, and restores it", async () => {
    await expect.poll(() => read(RULE), PATIENTLY).toContain('^ births isEmpty');
    await editing.goTo(RULE, '^ births ‸isEmpty');
    await command('Pharo: Show Earlier Versions of the Method…');
    await find('.quick-input-list', 'unused').waitFor();
    await held.window.photograph('versions');
    await held.window.pick('1 version ago');
    await find('.monaco-diff-editor .editor.original', 'unused').waitFor();
    await held.window.photograph('version compared');
    await find('.editor-actions').getByRole('button', { name: 'Restore This Version' }).click();
    await expect.poll(() => read(RULE), PATIENTLY).toContain('| unused |');
  });

  test('renames, formats and marks a method that only the image has', async () => {
    await pharo.print("(Object << #Jar slots: { #beans }; package: 'Jars') install");
    await compile('Jar', 'weigh\n\t| spare |\n\t^beans   size');
    await compile('Jar', 'report ^ self weigh');
    await pharo.print("(Object << #Pot package: 'Jars') install");
    await compile('Pot', 'weigh ^ 1');
    await command('Pharo: Go to Class or Method…');
    await find('.quick-input-box input').fill('Jar>>weigh');
    await held.window.pick('weigh');
    await editing.shows('spare');
    await find('.editor-group-container.active .squiggly-info, .squiggly-hint').first().waitFor();
    await command('Format Document');
    await editing.shows('^ beans size');
    await editing.place('weigh', 'we‸igh');
    await editing.rename('weight');
    await held.window.pick('Only in Jar');
    await editing.answer('Jar>>weigh', 'Save and Continue');
    await find('.tab.active', 'Jar>>weight').waitFor();
    await expect.poll(() => find('.tab', /Jar>>weigh$/).count()).toBe(0);
    expect(await pharo.print('(Jar >> #report) sourceCode')).toBe("'report ^ self weight'");
    expect(await pharo.print('(Jar >> #weight) sourceCode')).toContain('^ beans size');
    expect(await pharo.print('Pot new weigh')).toBe('1');
  });
});
