/** What was written to the Transcript since the last batch, with Pharo's line ends. */
export interface TranscriptBatch {
  text: string;
  /** How many characters after `text` were left out, as they came too fast. */
  dropped: number;
}

export interface TranscriptRequests {
  /** Starts or stops the `transcript` notifications to this client. */
  followTranscript: { params: { follow: boolean }; value: null };
}
