import { beforeAll, describe, expect, it } from 'vitest';
import { evaluate, inspect, runTests, variableNames } from '../../src/operations';
import { quote } from '../support/live';
import { livePharo } from '../support/pharo';
import { useImage } from '../support/shared-image';

const TWO_LINES = "(String cr join: #('12' '34'))";
const context = { who: 'test' };

describe.skipIf(!livePharo)("Pharo's line end", () => {
  const live = useImage();
  const compile = (source: string) => live.print(`LinesTest compile: ${quote(source)}`);
  beforeAll(async () => {
    await live.print("(TestCase << #LinesTest package: 'Lines') install");
    await compile(`testText\r\t| text |\r\ttext := ${TWO_LINES}.\r\tself assert: text equals: '1234'`);
    await compile(`testEnds self assert: ${TWO_LINES} equals: (String lf join: #('12' '34'))`);
  });
  const failureOf = async (selector: string) =>
    (await runTests(live, { tests: [{ className: 'LinesTest', selector }] }, context)).results[0]?.failure;

  it('is an LF in a value, a key and an element, and a CRLF stays', async () => {
    expect(await live.print(TWO_LINES)).toBe("'12\n34'");
    expect(await live.print("'1' , String crlf , '2'")).toBe("'1\r\n2'");
    const { value } = await inspect(
      live.image,
      { source: `{ ${TWO_LINES} -> ${TWO_LINES} } asDictionary` },
      context,
    );
    expect(value?.elements).toMatchObject([{ name: "'12\n34'", text: "'12\n34'" }]);
  });

  it("is an LF in a test's comparison and variables", async () => {
    const failure = await failureOf('testText');
    expect(failure).toMatchObject({ expected: "'1234'", actual: "'12\n34'" });
    expect(failure?.frames?.[0]).toMatchObject({ line: 4 });
    expect(JSON.stringify(failure)).not.toContain('\\r');
  });

  it('is marked where it is all that a comparison differs in', async () => {
    const failure = await failureOf('testEnds');
    expect(failure).toMatchObject({ expected: "'12\n34'", actual: "'12␍34'" });
    expect(failure?.message).toContain('differ only in their line ends');
  });

  it('is an LF in the debugger, whose source keeps its positions', async () => {
    const source = `| text |\r\ntext := ${TWO_LINES}.\rtext halt`;
    await live.image.request('debugStart', { source, idleSeconds: 60 }, context);
    const { value } = await live.image.request(
      'debugRun',
      { action: 'continue', streamsOutput: false },
      context,
    );
    expect(value?.frame?.source).toBe(source);
    const variables = await live.image.request('debugVariables', {}, context);
    expect(variables.value).toContainEqual(expect.objectContaining({ name: 'text', text: "'12\n34'" }));
    await live.image.request('debugTerminate', {}, context);
  });

  it("stays in the image's source through an undo", async () => {
    await live.call('compile-methods', { methods: [{ className: 'LinesTest', source: 'testText ^ 1' }] });
    await live.call('undo-changes');
    expect(await live.print('(LinesTest >> #testText) sourceCode occurrencesOf: Character cr')).toBe('3');
  });
});

describe.skipIf(!livePharo)('the variables of evaluations', () => {
  const live = useImage();

  it('include thisFile for code from a file that names it', async () => {
    const path = `${live.copy.home}/Été 'x'.st`;
    await evaluate(live.image, { source: 'count := 1', mode: 'do', path }, context);
    expect(await variableNames(live.image, 30_000)).toEqual(['count']);
    const { value } = await evaluate(
      live.image,
      { source: 'thisFile basename', mode: 'print', path },
      context,
    );
    expect(value?.text).toBe("'Été ''x''.st'");
  });
});
