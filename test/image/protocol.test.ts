import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { readCodeFile } from '../../src/language';

const src = join(import.meta.dirname, '../../src');
const filesIn = (folder: string) =>
  readdirSync(join(src, folder)).map((name) => ({
    name,
    text: readFileSync(join(src, folder, name), 'utf8'),
  }));

/** `feature request`, for each member of an interface such as `EditingRequests`. */
function declaredRequests(): string[] {
  return filesIn('image/protocol').flatMap(({ name, text }) =>
    ts
      .createSourceFile(name, text, ts.ScriptTarget.Latest, true)
      .statements.filter(ts.isInterfaceDeclaration)
      .filter((each) => each.name.text.endsWith('Requests'))
      .flatMap(({ members }) =>
        members.map((member) => `${name.replace('.ts', '')} ${member.name?.getText()}`),
      ),
  );
}

/** `tag request`, for each `<request:>` pragma. */
function answeredRequests(): string[] {
  return filesIn('smalltalk/PharoMcp-Bridge').flatMap(({ name, text }) => {
    const { classes, methods } = readCodeFile(name, text);
    return methods.flatMap(({ source }) =>
      Array.from(
        source.matchAll(/^\s*<request: '(\w+)'>/gm),
        ([, request]) => `${classes[0]?.tag?.toLowerCase()} ${request}`,
      ),
    );
  });
}

test('the bridge answers exactly the requests that the protocol declares, each in the tag of its feature', () => {
  expect(declaredRequests()).toContain('history undo');
  expect(answeredRequests().sort()).toEqual(declaredRequests().sort());
});
