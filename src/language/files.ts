import { looksLikeChunks, readChunks } from './chunk';
import type { CodeFile } from './declarations';
import { fileTreePlace, readFileTree } from './filetree';
import { MAX_PROBLEMS, MAX_TEXT_LENGTH, TOO_LONG } from './limits';
import { parseScript } from './parse';
import { looksLikeTonel, readTonel } from './tonel';

const TONEL_NAME = /\.(class|trait|extension)\.st$/i;
/** C# has the extension of change sets. */
const CHANGE_SET = /^\uFEFF?'From |methodsFor: *'|commentStamp: *'|ubclass: *#|<< *#|removeSelector: *#/;

/** Whether a file may hold code, by its path alone. */
export function isCodeFile(path: string): boolean {
  const place = fileTreePlace(path.replaceAll('\\', '/'));
  return place ? place.role !== 'metadata' : /\.(st|cs)$/i.test(path);
}

/** Reads one file, whose format the path and the text tell. Does no I/O and never throws. */
export function readCodeFile(path: string, text: string): CodeFile {
  const file: CodeFile = {
    format: 'other',
    packages: [],
    classes: [],
    comments: [],
    methods: [],
    scripts: [],
    problems: [],
  };
  if (text.length > MAX_TEXT_LENGTH) {
    file.problems.push({ message: TOO_LONG, span: { start: 0, end: 0 } });
    return file;
  }
  read(file, path.replaceAll('\\', '/'), text);
  file.packages = [...new Set([...file.packages, ...file.classes.map((each) => each.package)])].filter(
    Boolean,
  );
  const firstLeftOut = file.problems[MAX_PROBLEMS];
  if (firstLeftOut) {
    const message = `There are more problems from here on. Only the first ${MAX_PROBLEMS} are reported.`;
    file.problems.splice(MAX_PROBLEMS, Infinity, { message, span: firstLeftOut.span });
  }
  return file;
}

function read(file: CodeFile, path: string, text: string): void {
  const place = fileTreePlace(path);
  if (place) {
    if (place.role === 'metadata') return;
    file.format = 'filetree';
    return readFileTree(file, text, place);
  }
  const isChangeSet = /\.cs$/i.test(path);
  if (isChangeSet && !CHANGE_SET.test(text)) return;
  const isTonel = !isChangeSet && looksLikeTonel(text);
  const hasTonelName = TONEL_NAME.test(path);
  if (!isTonel && (!hasTonelName || CHANGE_SET.test(text)) && looksLikeChunks(text)) {
    file.format = 'chunk';
    readChunks(file, text, path.slice(path.lastIndexOf('/') + 1).replace(/\.\w+$/, ''));
  } else if (isTonel || hasTonelName) {
    file.format = 'tonel';
    readTonel(file, text, path.split('/').at(-2) ?? '');
  } else if (!isChangeSet) {
    file.format = 'script';
    file.scripts.push({ start: 0, end: text.length });
    file.problems = parseScript(text).problems;
  }
}
