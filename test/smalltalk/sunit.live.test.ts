import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { quote, smalltalkDir } from '../support/live';
import { livePharo } from '../support/pharo';
import { useImage } from '../support/shared-image';

const testsDir = path.join(smalltalkDir, 'PharoMcp-Tests');
const tests = readdirSync(testsDir).flatMap((file) =>
  [...readFileSync(path.join(testsDir, file), 'utf8').matchAll(/^(\w+) >> (test\w+) \[/gm)].map(
    ([, className, selector]) => [className, selector],
  ),
);

const ourMethods = `#('PharoMcp-Bridge' 'PharoMcp-Kit') flatCollect: [ :name |
  (PharoMcpPlatform packages detect: [ :each | each name = name ]) methods ] as: Array`;

describe.skipIf(!livePharo)('SUnit', () => {
  const live = useImage();
  beforeAll(() =>
    live.print(`MCPackageLoader installSnapshot:
      (TonelReader on: ${quote(smalltalkDir)} asFileReference fileName: 'PharoMcp-Tests') snapshot`),
  );

  it.for(tests)('%s>>%s', async ([className, selector]) => {
    expect(await live.print(`(${className} selector: #${selector}) runCase. #passed`)).toBe('#passed');
  });

  it('sends only messages that something implements, and none that is deprecated everywhere', async () => {
    const unknown = await live.print(`| methods implemented |
      methods := ${ourMethods}.
      implemented := IdentitySet new.
      Smalltalk globals allBehaviorsDo: [ :class |
        class methodsDo: [ :each | each isDeprecated ifFalse: [ implemented add: each selector ] ] ].
      (methods flatCollect: [ :each | each messages reject: [ :sent | implemented includes: sent ] ] as: Set) asArray`);
    expect(unknown).toBe('#()');
  });

  it('names no class that this image lacks', async () => {
    const missing = `((${ourMethods}) flatCollect: [ :method |
      method ast variableNodes select: #isUndeclaredVariable thenCollect: #name ] as: Set) asArray`;
    expect(await live.print(missing)).toBe('#()');
  });
});
