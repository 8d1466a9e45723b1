import { createHash } from 'node:crypto';
import { type Disposable, Emitter } from 'vscode-jsonrpc';
import { once } from '../common/once';
import { messageOf } from '../common/wording';
import { Images } from '../operations';
import { CallLog } from './call-log';
import { withCaption } from './caption';
import { Catalog } from './catalog/catalog';
import { Choices, type ToolPreferences } from './choices';
import { isSelected, type ToolSelection } from './groups';
import { schemaWithImage, splitImage } from './image-argument';
import type { CallContext, Tool, ToolResult } from './tool';
import { type ArgumentCheck, checkResult, checkTool, offeredSchema, quote } from './validation';

export type { ToolPreferences };

export interface ToolEntry {
  tool: Tool;
  enabled: boolean;
  /** Whether the read-only mark is in force. */
  readOnly: boolean;
  awaitsApproval: boolean;
  replacesBuiltIn: boolean;
}

/** What a client is told about a tool that is switched on. */
export interface OfferedTool {
  name: string;
  title?: string;
  description: string;
  inputSchema: Record<string, unknown>;
  readOnly: boolean;
}

/** Something that happened outside any call, for the clients that ask for a log. */
export interface Notice {
  level: 'info' | 'warning' | 'error';
  text: string;
}

interface Definition {
  tool: Tool;
  check: ArgumentCheck;
  fingerprint: string;
}

/** Every tool there is. Of those that share a name, the image's beats an extension's, which beats a built-in. */
export class ToolRegistry {
  readonly images: Images;
  readonly calls = new CallLog();
  /** The resources and prompts that are served with the tools. */
  readonly catalog = new Catalog(() => this.readOnlyMode);
  readonly notices = new Emitter<Notice>();
  private readonly changed = new Emitter<void>();
  readonly onDidChange = this.changed.event;

  private readOnlyMode = false;
  private added: Definition[] = [];
  private fromImage: Definition[] = [];
  private removedByImage = new Set<string>();
  private removals: { name: string }[] = [];
  /** Each name that has been added, with its owner. To add it again is to redefine it. */
  private readonly everAdded = new Set<string>();
  private readonly choices: Choices;
  private readonly log: (line: string) => void;
  private readonly selection: ToolSelection;

  constructor(
    options: {
      images?: Images;
      preferences?: ToolPreferences;
      selection?: ToolSelection;
      log?: (line: string) => void;
    } = {},
  ) {
    this.images = options.images ?? new Images();
    this.selection = options.selection ?? {};
    this.log = options.log ?? (() => undefined);
    this.choices = new Choices(options.preferences, this.log);
  }

  /** Adds a built-in tool or an extension's. Throws on a bad name or schema. */
  add(tool: Tool): Disposable {
    const definition = define(tool);
    const key = ownedName(tool);
    if (this.everAdded.has(key) && this.choices.approved.get(tool.name) === definition.fingerprint) {
      this.choices.approved.delete(tool.name);
      void this.choices.save();
    }
    this.everAdded.add(key);
    this.added = [...this.added.filter((other) => ownedName(other.tool) !== key), definition];
    this.reveal(tool.name);
    this.changed.fire();
    return {
      dispose: () => {
        this.added = this.added.filter((other) => other !== definition);
        this.changed.fire();
      },
    };
  }

  /** Hides any tool of that name, until the answer is disposed or such a tool is added again. */
  remove(name: string): Disposable {
    const removal = { name };
    this.removals.push(removal);
    this.changed.fire();
    return {
      dispose: () => {
        this.removals = this.removals.filter((other) => other !== removal);
        this.changed.fire();
      },
    };
  }

  /** Replaces all that the image has added and removed. A bad tool is logged and left out. */
  setImageTools(tools: Tool[], removed: string[]): void {
    const known = new Map(this.fromImage.map(({ fingerprint, check }) => [fingerprint, check]));
    this.fromImage = tools.flatMap((tool) => {
      try {
        const fingerprint = fingerprintOf(tool);
        const check = known.get(fingerprint) ?? checkTool(tool);
        if (!known.has(fingerprint)) this.reveal(tool.name);
        return [{ tool, check, fingerprint }];
      } catch (error) {
        this.log(`A tool of the image is left out. ${messageOf(error)}`);
        return [];
      }
    });
    this.removedByImage = new Set(removed);
    this.changed.fire();
  }

  /** The tools in force, whether switched on or off. */
  entries(): ToolEntry[] {
    return [...this.inForce().values()].map((definition) => {
      const { tool } = definition;
      const builtIn = isBuiltIn(tool);
      const readOnly = this.isReadOnly(definition);
      return {
        tool,
        enabled: !this.choices.disabled.has(tool.name) && isSelected(tool, this.selection),
        readOnly,
        awaitsApproval: tool.readOnly && !readOnly,
        replacesBuiltIn:
          !builtIn && this.added.some((other) => isBuiltIn(other.tool) && other.tool.name === tool.name),
      };
    });
  }

  has(name: string): boolean {
    return this.inForce().has(name);
  }

  offered(): OfferedTool[] {
    return this.entries()
      .filter(({ enabled, readOnly }) => enabled && (readOnly || !this.readOnlyMode))
      .map(({ tool, readOnly }) => ({
        name: tool.name,
        title: tool.title,
        description: tool.description,
        inputSchema: offeredSchema(schemaWithImage(tool)),
        readOnly,
      }));
  }

  /** Changes exactly when the offered list does. */
  get version(): string {
    return hash(this.offered()).slice(0, 16);
  }

  get isReadOnlyMode(): boolean {
    return this.readOnlyMode;
  }

  /** While on, only tools whose read-only mark is in force are offered, and no resource or prompt of the image. */
  setReadOnlyMode(on: boolean): void {
    if (on === this.readOnlyMode) return;
    this.readOnlyMode = on;
    this.changed.fire();
  }

  setEnabled(names: string | string[], enabled: boolean): void {
    for (const name of [names].flat()) {
      if (enabled) this.choices.disabled.delete(name);
      else this.choices.disabled.add(name);
    }
    void this.choices.save();
    this.changed.fire();
  }

  /** An approval holds for the tool as it is defined now, and only if it asks to be read-only. */
  setReadOnlyApproved(name: string, approved: boolean): void {
    const definition = this.inForce().get(name);
    if (approved && definition?.tool.readOnly) this.choices.approved.set(name, definition.fingerprint);
    else this.choices.approved.delete(name);
    void this.choices.save();
    this.changed.fire();
  }

  /** Validates, runs and logs. Whatever goes wrong is an error result: this never rejects. */
  async call(name: string, args: unknown, context: CallContext): Promise<ToolResult> {
    const read = this.read(name, args ?? {});
    const { image = context.image } = read;
    const finish = this.calls.begin(
      context.who,
      name,
      read.image ? { ...(read.args as object), image } : read.args,
    );
    const result = await this.run(name, read, { ...context, image }).catch((error: unknown): ToolResult => ({
      content: [{ type: 'text', text: messageOf(error) }],
      isError: true,
    }));
    finish(result);
    return result;
  }

  /** The log gets the arguments as the tool does, so that a call can be repeated from it. */
  private read(name: string, args: unknown): ReturnType<ArgumentCheck> & { image?: string } {
    try {
      const definition = this.inForce().get(name);
      if (!definition) return { args };
      const { args: own, image } = splitImage(definition.tool, args);
      return { ...definition.check(own), image };
    } catch (error) {
      return { args, problem: messageOf(error) };
    }
  }

  private async run(
    name: string,
    { args, problem }: ReturnType<ArgumentCheck>,
    context: CallContext,
  ): Promise<ToolResult> {
    const definition = this.inForce().get(name);
    if (!definition) {
      const names = this.offered().map((tool) => tool.name);
      throw new Error(`There is no tool named ${quote(name)}. Available: ${names.join(', ') || 'none'}.`);
    }
    if (!isSelected(definition.tool, this.selection)) {
      throw new Error(
        `The tool "${name}" is left out by --tools or --without-tools. Only the user can change that.`,
      );
    }
    if (this.choices.disabled.has(name)) {
      throw new Error(`The tool "${name}" is switched off. The user can switch it on in the Tools view.`);
    }
    if (this.readOnlyMode && !this.isReadOnly(definition)) {
      throw new Error(
        `The server is read-only, and the tool "${name}" is not. Only the user can change that.`,
      );
    }
    if (problem) throw new Error(`Invalid arguments for "${name}": ${problem}.`);
    if (context.signal?.aborted) throw new Error('The call was cancelled before it started.');
    const result: unknown = await definition.tool.run(args as Record<string, unknown>, {
      ...context,
      images: this.images,
    });
    checkResult(name, result);
    return withCaption(name, result);
  }

  private isReadOnly({ tool, fingerprint }: Definition): boolean {
    return tool.readOnly && (isBuiltIn(tool) || this.choices.approved.get(tool.name) === fingerprint);
  }

  private inForce(): Map<string, Definition> {
    const added = this.added.filter(({ tool }) => !this.removedByImage.has(tool.name));
    const weakestFirst = [
      ...added.filter(({ tool }) => isBuiltIn(tool)),
      ...added.filter(({ tool }) => !isBuiltIn(tool)),
      ...this.fromImage,
    ];
    const byName = new Map(weakestFirst.map((definition) => [definition.tool.name, definition]));
    for (const { name } of this.removals) byName.delete(name);
    return byName;
  }

  private reveal(name: string): void {
    this.removals = this.removals.filter((removal) => removal.name !== name);
  }
}

/** Compiling a schema takes milliseconds, so one that is known to be sound waits for its first call. */
function define(tool: Tool): Definition {
  const check = once(() => checkTool(tool));
  if (!tool.isKnownSound) check();
  // A built-in tool needs no approval, so there is nothing to tell its versions apart for.
  const fingerprint = isBuiltIn(tool) ? '' : fingerprintOf(tool);
  return { tool, check: (args) => check()(args), fingerprint };
}

function isBuiltIn(tool: Tool): boolean {
  return tool.origin.kind === 'builtIn';
}

function ownedName({ origin, name }: Tool): string {
  return `${origin.kind === 'extension' ? origin.extensionId : origin.kind} ${name}`;
}

function fingerprintOf(tool: Tool): string {
  return hash([tool.origin, tool.name, tool.title, tool.description, tool.inputSchema, tool.revision]);
}

function hash(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}
