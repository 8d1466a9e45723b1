import type { Commands } from '../commands';

export const setupCommands: Commands = {
  setUpAgent: {
    run: async ({ extension, log }, argument) =>
      (await import('./set-up-agent')).setUpAgent(extension.extensionPath, log, argument),
  },
};
