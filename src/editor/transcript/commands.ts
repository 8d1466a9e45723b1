import type { Commands } from '../commands';
import type { Services } from '../services';
import type { Transcript } from './transcript';

interface TranscriptServices extends Services {
  transcript: Transcript;
}

export const transcriptCommands: Commands<TranscriptServices> = {
  showTranscript: { run: ({ transcript }) => transcript.show() },
  stopTranscript: { run: ({ transcript }) => transcript.stop() },
};
