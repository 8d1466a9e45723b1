import { withLf } from '../common/text';
import type { Span } from './ast';
import type { CodeFile } from './declarations';
import { classNamedBy, DefinitionReader, literalText } from './definitions';
import { addPlainMethod } from './methods';
import { parseDeclaredScript, parserOn } from './parse';
import { isLineEnd, matchAt, skipSeparators } from './text';

const PREAMBLE = /[\p{L}_][\p{L}\p{N}_]*(?: +class\w*)? +(?:methodsFor: *'|commentStamp: *'|reorganize *!)/uy;
const REST_IS_BLANK = /[ \t]*(?:[\r\n]|$)/y;

/** Whether a `!` outside strings and comments ends a line or opens a preamble. */
export function looksLikeChunks(text: string): boolean {
  if (!text.includes('!')) return false;
  const { scanner } = parserOn(text);
  for (; scanner.token !== 'end'; scanner.next()) {
    if (scanner.token !== 'binary' || text[scanner.end - 1] !== '!') continue;
    if (matchAt(REST_IS_BLANK, text, scanner.end) ?? matchAt(PREAMBLE, text, scanner.end)) return true;
  }
  return false;
}

/** What the chunks after a preamble are. */
type Section =
  | { kind: 'methods'; className: string; protocol: string }
  | { kind: 'comment'; className: string }
  | { kind: 'organization' };

/** `name` is the file's, without its extension. */
export function readChunks(file: CodeFile, text: string, name: string): void {
  const definitions = new DefinitionReader(file, text, name);
  let section: Section | undefined;
  let isSound = true;
  for (let at = 0; at < text.length;) {
    const span = chunkAt(text, at);
    const isMidLine = !/[\r\n]/.test(text.slice(at, span.start)) && !isLineEnd(text.charCodeAt(at - 1));
    at = span.end + 1;
    // A preamble counts wherever it stands, so a lost `!` costs one method.
    const preamble = section?.kind === 'comment' ? undefined : sectionOpenedBy(file, text, span);
    if (preamble || span.start === span.end) {
      section = preamble;
      isSound = true;
    } else if (text.startsWith(']style[', span.start)) {
      continue;
    } else if (section?.kind === 'methods') {
      // A `!` that is not doubled cuts a method in two. The rest of it is no method.
      if (isSound || !isMidLine)
        isSound = addPlainMethod(file, text, span, section.className, section.protocol);
    } else if (section) {
      const comment = withLf(text.slice(span.start, span.end)).replaceAll('!!', '!');
      if (section.kind === 'comment')
        file.comments.push({ className: section.className, text: comment, span });
      section = undefined;
    } else {
      const { body, problems } = parseDeclaredScript(file, text, span);
      file.scripts.push(span);
      file.problems.push(...problems);
      for (const statement of body.statements) definitions.read(statement);
    }
  }
}

/** From the first character that is no separator to the first `!` that is not doubled. */
function chunkAt(text: string, offset: number): Span {
  const start = skipSeparators(text, offset);
  let end = text.indexOf('!', start);
  while (end >= 0 && text[end + 1] === '!') end = text.indexOf('!', end + 2);
  return { start, end: end < 0 ? text.length : end };
}

function sectionOpenedBy(file: CodeFile, text: string, span: Span): Section | undefined {
  if (!matchAt(PREAMBLE, text, span.start)) return undefined;
  const { body, problems } = parseDeclaredScript(file, text, span);
  const [message] = body.statements;
  if (message?.kind !== 'message') return undefined;
  const className = classNamedBy(message.receiver);
  if (!className) return undefined;
  file.problems.push(...problems);
  if (message.selector === 'reorganize') return { kind: 'organization' };
  if (message.selector.startsWith('commentStamp:')) return { kind: 'comment', className };
  return { kind: 'methods', className, protocol: literalText(message.arguments[0]) ?? '' };
}
