import type { Commands } from '../commands';

export const transcriptCommands: Commands = {
  showTranscript: { run: ({ transcript }) => transcript.show() },
  stopTranscript: { run: ({ transcript }) => transcript.stop() },
};
