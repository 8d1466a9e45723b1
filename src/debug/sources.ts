import { basename } from 'node:path';
import type { DebugProtocol } from '@vscode/debugprotocol';
import type { CodeIndex } from '../code';
import { imageUri } from '../lsp/image-uri';
import { type DebugFrame, isSameSource } from '../operations';
import { Excerpt, type FileMethod, type OpenText, readText, type Spot, tonelMethods } from './documents';
import type { Launch } from './launch';

export interface Shown extends Spot {
  source: DebugProtocol.Source;
}

/** Finds the document in which to show a frame: always one that has the very source that the frame runs. */
export class Sources {
  /** Sources that no document has, which the client asks for by number. */
  private readonly loose: string[] = [];
  private readonly parsed = new Map<string, { text: string; methods?: FileMethod[] }>();

  constructor(
    private readonly code: CodeIndex,
    private readonly openText: OpenText,
    private readonly launch: Launch,
  ) {}

  async show(frame: DebugFrame): Promise<Shown> {
    const { className, selector, isStale, source } = frame;
    const at = (where: DebugProtocol.Source, excerpt = Excerpt.alone(source)) => ({
      source: where,
      ...excerpt.spotOf(frame),
    });
    if (className === undefined || selector === undefined) {
      const { path } = this.launch.origin ?? {};
      const excerpt = path === undefined ? undefined : await this.expressionIn(path);
      const isThere = path !== undefined && excerpt && isSameSource(excerpt.source, source);
      return at(
        isThere ? { name: basename(path), path } : this.keep('DoIt.st', source),
        isThere ? excerpt : undefined,
      );
    }
    for (const path of await this.filesWith(className, selector)) {
      const method = (await this.methodsIn(path))?.find(
        (each) => each.className === className && isSameSource(each.excerpt.source, source),
      );
      if (method) return at({ name: basename(path), path }, method.excerpt);
    }
    if (isStale) return at(this.keep(`${className} (old version).st`, source));
    return at({ name: className, path: imageUri({ className, selector }) });
  }

  content(reference: number): string {
    const source = this.loose[reference - 1];
    if (source === undefined) throw new Error('This source is of an earlier debug session.');
    return source;
  }

  /** The debugged expression, if it came from this document and is still there. */
  async expressionIn(path: string): Promise<Excerpt | undefined> {
    const { origin, expression } = this.launch;
    if (origin?.path !== path || expression === undefined) return undefined;
    return Excerpt.at((await readText(path, this.openText)) ?? '', origin, expression);
  }

  /** Answers nothing unless it is a Tonel file. */
  async methodsIn(path: string): Promise<FileMethod[] | undefined> {
    const text = await readText(path, this.openText);
    if (text === undefined) return undefined;
    if (this.parsed.get(path)?.text !== text)
      this.parsed.set(path, { text, methods: tonelMethods(path, text) });
    return this.parsed.get(path)?.methods;
  }

  /** A workspace that cannot be read leaves the image's documents. */
  private async filesWith(className: string, selector: string): Promise<string[]> {
    const files = await this.code.files().catch(() => undefined);
    const methods = files?.methodsOf(className) ?? [];
    return methods.flatMap((each) => (each.selector === selector && each.place ? [each.place.path] : []));
  }

  private keep(name: string, source: string): DebugProtocol.Source {
    return { name, sourceReference: this.loose.indexOf(source) + 1 || this.loose.push(source) };
  }
}
