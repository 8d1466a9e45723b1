import { beforeEach, describe, expect, it } from 'vitest';
import { quote } from '../../support/live';
import { livePharo } from '../../support/pharo';
import { useImage } from '../../support/shared-image';

describe.skipIf(!livePharo)('refactor', () => {
  const live = useImage();
  const refactor = (args: object) => live.call('refactor', args);
  const compile = (className: string, source: string, protocol = 'work') =>
    live.print(`${className} compile: ${quote(source.replaceAll('\n', '\r'))} classified: '${protocol}'`);
  const sourceOf = async (className: string, selector: string) =>
    (
      await live.image.request('methodSource', { className, selector }, { who: 'test' })
    ).value?.source.replaceAll('\r', '\n');
  const tokenIn = (text: string) => /token "(\w+)"/.exec(text)?.[1];
  const rename = { kind: 'rename-method', className: 'Jar', selector: 'pour:', newName: 'fill:' };

  async function apply(args: object) {
    const answer = await refactor({ ...args, apply: true });
    expect(answer.text).toMatch(/^Applied \d+ changes?\. Change set \d+\./);
  }

  beforeEach(async () => {
    await live.print(`#(Cook Jar Pot Vessel) do: [ :each | Smalltalk globals at: each ifPresent: [ :class | class removeFromSystem ] ].
      ((Object << #Vessel) slots: { #label }; package: 'Kitchen') install.
      (((Smalltalk at: #Vessel) << #Jar) slots: { #level. #lid }; sharedVariables: { #Most }; package: 'Kitchen') install.
      ((Object << #Cook) package: 'Staff') install`);
    await compile('Jar', 'pour:   amount\n  "Mind the rim."\n  level:=(amount)+1.  ^level');
    await compile('Cook', 'work\n  ^Jar new   pour: 1;pour:2 "twice"');
  });

  it('previews a rename, and applies it without touching the layout', async () => {
    const preview = await refactor(rename);
    expect(preview.text).toContain('^Jar new   fill: 1;fill:2 "twice"');
    expect(await sourceOf('Jar', 'fill:')).toBeUndefined();
    expect((await refactor({ token: tokenIn(preview.text) })).text).toMatch(
      /^Applied 3 changes\. Change set/,
    );
    expect(await sourceOf('Jar', 'fill:')).toBe(
      'fill:   amount\n  "Mind the rim."\n  level:=(amount)+1.  ^level',
    );
    expect(await sourceOf('Jar', 'pour:')).toBeUndefined();
    expect(await live.print('Cook new work')).toBe('3');
    expect((await refactor({ token: tokenIn(preview.text) })).text).toContain('works once');
    await live.call('undo-changes');
    expect(await sourceOf('Cook', 'work')).toContain('pour: 1');
  });

  it('refuses a preview that a new sender made stale', async () => {
    const token = tokenIn((await refactor(rename)).text);
    await compile('Cook', 'more ^ Jar new pour: 3');
    const answer = await refactor({ token });
    expect(answer).toEqual({
      isError: true,
      text: expect.stringContaining('changed since that preview') as string,
    });
    expect(await sourceOf('Jar', 'fill:')).toBeUndefined();
  });

  it('holds to packages, and waits for the token when it warns', async () => {
    const { text } = await refactor({ ...rename, packages: ['Kitchen'], apply: true });
    expect(text).toContain('Warning: Senders outside the packages keep the old name: Cook>>work.');
    await refactor({ token: tokenIn(text) });
    expect(await sourceOf('Jar', 'fill:')).toBeDefined();
    expect(await sourceOf('Cook', 'work')).toContain('pour: 1');
    const held = await refactor({
      kind: 'rename-class',
      className: 'Jar',
      newName: 'Pot',
      packages: ['Kitchen'],
    });
    expect(held.text).toContain('would also have to change Staff');
  });

  it("leaves Pharo's own implementors of the selector alone", async () => {
    await compile('Jar', 'size ^ level');
    const { text } = await refactor({ ...rename, selector: 'size', newName: 'depth', apply: true });
    expect(text).toMatch(/^Preview of 2 changes[^]*Other implementors keep the old name/);
  });

  it('keeps an extension method in its package', async () => {
    await compile('Jar', 'top ^ self pour: 9', '*Staff');
    await apply(rename);
    expect(await live.print('(Jar >> #top) package name')).toContain('Staff');
  });

  it('renames a class', async () => {
    await apply({ kind: 'rename-class', className: 'Jar', newName: 'Pot' });
    expect(await sourceOf('Cook', 'work')).toBe('work\n  ^Pot new   pour: 1;pour:2 "twice"');
    expect(await live.print('Cook new work')).toBe('3');
  });

  it('renames variables of each kind, keeping values and the order of slots', async () => {
    await compile('Jar', 'most  ^Most');
    await live.print(
      'Smalltalk at: #TheJar put: (Jar new pour: 4; yourself). Jar classPool at: #Most put: 7',
    );
    const variable = { kind: 'rename-variable', className: 'Jar' };
    await apply({ ...variable, variable: 'level', newName: 'depth' });
    await apply({ ...variable, variable: 'Most', newName: 'Limit' });
    await apply({ ...variable, selector: 'pour:', variable: 'amount', newName: 'litres' });
    expect(await sourceOf('Jar', 'pour:')).toBe(
      'pour:   litres\n  "Mind the rim."\n  depth:=(litres)+1.  ^depth',
    );
    expect(await live.print('{ Jar instVarNames. TheJar instVarNamed: #depth. TheJar most }')).toBe(
      '#(#(#depth #lid) 5 7)',
    );
  });

  it('leaves the other slots their values when a rename is applied and undone', async () => {
    await live.print('Smalltalk at: #TheJar put: (Jar new pour: 4; instVarNamed: #lid put: 8; yourself)');
    await apply({ kind: 'rename-variable', className: 'Jar', variable: 'level', newName: 'depth' });
    expect(await live.print('TheJar instVarNamed: #lid')).toBe('8');
    await live.call('undo-changes');
    expect(await live.print('{ Jar instVarNames. TheJar instVarNamed: #lid }')).toBe('#(#(#level #lid) 8)');
  });

  it('extracts a method', async () => {
    const extract = { kind: 'extract-method', className: 'Jar', selector: 'pour:', source: '(amount) + 1' };
    expect((await refactor({ ...extract, newName: 'above' })).text).toContain(
      'takes 1 arguments, and above takes 0',
    );
    await apply({ ...extract, newName: 'above:' });
    expect(await sourceOf('Jar', 'pour:')).toBe(
      'pour:   amount\n  "Mind the rim."\n  level:=self above: amount.  ^level',
    );
    expect(await live.print('Cook new work')).toBe('3');
  });

  it('pushes methods and variables up and down', async () => {
    await live.print('Smalltalk at: #TheJar put: (Jar new pour: 4; instVarNamed: #lid put: 8; yourself)');
    const { text } = await refactor({ kind: 'push-up', className: 'Jar', selector: 'pour:' });
    expect(text).toMatch(/Warning: .*level/);
    await refactor({ token: tokenIn(text) });
    expect(await live.print('{ Vessel instVarNames. Vessel selectors. Cook new work }')).toBe(
      '#(#(#label #level) #(#pour:) 3)',
    );
    expect((await refactor({ kind: 'push-down', className: 'Vessel', variable: 'level' })).text).toContain(
      'still used by',
    );
    const down = await refactor({ kind: 'push-down', className: 'Vessel', selector: 'pour:' });
    await refactor({ token: tokenIn(down.text) });
    await apply({ kind: 'push-down', className: 'Vessel', variable: 'level' });
    await apply({ kind: 'push-up', className: 'Jar', variable: 'lid' });
    expect(await live.print('{ Vessel instVarNames. Jar selectors. Cook new work }')).toBe(
      '#(#(#label #lid) #(#pour:) 3)',
    );
    expect(await live.print('#(level lid) collect: [ :each | TheJar instVarNamed: each ]')).toBe('#(5 8)');
  });

  it('rewrites by pattern', async () => {
    await compile('Cook', 'taste: x\n  x isNil ifTrue: [^0].   ^x  "as is"');
    await apply({ kind: 'rewrite', source: '`@a isNil ifTrue: `@b', replacement: '`@a ifNil: `@b' });
    expect(await sourceOf('Cook', 'taste:')).toBe('taste: x\n  x ifNil: [^0].   ^x  "as is"');
  });

  it.each([
    [{ ...rename, newName: 'fill' }, 'and fill takes 0'],
    [{ ...rename, newName: '1 2' }, 'not a valid selector'],
    [{ ...rename, selector: 'poor:' }, 'Did you mean pour:?'],
    [{ ...rename, packages: ['Kitchn'] }, 'Did you mean Kitchen?'],
    [{ kind: 'rename-method', className: 'Jar' }, 'needs selector, newName'],
    [{ kind: 'rename-class', className: 'Jar', newName: 'Point' }, 'Point'],
    [{ kind: 'rename-variable', className: 'Jar', variable: 'level', newName: 'label' }, 'label'],
    [{ kind: 'push-up', className: 'Vessel', variable: 'label' }, 'cannot go into Object'],
    [{ kind: 'push-down', className: 'Jar', selector: 'pour:' }, 'no subclasses'],
    [{ kind: 'rewrite', source: '`@a pour: (', replacement: '1' }, 'not a valid pattern'],
    [{ kind: 'rewrite', source: '`@a + 1', replacement: '`@b' }, 'which the pattern lacks'],
    [{ kind: 'rewrite', source: '`@a + 1', replacement: 'nowhere' }, 'would not compile'],
  ])('refuses %j', async (args, reason) => {
    const { text, isError } = await refactor({ ...args, apply: true });
    expect(text).toContain(reason);
    expect(text).not.toMatch(/Stack:|Change set/);
    expect(isError).toBe(true);
  });
});
