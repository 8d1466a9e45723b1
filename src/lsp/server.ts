import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import {
  CodeActionKind,
  createConnection,
  createProtocolConnection,
  ShowMessageNotification,
  MessageType,
  TextDocuments,
  TextDocumentSyncKind,
  type Connection,
  type Disposable,
  type MessageReader,
  type MessageWriter,
  type ServerCapabilities,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { CodeBase, CodeIndex } from '../code';
import { complete, type ItemData } from './completion';
import { diagnose, quickFixes } from './diagnostics';
import { Hierarchies } from './hierarchies';
import { describeGlobal, describeSelector, describeTarget } from './hover';
import { Knowledge } from './knowledge';
import { Navigation } from './navigation';
import { foldingRanges, outline } from './outline';
import { signatureHelp } from './signature';
import { pathOf, Source } from './source';
import { targetAt, type Target } from './target';

/** The pause in typing after which a document is checked. */
const CHECK_AFTER_MS = 200;
/** How long completion and hover wait for the first reading of the workspace. */
const PATIENCE_MS = 20;

const VARIABLES_PATIENCE_MS = 100;

const capabilities: ServerCapabilities = {
  textDocumentSync: TextDocumentSyncKind.Incremental,
  completionProvider: { resolveProvider: true, triggerCharacters: ['#'] },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  hoverProvider: true,
  signatureHelpProvider: { triggerCharacters: [':'] },
  callHierarchyProvider: true,
  typeHierarchyProvider: true,
  definitionProvider: true,
  implementationProvider: true,
  referencesProvider: true,
  documentSymbolProvider: true,
  workspaceSymbolProvider: true,
  foldingRangeProvider: true,
};

/** The variables that evaluations have assigned, if they are known within that time. */
export type AssignedNames = (patienceMs: number) => Promise<string[] | undefined>;

/** Serves one client from an index that others share. It lives in its host's process, and never ends that. */
export class LanguageServer implements Disposable {
  private readonly connection: Connection;
  private readonly documents = new TextDocuments(TextDocument);
  private readonly sources = new Map<string, Source>();
  private readonly unchecked = new Set<string>();
  private readonly published = new Map<string, string>();
  private readonly subscription: Disposable;
  /** The workspace's code, once it has been read. The index keeps it current. */
  private files?: CodeBase;
  private timer?: NodeJS.Timeout;
  private isDisposed = false;

  constructor(
    private readonly index: CodeIndex,
    reader: MessageReader,
    writer: MessageWriter,
    private readonly assignedNames?: AssignedNames,
  ) {
    const watchDog = { shutdownReceived: false, initialize() {}, exit: () => this.dispose() };
    this.connection = createConnection(
      (logger) => createProtocolConnection(reader, writer, logger),
      watchDog,
    );
    this.subscription = index.onDidChange(() => this.checkSoon(this.documents.keys()));
    this.connection.onInitialize(() => ({ capabilities, serverInfo: { name: 'Pharo MCP' } }));
    this.connection.onInitialized(() => {
      this.readFiles().then(
        () => this.checkSoon(this.documents.keys()),
        (error: Error) => this.warn(`The workspace's code could not be read. ${error.message}`),
      );
    });
    this.followDocuments();
    this.answerAboutText();
    this.answerAboutPlaces();
    this.answerAboutHierarchies();
    this.connection.listen();
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    clearTimeout(this.timer);
    this.subscription.dispose();
    for (const uri of this.documents.keys()) this.tellIndex(uri, undefined);
    this.connection.dispose();
  }

  private followDocuments(): void {
    this.documents.onDidChangeContent(({ document }) => {
      this.sources.delete(document.uri);
      this.published.delete(document.uri);
      this.tellIndex(document.uri, document.getText());
      this.checkSoon([document.uri]);
    });
    this.documents.onDidClose(({ document: { uri } }) => {
      this.sources.delete(uri);
      this.published.delete(uri);
      this.tellIndex(uri, undefined);
      void this.connection.sendDiagnostics({ uri, diagnostics: [] });
    });
    this.documents.listen(this.connection);
  }

  /** These come while the person types or points, so they use what is known by now. */
  private answerAboutText(): void {
    const { connection } = this;
    connection.onDocumentSymbol(({ textDocument }) => {
      const source = this.source(textDocument.uri);
      return source && outline(source);
    });
    connection.onFoldingRanges(({ textDocument }) => {
      const source = this.source(textDocument.uri);
      return source && foldingRanges(source);
    });
    connection.onCompletion(async (params) => {
      const at = this.cursor(params);
      if (!at) return undefined;
      const { source, offset } = at;
      const isScript = !source.unitAt(offset)?.className;
      const [known, assigned] = await Promise.all([
        this.knownSoon(source),
        isScript ? this.assignedNames?.(VARIABLES_PATIENCE_MS) : undefined,
      ]);
      const list = complete(source, offset, known, assigned);
      // A busy image may tell its variables by the next letter.
      return isScript && this.assignedNames && !assigned ? { ...list, isIncomplete: true } : list;
    });
    connection.onCompletionResolve((item) => {
      const data = item.data as ItemData | undefined;
      if (!data) return item;
      const known = this.known();
      const value =
        'global' in data
          ? describeGlobal(data.global, known)
          : describeSelector(data.selector, data.receiverClass, known);
      return value ? { ...item, documentation: { kind: 'markdown', value } } : item;
    });
    connection.onHover(async (params) => {
      const at = this.cursor(params);
      if (!at) return null;
      const known = await this.knownSoon(at.source);
      const target = targetAt(at.source, at.offset, known);
      const value = target && describeTarget(target, known);
      return value ? { contents: { kind: 'markdown', value }, range: at.source.range(target.span) } : null;
    });
    connection.onSignatureHelp(async (params) => {
      const at = this.cursor(params);
      return at && signatureHelp(at.source, at.offset, await this.knownSoon(at.source));
    });
    connection.onCodeAction(({ textDocument, range, context }) => {
      if (context.diagnostics.length === 0) return [];
      const [from, to] = [range.start, range.end].map((position) => this.cursor({ textDocument, position }));
      return (
        from && to && quickFixes(from.source, { start: from.offset, end: to.offset }, this.known(from.source))
      );
    });
  }

  /** These wait until all is read, as part of an answer would pass for the whole. */
  private answerAboutPlaces(): void {
    const { connection } = this;
    const at = async <Answer>(
      params: TextDocumentPositionParams,
      answer: (navigation: Navigation, source: Source, target: Target) => Promise<Answer>,
    ) => {
      const cursor = this.cursor(params);
      if (!cursor) return null;
      const known = await this.knownFully(cursor.source);
      const target = targetAt(cursor.source, cursor.offset, known);
      return target ? answer(this.navigation(known), cursor.source, target) : null;
    };
    connection.onDefinition((params) =>
      at(params, (navigation, source, target) => navigation.definitions(source, target)),
    );
    connection.onImplementation((params) =>
      at(params, (navigation, _, target) => navigation.implementations(target)),
    );
    connection.onReferences((params) =>
      at(params, (navigation, source, target) =>
        navigation.references(source, target, params.context.includeDeclaration),
      ),
    );
    connection.onWorkspaceSymbol(async ({ query }) =>
      this.navigation(await this.knownFully()).symbols(query),
    );
  }

  private answerAboutHierarchies(): void {
    const { callHierarchy, typeHierarchy } = this.connection.languages;
    const hierarchies = async (source?: Source) => {
      const known = await this.knownFully(source);
      return new Hierarchies(known, this.navigation(known));
    };
    const prepare = (ask: 'methodsAt' | 'classesAt') => async (params: TextDocumentPositionParams) => {
      const at = this.cursor(params);
      const items = at ? await (await hierarchies(at.source))[ask](at.source, at.offset) : [];
      return items.length > 0 ? items : null;
    };
    callHierarchy.onPrepare(prepare('methodsAt'));
    callHierarchy.onIncomingCalls(async ({ item }) => (await hierarchies()).callers(item));
    callHierarchy.onOutgoingCalls(async ({ item }) => (await hierarchies()).callees(item));
    typeHierarchy.onPrepare(prepare('classesAt'));
    typeHierarchy.onSupertypes(async ({ item }) => (await hierarchies()).supertypes(item));
    typeHierarchy.onSubtypes(async ({ item }) => (await hierarchies()).subtypes(item));
  }

  private checkSoon(uris: string[]): void {
    if (this.isDisposed) return;
    for (const uri of uris) this.unchecked.add(uri);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.check().catch((error: Error) => this.log(error)), CHECK_AFTER_MS);
  }

  private async check(): Promise<void> {
    if (this.files) await this.readFiles().catch((error: Error) => this.log(error));
    for (const uri of this.unchecked) {
      this.unchecked.delete(uri);
      const source = this.source(uri);
      if (!source || this.isDisposed) continue;
      const diagnostics = diagnose(source, this.known(source));
      const digest = JSON.stringify(diagnostics);
      if (this.published.get(uri) !== digest) {
        this.published.set(uri, digest);
        await this.connection.sendDiagnostics({
          uri,
          version: this.documents.get(uri)?.version,
          diagnostics,
        });
      }
      await nextTurn();
    }
  }

  private known(source?: Source): Knowledge {
    return new Knowledge(this.files, this.index.imageIfReady(), source?.isInImage);
  }

  private async knownSoon(source: Source): Promise<Knowledge> {
    if (!this.files) await Promise.race([this.readFiles().catch(() => {}), sleep(PATIENCE_MS)]);
    return this.known(source);
  }

  /** An image whose code cannot be read leaves the files. */
  private async knownFully(source?: Source): Promise<Knowledge> {
    const image = await this.index.image().catch((error: Error) => void this.log(error));
    return new Knowledge(await this.readFiles(), image, source?.isInImage);
  }

  private async readFiles(): Promise<CodeBase> {
    return (this.files = await this.index.files());
  }

  private navigation(known: Knowledge): Navigation {
    const open = new Map(this.documents.all().map((document) => [pathOf(document.uri), document.getText()]));
    return new Navigation(known, {
      openText: (path) => open.get(path),
      warn: (message) => this.warn(message),
    });
  }

  private source(uri: string): Source | undefined {
    const document = this.documents.get(uri);
    if (document && !this.sources.has(uri)) this.sources.set(uri, new Source(uri, document.getText()));
    return this.sources.get(uri);
  }

  private cursor({ textDocument: { uri }, position }: TextDocumentPositionParams) {
    const [source, offset] = [this.source(uri), this.documents.get(uri)?.offsetAt(position)];
    return source && offset !== undefined ? { source, offset } : undefined;
  }

  private tellIndex(uri: string, text: string | undefined): void {
    const path = pathOf(uri);
    if (path) this.index.setText(path, text);
  }

  private warn(message: string): void {
    if (this.isDisposed) return;
    void this.connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Warning,
      message,
    });
  }

  private log(error: Error): void {
    if (!this.isDisposed) this.connection.console.warn(error.message);
  }
}
