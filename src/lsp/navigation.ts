import { readFile } from 'node:fs/promises';
import { Range, SymbolKind, type Location, type SymbolInformation } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { TimeSlicer, resolveNames, type ClassEntry, type MethodEntry } from '../code';
import { decode, type Span } from '../language';
import { imageUri } from './image-uri';
import type { Knowledge } from './knowledge';
import { Ranking } from './ranking';
import { nodesOf, Source, type Unit } from './source';
import type { Target } from './target';

/** The most methods that one answer points into. */
export const MAX_METHODS = 2000;
const MAX_SYMBOLS = 200;

type Entry = ClassEntry | MethodEntry;

export interface Surroundings {
  /** The text of the editor that has this file open. */
  openText(path: string): string | undefined;
  warn(message: string): void;
}

/** Answers one request for places in files and in the image. */
export class Navigation {
  private readonly documents = new Map<string, TextDocument | undefined>();
  private readonly slicer = new TimeSlicer();

  constructor(
    private readonly known: Knowledge,
    private readonly surroundings: Surroundings,
  ) {}

  async definitions(source: Source, target: Target): Promise<Location[]> {
    switch (target.kind) {
      case 'local':
        return [source.location(target.declaration)];
      case 'member':
        return this.locateAll([this.known.classNamed(target.owner)], target.name);
      case 'global':
        return this.locateAll([this.known.classNamed(target.name)]);
      case 'selector':
        return this.locateAll(this.limit(this.known.meanings(target.selector, target.receiverClass)));
    }
  }

  /** A selector's implementors, or a class's subclasses. */
  async implementations(target: Target): Promise<Location[]> {
    if (target.kind === 'global') return this.locateAll(this.known.subclassesOf(target.name));
    if (target.kind !== 'selector') return [];
    return this.locateAll(this.limit(this.known.methods((base) => base.implementors(target.selector))));
  }

  async references(source: Source, target: Target, withDeclaration: boolean): Promise<Location[]> {
    const declarations = !withDeclaration
      ? []
      : target.kind === 'selector'
        ? this.implementations(target)
        : this.definitions(source, target);
    const found = [...(await declarations)];
    if (target.kind === 'local')
      return [...found, ...usesIn(target.unit, target).map((span) => source.location(span))];

    // Scripts are not in the index, so those of this document are searched here.
    for (const unit of source.units) {
      if (!unit.className && target.kind !== 'member')
        found.push(...usesIn(unit, target).map((span) => source.location(span)));
    }
    for await (const { source: holder, unit } of this.open(this.usersOf(target)))
      found.push(...usesIn(unit, target).map((span) => holder.location(span)));
    return found;
  }

  /** Each method in the document that has it, up to the limit. */
  async *open(methods: MethodEntry[]): AsyncGenerator<{ method: MethodEntry; source: Source; unit: Unit }> {
    let source: Source | undefined;
    for (const method of this.limit(methods)) {
      const document = await this.documentOf(method);
      if (!document) continue;
      if (source?.uri !== document.uri) source = new Source(document.uri, document.getText());
      const unit = source.units.findLast(
        (each) => each.className === method.className && each.selector === method.selector,
      );
      if (unit) yield { method, source, unit };
      if (this.slicer.isDue()) await this.slicer.pause();
    }
  }

  /** Classes and methods whose names hold the query's characters in order. `Point>>x` narrows by class. */
  async symbols(query: string): Promise<SymbolInformation[]> {
    const [wanted = '', ofClass] = query
      .split(/\s*>>\s*#?(?=.)/, 2)
      .reverse()
      .map((part) => part.trim().toLowerCase());
    const isWanted = ({ className }: MethodEntry) => !ofClass || className.toLowerCase().includes(ofClass);
    const ranking = new Ranking<() => Entry[]>(MAX_SYMBOLS);
    this.known.bases.forEach((base, index) => {
      const offer = (name: string, entries: () => Entry[]) => {
        const closeness = closenessOf(name.toLowerCase(), wanted);
        if (closeness !== undefined) ranking.add(name, closeness * 2 + index, entries);
      };
      if (!ofClass) for (const entry of base.classes()) offer(entry.name, () => [entry]);
      const selectors = ofClass
        ? Array.from(base.methods())
            .filter(isWanted)
            .map(({ selector }) => selector)
        : base.selectors();
      for (const selector of selectors)
        offer(selector, () => this.known.methods((each) => each.implementors(selector)).filter(isWanted));
    });

    const symbols: SymbolInformation[] = [];
    for (const [name, entries] of ranking.best()) {
      for (const entry of entries()) {
        if (symbols.length === MAX_SYMBOLS) return symbols;
        const [location] = await this.locateAll([entry]);
        if (!location) continue;
        if (!('selector' in entry))
          symbols.push({ name, location, kind: SymbolKind.Class, containerName: entry.package });
        else {
          // The editor filters the names by the query again.
          const label = ofClass ? `${entry.className}>>${name}` : name;
          symbols.push({ name: label, location, kind: SymbolKind.Method, containerName: entry.className });
        }
      }
    }
    return symbols;
  }

  private usersOf(target: Exclude<Target, { kind: 'local' }>): MethodEntry[] {
    if (target.kind === 'selector') return this.known.methods((base) => base.senders(target.selector));
    const methods = this.known.methods((base) => base.references(target.name));
    if (target.kind === 'global') return methods;
    const sees = (className: string) =>
      this.known.variablesOf(className).get(target.name)?.owner === target.owner;
    const classes = new Set([...new Set(methods.map(({ className }) => className))].filter(sees));
    return methods.filter(({ className }) => classes.has(className));
  }

  limit(methods: MethodEntry[]): MethodEntry[] {
    if (methods.length > MAX_METHODS) {
      const [shown, all] = [MAX_METHODS, methods.length].map((count) => count.toLocaleString('en-US'));
      this.surroundings.warn(`Showing the first ${shown} of ${all} methods.`);
    }
    return methods.slice(0, MAX_METHODS);
  }

  /** With a variable's name, points at that inside the class's definition. */
  async locateAll(entries: (Entry | undefined)[], variable?: string): Promise<Location[]> {
    const locations: Location[] = [];
    for (const entry of entries) {
      if (!entry) continue;
      if (!entry.place) {
        const uri = imageUri('selector' in entry ? entry : { className: entry.name });
        locations.push({ uri, range: Range.create(0, 0, 0, 0) });
        continue;
      }
      const document = await this.documentOf(entry);
      if (!document) continue;
      const { span, nameSpan } = entry.place;
      const { start, end } = (variable && findVariable(document.getText(), span, variable)) || nameSpan;
      locations.push({
        uri: document.uri,
        range: { start: document.positionAt(start), end: document.positionAt(end) },
      });
    }
    return locations;
  }

  /** Answers nothing for a file that has just gone. */
  private async documentOf(entry: Entry): Promise<TextDocument | undefined> {
    if (!entry.place)
      return 'selector' in entry ? TextDocument.create(imageUri(entry), '', 0, entry.source) : undefined;
    const { path } = entry.place;
    if (!this.documents.has(path)) {
      const text = this.surroundings.openText(path) ?? (await readFile(path).then(decode, () => undefined));
      this.documents.set(
        path,
        text === undefined ? text : TextDocument.create(URI.file(path).toString(), '', 0, text),
      );
    }
    return this.documents.get(path);
  }
}

/** Where one method or script uses the target, its declaration aside. */
export function usesIn(unit: Unit, target: Target): Span[] {
  if (target.kind === 'selector') {
    return nodesOf(unit.root()).flatMap((node): Span[] => {
      if (node.kind === 'literal')
        return node.type === 'symbol' && node.value === target.selector ? [node] : [];
      const isSend = node.kind === 'message' || node.kind === 'pragma';
      return isSend && node.selector === target.selector ? node.selectorParts.slice(0, 1) : [];
    });
  }
  const { declarations, uses } = resolveNames(unit.root());
  const local = target.kind === 'local' ? target.declaration : undefined;
  const name = target.kind === 'local' ? target.declaration.name : target.name;
  const meant = declarations.find(({ start }) => start === local?.start);
  return [...uses].flatMap(([use, declaration]) =>
    use.name === name && declaration === meant && use !== local ? use : [],
  );
}

function findVariable(text: string, within: Span, name: string): Span | undefined {
  const words = text.slice(within.start, within.end).matchAll(/[\p{L}\p{N}_]+(?![\p{L}\p{N}_]|\s*:)/gu);
  const index = [...words].find(([word]) => word === name)?.index;
  return index === undefined
    ? undefined
    : { start: within.start + index, end: within.start + index + name.length };
}

/** 0 for a prefix, 1 for a part, 2 for scattered characters. */
function closenessOf(name: string, query: string): number | undefined {
  const index = name.indexOf(query);
  if (index >= 0) return Math.min(index, 1);
  let from = 0;
  for (const character of query) if ((from = name.indexOf(character, from) + 1) === 0) return undefined;
  return 2;
}
