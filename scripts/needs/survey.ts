import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createClient, quote, smalltalkDir } from '../../test/support/live';
import { copyImage } from '../../test/support/pharo';

const TABLE = path.join(smalltalkDir, 'receivers.txt');
const LIST = path.resolve(smalltalkDir, '../../out/needs.txt');

/** Writes the table of receivers and the list of needs, and says what it wrote. */
export async function surveyNeeds(): Promise<string> {
  const copy = await copyImage();
  const { image, print } = createClient(copy);
  const textOf = async (source: string) => {
    const file = path.join(path.dirname(copy.image), 'survey.txt');
    await print(`${quote(file)} asFileReference ensureDelete; writeStreamDo: [ :out | out << (${source}) ]`);
    return readFile(file, 'utf8');
  };
  try {
    await image.launch(copy);
    await print(`MCPackageLoader installSnapshot:
      (TonelReader on: ${quote(smalltalkDir)} asFileReference fileName: 'PharoMcp-Survey') snapshot`);
    const table = await textOf('table := PharoMcpReceiverSurvey new table');
    const list = await textOf('PharoMcpReceiverSurvey new listGiven: table');
    await mkdir(path.dirname(LIST), { recursive: true });
    await Promise.all([writeFile(TABLE, table), writeFile(LIST, list)]);
    const needs = new Set(list.match(/\t.*/g)).size;
    return `Wrote ${path.relative('', TABLE)}, and listed ${needs} needs in ${path.relative('', LIST)}.`;
  } finally {
    await image.dispose();
    await copy.remove();
  }
}
