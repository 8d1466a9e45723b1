import type { BrowsingRequests } from './browsing';
import type { CheckingRequests } from './checking';
import type { CustomRequests, ImageTools } from './custom';
import type { DebuggingRequests } from './debugging';
import type { EditingRequests } from './editing';
import type { EvaluationRequests } from './evaluation';
import type { Change, HistoryRequests } from './history';
import type { IcebergRequests } from './iceberg';
import type { ImagesRequests } from './images';
import type { InspectingRequests } from './inspecting';
import type { ProcessesRequests } from './processes';
import type { ProjectRequests } from './project';
import type { RecoveryRequests } from './recovery';
import type { RefactoringRequests } from './refactoring';
import type { ImageInfo, SystemRequests } from './system';
import type { TestingRequests } from './testing';
import type { TranscriptBatch, TranscriptRequests } from './transcript';
import type { Progress } from './wire';

export type * from './browsing';
export type * from './checking';
export type * from './custom';
export type * from './debugging';
export type * from './editing';
export type * from './evaluation';
export type * from './history';
export type * from './iceberg';
export type * from './images';
export type * from './inspecting';
export type * from './processes';
export type * from './project';
export type * from './recovery';
export type * from './refactoring';
export type * from './system';
export type * from './testing';
export type * from './transcript';
export * from './wire';

/** Each request's parameters, and the value in its `Outcome`. */
export interface Requests
  extends
    BrowsingRequests,
    CheckingRequests,
    CustomRequests,
    DebuggingRequests,
    EditingRequests,
    EvaluationRequests,
    HistoryRequests,
    IcebergRequests,
    ImagesRequests,
    InspectingRequests,
    ProcessesRequests,
    ProjectRequests,
    RecoveryRequests,
    RefactoringRequests,
    SystemRequests,
    TestingRequests,
    TranscriptRequests {}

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
  /** A request of this client has failed, and its changes are being put back. Its answer follows the end of that. */
  rollback: { isRunning: boolean };
  progress: Progress & { token: number };
}
