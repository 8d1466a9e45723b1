/**
 * The wire protocol between us and the bridge in an image.
 *
 * A client opens with the line `pharo-mcp <version> <secret>`. The bridge answers `ok <id>`, `denied`, or
 * `version <its version>`. After `ok`, both sides speak JSON-RPC 2.0 in `Content-Length` frames.
 * Positions on the wire are 1-based code points with an inclusive stop, as Pharo counts them.
 * The requests of each larger subject are in `requests/`.
 */

import type { DebuggingRequests } from './requests/debugging';
import type { EditingRequests } from './requests/editing';
import type { Field, InspectingRequests } from './requests/inspecting';
import type { ImageOfferings, OfferingRequests } from './requests/offerings';
import type { PackageRequests } from './requests/packages';
import type { RefactoringRequests } from './requests/refactoring';
import type { TestingRequests } from './requests/testing';
import type { TranscriptBatch, TranscriptRequests } from './requests/transcript';

/** Raised with every change to the messages below. `PharoMcpBridge class>>protocolVersion` must agree. */
export const PROTOCOL_VERSION = 1;

/** The largest frame that the bridge reads. */
export const MAX_REQUEST_BYTES = 4 * 1024 * 1024;

/** The owner-only file `<home>/running/<id>.json`, which each listening image writes. */
export interface Descriptor {
  format: 1;
  id: string;
  port: number;
  secret: string;
  imagePath: string;
  pharoVersion: string;
  headless: boolean;
  /** The name of the journal that this image writes now. */
  journal?: string;
  /** Set when a client started this image, so that it can recognise its own. */
  launchId?: string;
}

export interface ImageInfo {
  imagePath: string;
  /** Such as `12.0.0`. */
  pharoVersion: string;
  headless: boolean;
  /** What the person should be told, such as a tool kit that could not be loaded. */
  warnings: string[];
  /** Tells this save of the image file from any other. */
  save?: string;
  /** Set by us, not the bridge: a journal that this run replayed but had no room to write anew. */
  replayedJournal?: string;
  journal?: string;
}

export interface Limits {
  seconds: number;
  stackDepth: number;
  memoryMegabytes: number;
}

/** Sent with every request beside its own parameters. */
export interface Envelope {
  /** The client or view that asks, such as `Visual Studio Code` or `Evaluation panel`. */
  who: string;
  limits: Limits;
  /** Names this request in `progress` notifications. */
  progressToken?: number;
}

export interface Progress {
  done: number;
  total?: number;
  message?: string;
}

export interface Failure {
  /** `stopped` is a limit, a cancellation or a terminated process; `refused` is a bad name or argument. */
  kind: 'syntax' | 'undeclared' | 'exception' | 'question' | 'stopped' | 'refused';
  /** One sentence, which starts with the exception's class if there is one. */
  message: string;
  /** Where in the evaluated source. */
  position?: { start: number; stop: number };
  /** The failing line of the innermost method outside the evaluated source. */
  line?: string;
  /** The nearest real names for an unknown one. */
  suggestions?: string[];
  /** Innermost first, without the bridge's frames, with repeats folded. */
  stack?: string[];
}

/** The answer to every request: a value or a failure, and what the work said on the way. */
export type Outcome<Value> = {
  transcript?: string;
  /** Warnings, deprecations and errors in forked processes. */
  notices?: string[];
  /** Why some code changes are not in the journal. */
  unjournaled?: string;
  /** Set if the request changed code, even if it then failed. */
  changeSet?: { id: number; count: number };
} & ({ value: Value; failure?: undefined } | { failure: Failure; value?: undefined });

export interface Printed {
  className: string;
  /** The print string. Absent if none was asked for. */
  text?: string;
  /** Whether `text` stops before the print string does. */
  cut?: boolean;
  /** The number of elements, for a collection. */
  size?: number;
  /** Slots and the first elements, when inspecting. */
  fields?: Field[];
  /** When inspecting, or `withHandle`: what `inspect` and `screenshot` take to look further. */
  handle?: number;
  hasChildren?: boolean;
  isPicture?: boolean;
}

/** A text with a `resource` is an embedded resource to an MCP client, and a plain text to all else. */
export type Content =
  | { type: 'text'; text: string; resource?: { uri: string; mimeType?: string } }
  | { type: 'image'; data: string; mimeType: string };

export interface ImageTool {
  name: string;
  title?: string;
  description: string;
  inputSchema: Record<string, unknown>;
  wantsReadOnly: boolean;
  /** Differs after every redefinition. */
  revision: string;
  /** The package of a tool that a pragma declares. */
  package?: string;
  /** The class-side method that declares it. The name is the class's own, without ` class`. */
  method?: { className: string; selector: string };
  /** The source of its handler block, if no method declares it. */
  source?: string;
}

export interface ImageTools extends ImageOfferings {
  tools: ImageTool[];
  /** Names given to `removeTool:`, which also hide tools from elsewhere. */
  removed: string[];
  /** Why a pragma's tool is not in the list. */
  problems: string[];
}

export interface MethodSummary {
  className: string;
  selector: string;
}

export interface MethodSource extends MethodSummary {
  protocol: string;
  package: string;
  source: string;
}

export interface SystemInfo {
  pharoVersion: string;
  build: string;
  vm: string;
  platform: string;
  imagePath: string;
  headless: boolean;
  packages: number;
  classes: number;
  memoryBytes: number;
}

/** Source has the line ends that it has in the image. An extension's protocol is `*Its-Package`. */
export interface MethodState extends MethodSummary {
  protocol: string;
  source: string;
}

/** A plain variable is its name, and any other is its definition, such as `#a => ObservableSlot`. */
export interface ClassState {
  name: string;
  superclass: string | null;
  isTrait: boolean;
  layout: string;
  slots: string[];
  classSlots: string[];
  classVariables: string[];
  pools: string[];
  traits: string | null;
  classTraits: string | null;
  package: string;
  tag: string | null;
}

interface ChangeOf<Kind, State> {
  kind: Kind;
  /** Null where the thing did not exist. */
  before: State | null;
  after: State | null;
  /** A client's name, or `Pharo` for the image's own tools. */
  who: string;
  /** Unix time in seconds. */
  time: number;
  /** The id of its change set. */
  set?: number;
}

/** One change to code. A class or package whose two states differ in name was renamed. */
export type Change =
  | ChangeOf<'method', MethodState>
  | ChangeOf<'class', ClassState>
  | ChangeOf<'comment', { className: string; text: string }>
  | ChangeOf<'package', { name: string }>;

/** A process that descends from a request. */
export interface ProcessSummary {
  id: number;
  name: string;
  isFork: boolean;
  who: string;
  isBusy: boolean;
  priority: number;
  seconds: number;
  stack: string[];
}

export interface Critique {
  subject: string;
  severity: 'error' | 'warning' | 'information';
  message: string;
}

type NoParams = Record<string, never>;

/** Each request's parameters, and the value in its `Outcome`. */
export interface Requests
  extends
    EditingRequests,
    RefactoringRequests,
    TestingRequests,
    TranscriptRequests,
    InspectingRequests,
    DebuggingRequests,
    PackageRequests,
    OfferingRequests {
  hello: { params: NoParams; value: { info: ImageInfo; tools: ImageTools } };
  evaluate: {
    params: {
      source: string;
      mode: 'do' | 'print' | 'inspect';
      maxCharacters: number;
      withHandle?: boolean;
      /** A path, whose FileReference is stored in the variable `thisFile` first. */
      thisFile?: string;
    };
    value: Printed;
  };
  /** The variables that evaluations have assigned. */
  variableNames: { params: NoParams; value: string[] };
  callTool: {
    params: { name: string; revision: string; arguments: Record<string, unknown> };
    value: { content: Content[]; isError: boolean };
  };
  systemInfo: { params: NoParams; value: SystemInfo };
  save: { params: NoParams; value: { imagePath: string; bytes: number } };
  applyChange: { params: { change: Change }; value: null };
  processes: { params: { terminate: number[] }; value: ProcessSummary[] };
  /** Also has `codeChanged` sent to this client from now on. `PharoMcpCodeTable` describes the file. */
  writeCodeTable: {
    params: { file: string };
    value: { sources: string | null; changes: string | null; globals: string[] };
  };
  globalNames: { params: NoParams; value: string[] };
  critique: { params: { className: string } | { package: string }; value: Critique[] };
  listClasses: { params: { package: string }; value: string[] };
  searchMethods: {
    params: { className: string; pattern: string; includeSuper: boolean };
    value: MethodSummary[];
  };
  methodSource: { params: { className: string; selector: string }; value: MethodSource };
}

/** What the bridge sends unasked. Beside `Requests` we send `$/cancelRequest`, and `ping`, which answers null. */
export interface Notifications {
  /** Sent to every client, before the answer to the request that caused it. */
  toolsChanged: ImageTools;
  /** After a save, which may have been to another file. */
  imageChanged: ImageInfo;
  /** Sent before the answer to the request that made the change. */
  codeChanged: Change;
  /** Sent only after `followTranscript`. */
  transcript: TranscriptBatch;
  progress: Progress & { token: number };
}
