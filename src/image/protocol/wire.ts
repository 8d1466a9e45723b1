/**
 * The wire protocol between us and the bridge in an image.
 *
 * A client opens with the line `pharo-mcp <version> <secret>`. The bridge answers `ok <id>`, `denied`, or
 * `version <its version>`. After `ok`, both sides speak JSON-RPC 2.0 in `Content-Length` frames.
 * Positions on the wire are 1-based code points with an inclusive stop, as Pharo counts them.
 * This file has what all requests share. Each feature's requests are in the file of its name.
 */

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
  /** For `evaluate`: what the Transcript got outside any call since this caller's last one. */
  earlierTranscript?: { text: string; dropped: number };
  /** Warnings, deprecations and errors in forked processes. */
  notices?: string[];
  /** Why some code changes are not in the journal. */
  unjournaled?: string;
  /** Set if the request changed code, even if it then failed. */
  changeSet?: { id: number; count: number };
} & ({ value: Value; failure?: undefined } | { failure: Failure; value?: undefined });

export type NoParams = Record<string, never>;

export interface MethodSummary {
  className: string;
  selector: string;
}
