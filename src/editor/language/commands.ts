import type { Commands } from '../commands';
import type { Services } from '../services';
import type { LanguageSupport } from './support';

export const languageCommands: Commands<Services & { language: LanguageSupport }> = {
  refactor: { run: async ({ language }, argument) => (await language.features()).actions.run(argument) },
  undoRefactoring: { run: async ({ language }) => (await language.features()).refactorer.undo.undoLast() },
  showVersions: {
    run: async ({ language }, argument) => (await language.features()).versions.showFor(argument),
  },
  restoreVersion: { run: async ({ language }) => (await language.features()).versions.restore() },
};
