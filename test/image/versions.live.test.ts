import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkBridge } from '../../src/editor/help/pharo-checks';
import { attached, freshCopy, launched } from '../support/fresh-images';
import { quote } from '../support/live';
import { livePharo } from '../support/pharo';

/** Each test alters a real image before the bridge loads, in ways in which versions differ. */
async function alteredBy(...statements: string[]) {
  const before = statements.map((each) => `Smalltalk compiler evaluate: ${quote(each)}. `).join('');
  const copy = await freshCopy();
  const client = await attached(copy, before);
  const { state } = client.image;
  return { ...client, copy, warnings: 'info' in state ? state.info.warnings : undefined };
}

const remove = (name: string) => `Smalltalk globals removeKey: #${name} ifAbsent: [ ]`;
const define = (name: string, superclass: string) =>
  `Smalltalk globals at: #${name} ifAbsent: [ (${superclass} << #${name} package: 'Altered') install ]`;
const compile = (className: string, source: string) => `${className} compile: ${quote(source)}`;
const rename = (className: string, selector: string, newSelector: string) =>
  `${className} compile: ((${className} >> #${selector}) getSourceReplacingSelectorWith: #${newSelector}).
  ${className} removeSelector: #${selector}`;
const off = (feature: string, lack: string) =>
  `The feature '${feature}' is off, as this image lacks ${lack}.`;

describe.skipIf(!livePharo)('other versions of Pharo', () => {
  it('switches nothing off in the image as it comes, nor once that is saved', async () => {
    const copy = await freshCopy();
    const client = await launched(copy);
    expect((await client.call('system-info')).text).not.toContain('Note:');
    expect((await client.evaluate('3 + 4', { inUI: true })).text).toMatch(/^7/);
    const needs = await client.print(`(PharoMcpBridge default features needs at: 'Debugging') printString`);
    expect(needs).toContain('Context>>tempNamed:');

    await client.print('Context removeSelector: #tempNamed:');
    await client.call('save-image');
    await client.image.dispose();
    const reopened = await launched(copy);
    expect((await reopened.call('system-info')).text).toContain(off('Debugging', 'Context>>tempNamed:'));
  });

  it('does not ask for the kit where its names are taken', async () => {
    const client = await alteredBy(define('McpTool', 'Object'));
    expect(client.warnings).toEqual([expect.stringContaining('already has its own McpTool')]);
  });

  it('starts with a warning for each part that cannot, and refuses only what lacks a class', async () => {
    const client = await alteredBy(...['PackageTagRenamed', 'Transcript', 'ReAbstractRule'].map(remove));
    expect(client.warnings).toEqual([
      off('Checking', 'ReAbstractRule'),
      off('Following changes', 'PackageTagRenamed'),
      off('Transcript', 'Transcript'),
      expect.stringMatching(/^Code changes cannot be followed.*PackageTagRenamed/),
      expect.stringMatching(/^What code writes to the Transcript/),
    ]);
    expect(await client.print('3 + 4')).toBe('7');
    const { failure } = await client.image.request('critique', { className: 'Point' }, { who: 'test' });
    expect(failure?.message).toBe(off('Checking', 'ReAbstractRule'));
    expect((await client.code.image())?.gaps.size).toBe(0);
  });

  it('switches off each feature whose selector is gone, though another class still has it', async () => {
    const client = await alteredBy(
      rename('Context', 'tempNames', 'namesOfTemps'),
      rename('MCPackageLoader', 'warnAboutErrors:', 'tellOfErrors:'),
      rename('Metacello', 'onConflict:', 'whenInConflict:'),
      `(#tree implementors select: [ :each | each methodClass name endsWith: 'TreeRewriter' ]) do: #removeFromSystem`,
      remove('TestTookTooMuchTime'),
    );
    expect(await client.print('#tempNames implementors notEmpty')).toBe('true');
    const temporaries = 'Context>>tempNames or Context>>temporaryVariableNames';
    expect(client.warnings).toEqual([
      off('Debugging', temporaries),
      off('Loading projects', 'Metacello>>onConflict:'),
      off('Project', 'MCPackageLoader>>warnAboutErrors:'),
      expect.stringMatching(/^The feature 'Refactoring rewrite' is off, .*Rewriter>>tree\.$/),
      off('Testing', temporaries),
      'Some requests may go wrong, as this image lacks TestTookTooMuchTime.',
    ]);
    expect((await client.call('system-info')).text).toContain(`Note: ${off('Debugging', temporaries)}`);
    expect((await checkBridge(client.image)).saw).toContain(off('Debugging', temporaries));

    const refused = await client.call('debug', {
      action: 'start',
      expression: 'Smalltalk at: #Ran put: true. 1 / 0',
    });
    expect(refused).toEqual({
      isError: true,
      text: expect.stringContaining(off('Debugging', temporaries)) as string,
    });
    expect(await client.print('Smalltalk globals includesKey: #Ran')).toBe('false');

    await client.print(`(Object << #Lower package: 'Altered') install compile: 'one ^ 1'`);
    const one = { className: 'Lower', selector: 'one', packages: ['Altered'] };
    const rewritten = await client.call('refactor', {
      kind: 'rewrite',
      source: '1',
      replacement: '2',
      ...one,
    });
    expect(rewritten.text).toContain("The feature 'Refactoring rewrite' is off");
    expect((await client.call('refactor', { kind: 'rename-method', newName: 'uno', ...one })).text).toContain(
      'uno',
    );

    await client.print(`PharoMcpBridge default features insistOn: 'Testing'`);
    expect((await client.call('run-tests', { className: 'PointTest' })).isError).toBe(false);

    // Each connection checks again.
    await client.print(`Context compile: 'tempNames ^ self namesOfTemps'`);
    const { value } = await client.image.request('hello', {}, { who: 'test' });
    expect(value?.info.warnings.join()).not.toContain('Debugging');
  });

  it('shows the variables of a frame after the renamings of Pharo 14', async () => {
    const client = await alteredBy(
      rename('Context', 'tempNames', 'temporaryVariableNames'),
      `(Context methods select: [ :each | each sendsSelector: #tempNames ]) do: [ :each |
        Context compile: (each sourceCode copyReplaceAll: 'self tempNames' with: 'self temporaryVariableNames') ]`,
    );
    expect(client.warnings).toEqual([]);
    const stopped = await client.call('debug', {
      action: 'start',
      expression: '| answer | answer := 6 * 7. self halt',
    });
    expect(stopped.text).toMatch(/answer.*42/);

    await client.print(`(TestCase << #AlteredTest package: 'Altered') install
      compile: 'testIt | answer | answer := 6 * 7. self assert: answer odd'`);
    expect((await client.call('run-tests', { className: 'AlteredTest' })).text).toMatch(/answer = 42/);
  });

  it('follows the changes that Pharo 14 makes to sessions, dialogs and source files', async () => {
    const client = await alteredBy(
      define('ConfirmationRequest', 'Warning'),
      define('InformativeNotification', 'SystemNotification'),
      compile('ConfirmationRequest', 'defaultAction ^ true'),
      `Smalltalk globals at: #SourcesManager ifAbsent: [ | manager |
        manager := (Object << #SourcesManager package: 'Altered') install.
        manager class compile: 'current ^ SourceFiles'.
        SessionManager compile: 'unregisterClassNamed: aName
          (self hasRegistered: aName) ifFalse: [ self error: aName ].
          self unregisterHandler: aName' ]`,
      compile(
        'SourceFile',
        "fullName ^ Smalltalk imageDirectory basename , '/' , path asFileReference basename",
      ),
      compile('SourceFile', 'potentialLocations ^ { FileLocator temp. Smalltalk imageDirectory parent }'),
      ...['SourceFiles', 'ProvideAnswerNotification', 'ClassRepackaged'].map(remove),
    );
    expect(client.warnings).toEqual([]);

    const asked = await client.evaluate("ConfirmationRequest signal: 'Really?'");
    expect(asked.isError).toBe(true);
    expect(asked.text).toContain('nobody is there to answer: Really?');
    const told = await client.evaluate("InformativeNotification signal: 'Half way'. 7");
    expect(told).toEqual({ isError: false, text: expect.stringContaining('Half way') as string });

    expect((await client.code.image())?.gaps.size).toBe(0);
  });

  it('wakes a copy without the command line, whose handler has another id in Pharo 14', async () => {
    const client = await alteredBy(
      `| old | old := #handledId implementors.
      old , #handledId senders do: [ :each |
        each methodClass compile: (each sourceCode copyReplaceAll: 'handledId' with: 'handlerId') ].
      old do: #removeFromSystem`,
      define('AlteredHandler', 'ClassSessionHandler'),
      compile('AlteredHandler', 'handlerId ^ registeredClassName'),
      compile('AlteredHandler', 'shutdown: isQuitting'),
      compile('AlteredHandler', 'startup: isStarting (Smalltalk at: #Started) add: self handlerId'),
      `Smalltalk at: #Started put: OrderedCollection new.
      #( #commandLineHandler #other ) do: [ :id |
        SessionManager default
          register: (AlteredHandler forClassNamed: id)
          inCategory: SessionManager default systemCategory ]`,
    );
    expect(client.warnings).toEqual([]);
    const { text } = await client.evaluate('(Smalltalk at: #Started) asArray', { sandbox: true });
    expect(text).toContain('#(#other)');
  });

  it('lets no warning of backward compatibility rewrite its sender, as it would in Pharo 14', async () => {
    const client = await alteredBy(
      define('AutomaticRewriting', 'Warning'),
      define('BackwardCompatibility', 'AutomaticRewriting'),
      'Deprecation superclass: AutomaticRewriting',
      compile('BackwardCompatibility', 'defaultAction Smalltalk at: #Rewritten put: true'),
    );
    const { text } = await client.evaluate(`BackwardCompatibility signal: 'Automatic caller rewrite: Use bar'.
      Smalltalk globals includesKey: #Rewritten`);
    expect(text).toMatch(/^false.*Deprecation: Use bar/s);
  });

  it('undoes with the compiler of Pharo 14, which has another way in and refuses unknown names', async () => {
    const client = await alteredBy(
      compile(
        'OpalCompiler',
        `compileOrFail ^ self perform: #compile withArguments: #() inSuperclass: OpalCompiler`,
      ),
      `OpalCompiler compile: ((OpalCompiler >> #install) sourceCode copyReplaceAll: 'self compile ' with: 'self compileOrFail ')`,
      compile(
        'ClassDescription',
        'compile: text classified: name ^ (self compiler source: text; protocol: name; permitUndeclared: false; install) selector',
      ),
    );
    expect(client.warnings).toEqual([]);
    await client.print(`(Object << #Ahead package: 'Altered') install compile: 'one ^ Behind'`);
    await client.print(`Ahead compileSilently: 'one ^ 1'`);
    await client.call('undo-changes');
    expect(await client.print('(Ahead >> #one) sourceCode')).toBe("'one ^ Behind'");
  });

  it('asks why a class cannot be loaded in the way that Pharo 14 takes', async () => {
    const client = await alteredBy(
      compile('MCClassDefinition', "loadWithLoader: aLoader Error signal: 'Asked by ' , aLoader class name"),
    );
    const directory = path.dirname(client.copy.image);
    await mkdir(path.join(directory, 'Clash'));
    await writeFile(path.join(directory, 'Clash/package.st'), "Package { #name : 'Clash' }");
    await writeFile(
      path.join(directory, 'Clash/clash.class.st'),
      "Class { #name : 'clash', #superclass : 'Object', #category : 'Clash', #package : 'Clash' }",
    );
    const packages = [{ name: 'Clash', keys: ['clash'] }];
    const { failure } = await client.image.request(
      'importPackages',
      { directory, packages, removed: [], fingerprints: {} },
      { who: 'test' },
    );
    expect(failure?.message).toMatch(/^Pharo cannot define clash.*Asked by MCPackageLoader/);
  });

  it('neither reports nor rewrites its own use of what a later version deprecates', async () => {
    const deprecate = (className: string, selector: string, argument = '') => [
      compile(className, `new_${selector} ${argument} ^ self old_${selector} ${argument}`),
      `${className} compile: 'old_' , (${className} >> #${selector}) sourceCode`,
      compile(
        className,
        `${selector} ${argument} self deprecated: 'Renamed' transformWith: '\`@a ${selector} ${argument && '`@b'}' -> '\`@a new_${selector} ${argument && '`@b'}'. ^ self new_${selector} ${argument}`,
      ),
    ];
    const client = await alteredBy(
      ...deprecate('String', 'truncateWithElipsisTo:', 'size'),
      ...deprecate('SystemVersion', 'dottedMajorMinorPatch'),
    );
    expect((await client.evaluate("Warning signal: 'Mind'. 7")).text).toBe(
      '7\n(SmallInteger)\nNote: Warning: Mind',
    );
    expect((await client.evaluate('1 / 0')).text).not.toContain('Deprecation');
    expect((await client.call('system-info')).text).toMatch(/^Pharo \d/);
    expect((await client.call('list-changes')).text).toBe('No code has changed.');
    expect((await client.call('search-source', { text: 'new_', package: 'PharoMcp-*' })).text).toBe(
      'Methods: 0',
    );
    expect((await client.evaluate("'abc' truncateWithElipsisTo: 5")).text).toContain('Deprecation');
  });
});
