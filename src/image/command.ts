import path from 'node:path';
import { installFiles, makePrivateFolder, writePrivateFile } from './home';

/** What the `pharo-mcp` command needs of our package. */
const PARTS = ['dist/cli.js', 'src/smalltalk', 'skills'];

export const commandScript = (home: string): string => path.join(home, 'bin', 'pharo-mcp.js');

/**
 * Copies the `pharo-mcp` command into the home folder, and answers a script for Node that runs it. The script's
 * path never changes, so a client's configuration outlives the extension's own folder, which each update moves.
 */
export async function installCommand(packageRoot: string, home: string): Promise<string> {
  const script = commandScript(home);
  const copies = path.join(home, 'command');
  await makePrivateFolder(home);
  const copy = await installFiles(packageRoot, PARTS, copies);
  const main = `../command/${path.basename(copy)}/dist/cli.js`;
  // A package.json further up, in the user's home folder, could otherwise make Node read these as ES modules.
  for (const folder of [copies, path.dirname(script)]) {
    await writePrivateFile(path.join(folder, 'package.json'), '{ "type": "commonjs" }\n');
  }
  await writePrivateFile(script, `require('${main}');\n`);
  return script;
}
