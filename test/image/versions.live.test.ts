import { describe, expect, it } from 'vitest';
import { attached, freshCopy } from '../support/fresh-images';
import { quote } from '../support/live';
import { livePharo } from '../support/pharo';

/** Each test alters a real image before the bridge loads, in ways in which versions differ. */
async function alteredBy(...statements: string[]) {
  const before = statements.map((each) => `Smalltalk compiler evaluate: ${quote(each)}. `).join('');
  const client = await attached(await freshCopy(), before);
  const { state } = client.image;
  return { ...client, warnings: 'info' in state ? state.info.warnings : undefined };
}

const remove = (name: string) => `Smalltalk globals removeKey: #${name} ifAbsent: [ ]`;
const define = (name: string, superclass: string) =>
  `Smalltalk globals at: #${name} ifAbsent: [ (${superclass} << #${name} package: 'Altered') install ]`;
const compile = (className: string, source: string) => `${className} compile: ${quote(source)}`;

describe.skipIf(!livePharo)('other versions of Pharo', () => {
  it('starts with a warning for each part that cannot, and refuses only the tool that lacks a class', async () => {
    const client = await alteredBy(...['PackageTagRenamed', 'Transcript', 'ReAbstractRule'].map(remove));
    expect(client.warnings).toEqual([
      expect.stringMatching(/^Code changes cannot be followed.*PackageTagRenamed/),
      expect.stringMatching(/^What code writes to the Transcript/),
    ]);
    expect(await client.print('3 + 4')).toBe('7');
    const { failure } = await client.image.request('critique', { className: 'Point' }, { who: 'test' });
    expect(failure?.message).toBe('Critiques need ReAbstractRule, which this image lacks.');
    expect((await client.code.image())?.gaps.size).toBe(0);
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
