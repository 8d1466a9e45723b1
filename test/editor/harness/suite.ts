import { runTests } from '@vscode/test-electron';
import { format } from 'node:util';
import { prepareWindow } from './editor';
import { createProfile, type ProfileOptions } from './profile';
import { projectRoot, type Version } from './programs';

export interface SuiteOptions extends ProfileOptions {
  /** A CommonJS file that exports `run`. */
  suite: string;
  developmentPath?: string;
  version?: Version;
}

const SUITE_TIMEOUT = 20 * 60_000;
const WORKBENCH_CHATTER =
  /^(Resolv(ing|ed) connection token|Creating a socket|Creation of workbench|\[reconnection-grace|\[Service Worker|\w+ (fetching )?additional builtin|Canceled$)/;

/** Runs a suite inside code-server's extension host, prints its output, and answers whether it passed. */
export async function runInCodeServer(options: SuiteOptions): Promise<boolean> {
  const { page, url, close } = await prepareWindow(options, options.suite);
  try {
    const exitCode = await new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error('The editor suite did not finish in time.')), SUITE_TIMEOUT).unref();
      page.once('crash', () => reject(new Error('The browser crashed.')));
      const start = async () => {
        await page.exposeFunction('codeAutomationExit', resolve);
        await page.exposeFunction('codeAutomationLog', (_level: string, args: unknown[]) => {
          const line = format(...args);
          if (!WORKBENCH_CHATTER.test(line)) console.log(line);
        });
        await page.goto(url);
      };
      start().catch(reject);
    });
    return exitCode === 0;
  } finally {
    await close();
  }
}

/** The same in desktop VS Code. */
export async function runInDesktop(executable: string, options: SuiteOptions): Promise<boolean> {
  const profile = await createProfile(options);
  // On Windows, runTests joins the arguments into a shell command without quoting them.
  const quoted = (text: string) => (process.platform === 'win32' ? `"${text}"` : text);
  try {
    await runTests({
      vscodeExecutablePath: executable,
      extensionDevelopmentPath: quoted(options.developmentPath ?? projectRoot),
      extensionTestsPath: quoted(options.suite),
      // The variable is set in VS Code's own terminal, and would start the editor as a plain Node.
      extensionTestsEnv: { ...profile.env, ELECTRON_RUN_AS_NODE: undefined },
      launchArgs: [profile.workspace, ...profile.args].map(quoted),
      // This only stops runTests from adding a profile of its own.
      reuseMachineInstall: true,
    });
    return true;
  } catch (error) {
    console.error(String(error));
    return false;
  } finally {
    await profile.remove();
  }
}
