import { withLf } from '../common/text';
import type { MethodNode, Span } from './ast';
import { classFromProperties, sideName } from './classes';
import type { CodeFile } from './declarations';
import { MAX_PROBLEMS } from './limits';
import { UNCLASSIFIED } from './methods';
import { parseDeclared, parserOn } from './parse';
import { readStonMap, textOf } from './ston';
import { summarize } from './summary';
import { endOfQuoted, isLineEnd, isSeparator, matchAt, restOfLine, skipSeparators, trimmedEnd } from './text';

const OWNER = String.raw`([\p{L}_][\p{L}\p{N}_]*)([ \t]+class(?:Side|Trait)?)?[ \t]*>>`;
const METHOD_START = String.raw`(?:\{\s{0,80}#category\s{0,80}:|${OWNER}[^[#\r\n]{1,2000}\[)`;
const DEFINITION = String.raw`(Class|Trait|Extension|Package)\s*(?=\{)`;

const owner = new RegExp(OWNER, 'uy');
const methodStart = new RegExp(METHOD_START, 'uy');
const nextMethod = new RegExp(`^${METHOD_START}`, 'ugm');
const nextOwner = new RegExp(`^${OWNER}`, 'ugm');
const definition = new RegExp(DEFINITION, 'y');
const nextDefinition = new RegExp(`^${DEFINITION}`, 'gm');

/** Whether the text opens, after any comments, with a Tonel definition or method. */
export function looksLikeTonel(text: string): boolean {
  const { start } = parserOn(text).scanner;
  return matchAt(definition, text, start) !== null || matchAt(methodStart, text, start) !== null;
}

/** `folder` is the name of the folder that holds the file. */
export function readTonel(file: CodeFile, text: string, folder: string): void {
  new TonelReader(file, text).read(folder);
}

/** The parts of a method up to its opening bracket. */
interface Heading {
  start: number;
  className: string;
  protocol: string;
  patternSpan: Span;
}

class TonelReader {
  /** The last search for the start of a method. Keeping it keeps the time linear. */
  private searched: Span = { start: 0, end: -1 };

  constructor(
    private readonly file: CodeFile,
    private readonly text: string,
  ) {}

  read(folder: string): void {
    const { text } = this;
    let at = this.definition(folder);
    while ((at = skipSeparators(text, at)) < text.length) at = this.method(at);
  }

  /** Reads the class comment and the definition, and answers where the methods start. */
  private definition(folder: string): number {
    const { file, text } = this;
    const first = skipSeparators(text, 0);
    let commentEnd = text[first] === '"' ? endOfQuoted(text, first) : first;
    const afterComment = commentEnd < 0 ? first : skipSeparators(text, commentEnd);
    let match = matchAt(definition, text, afterComment);
    if (!match) {
      if (matchAt(methodStart, text, afterComment)) return afterComment;
      match = matchAt(nextDefinition, text, first);
      if (!match)
        return this.skip(afterComment, 'Expected a definition: Class, Trait, Extension or Package, then {.');
      const hasComment = text[first] === '"';
      const advice = hasComment ? ' Inside a class comment, write " twice.' : '';
      this.report(
        `Only one comment may come before the definition.${advice}`,
        afterComment < match.index ? afterComment : first,
      );
      commentEnd = hasComment ? trimmedEnd(text, first, match.index) : first;
    }
    const { map, end, problem } = readStonMap(text, match.index + match[0].length);
    const kind = match[1];
    const name = textOf(map.get('name'));
    if (problem) file.problems.push(problem);
    else if (!name) this.report('This definition has no #name.', match.index);
    if (name && kind === 'Package') file.packages.push(name);
    if (kind === 'Class' || kind === 'Trait') {
      const span = { start: match.index, end };
      const declaration = classFromProperties(text, map, { span, isTrait: kind === 'Trait', folder });
      if (declaration) file.classes.push(declaration);
      if (name && commentEnd > first) {
        const comment = withLf(text.slice(first + 1, commentEnd - 1)).replace(/^[ \t]*\n/, '');
        const contents = comment.slice(0, endOfContents(comment, 0, comment.length)).replaceAll('""', '"');
        file.comments.push({ className: name, text: contents, span: { start: first, end: commentEnd } });
      }
    }
    return problem ? this.nextMethodFrom(match.index + 1) : end;
  }

  /** Reads the method at `start`, and answers where it ends. */
  private method(start: number): number {
    const { file, text } = this;
    let at = start;
    let protocol = UNCLASSIFIED;
    if (text[at] === '{') {
      const { map, end, problem } = readStonMap(text, at);
      protocol = textOf(map.get('category')) || protocol;
      if (problem) file.problems.push(problem);
      at = problem ? (matchAt(nextOwner, text, at)?.index ?? text.length) : skipSeparators(text, end);
      if (problem && at === text.length) return at;
    }
    const match = matchAt(owner, text, at);
    if (!match) return this.skip(at, 'Expected a method, such as "Point >> x [ ^ x ]".', start);
    const parser = parserOn(text, { start: at + match[0].length, end: text.length }, { isStrict: true });
    const { scanner } = parser;
    const pattern = parser.pattern();
    if (parser.problems.length > 0 || !parser.at('[')) {
      return this.skip(at, 'Expected a message pattern and [ after >>.');
    }
    const className = sideName(match[1] ?? '', match[2] !== undefined);
    const patternSpan = { start: pattern.start, end: trimmedEnd(text, pattern.start, scanner.start) };
    const heading = { start, className, protocol, patternSpan };
    const bodyStart = scanner.end;
    // An unclosed literal runs on through later methods. A file full of them must not be read over and over.
    if (file.problems.length > MAX_PROBLEMS) return this.doubtfulMethod(heading, bodyStart);
    scanner.next();
    const method = parser.method(pattern, true);
    if (parser.problems.length > 0 || !parser.at(']') || !this.endsMethod(bodyStart, scanner.start)) {
      return this.doubtfulMethod(heading, bodyStart);
    }
    this.add(heading, method, { start: bodyStart, end: scanner.start }, scanner.end, false);
    return scanner.end;
  }

  /** Whether the bracket that balances the body is its real end, and not a stray one or another method's. */
  private endsMethod(bodyStart: number, bracket: number): boolean {
    const { text } = this;
    const next = skipSeparators(text, bracket + 1);
    if (next === text.length || text.startsWith('{ #', next) || matchAt(methodStart, text, next)) return true;
    const boundary = this.nextMethodFrom(bodyStart);
    if (boundary < bracket) return false;
    return isLineEnd(text.charCodeAt(bracket - 1)) || text[trimmedEnd(text, bracket, boundary) - 1] !== ']';
  }

  /** When brackets cannot be trusted, a method ends before the next line that starts one. */
  private doubtfulMethod(heading: Heading, bodyStart: number): number {
    const { file, text } = this;
    const boundary = this.nextMethodFrom(bodyStart);
    const last = trimmedEnd(text, bodyStart, boundary);
    const isClosed = last > bodyStart && text[last - 1] === ']';
    const bodySpan = { start: bodyStart, end: isClosed ? last - 1 : boundary };
    const { method, problems } = parseDeclared(file, text, { patternSpan: heading.patternSpan, bodySpan });
    if (!isClosed)
      problems.push({
        message: 'This method has no closing ].',
        span: { start: bodyStart - 1, end: bodyStart },
      });
    file.problems.push(...problems);
    this.add(heading, method, bodySpan, isClosed ? last : boundary, problems.length > 0);
    return boundary;
  }

  private add(heading: Heading, method: MethodNode, bodySpan: Span, end: number, isBroken: boolean): void {
    const { text } = this;
    const { start, className, protocol, patternSpan } = heading;
    const body = text.slice(bodySpan.start, endOfContents(text, bodySpan.start, bodySpan.end));
    const gap = body === '' || isSeparator(body.charCodeAt(0)) ? '' : ' ';
    this.file.methods.push({
      className,
      selector: method.selector,
      protocol,
      source: withLf(text.slice(patternSpan.start, patternSpan.end)) + gap + withLf(body),
      summary: summarize(method),
      span: { start, end },
      patternSpan,
      bodySpan,
      isBroken,
    });
  }

  /** Reports the line at `at`, and answers where the next method starts. */
  private skip(at: number, message: string, from = at): number {
    this.report(message, at);
    return this.nextMethodFrom(Math.max(at, from + 1));
  }

  private nextMethodFrom(at: number): number {
    if (at < this.searched.start || at > this.searched.end) {
      this.searched = { start: at, end: matchAt(nextMethod, this.text, at)?.index ?? this.text.length };
    }
    return this.searched.end;
  }

  private report(message: string, at: number): void {
    this.file.problems.push({ message, span: restOfLine(this.text, at) });
  }
}

/** Tonel adds one line end before a closing bracket or quote. Blanks after it go too. */
function endOfContents(text: string, start: number, end: number): number {
  while (end > start && (text[end - 1] === ' ' || text[end - 1] === '\t')) end--;
  if (end > start && text[end - 1] === '\n') end--;
  if (end > start && text[end - 1] === '\r') end--;
  return end;
}
