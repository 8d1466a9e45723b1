import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { URI } from 'vscode-uri';
import { CodeIndex } from '../../../src/code';
import { Knowledge } from '../../../src/lsp/knowledge';
import { Source } from '../../../src/lsp/source';
import { files } from '../../lsp/trade';
import { temporaryFolder, writeFiles } from '../../support/folders';

/** A file among the sample's, with ‸ for the cursor or « and » around a selection. */
export async function placeIn(marked: string, name = 'Kiosk.class.st') {
  const [folder, text] = [await temporaryFolder(), marked.replace(/[‸«»]/g, '')];
  await writeFiles(folder, { ...files, [name]: text });
  const index = new CodeIndex([folder]);
  onTestFinished(() => index.dispose());
  const start = marked.search(/[‸«]/);
  return {
    source: new Source(URI.file(join(folder, name)).toString(), text),
    known: new Knowledge(await index.files(), undefined),
    span: { start, end: Math.max(start, marked.indexOf('»') - 1) },
  };
}
