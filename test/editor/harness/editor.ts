import { join } from 'node:path';
import { chromium, type FrameLocator, type Page } from 'playwright-core';
import { installVsix, startCodeServer, windowUrl } from './code-server';
import { createProfile, type Profile, type ProfileOptions } from './profile';
import { defaultVersion, findChromium, projectRoot, type Version } from './programs';

export interface EditorOptions extends ProfileOptions {
  /** By default the newest for a `vsix`, and else the oldest: the newest runs no extension from its folder. */
  version?: Version;
  /** A packaged extension to install, in place of the checkout's build. */
  vsix?: string;
  /** The extension to run from its folder. By default the checkout, unless there is a `vsix`. */
  developmentPath?: string;
  /** Leaves Workspace Trust on, so that the workspace starts out untrusted. */
  workspaceTrust?: boolean;
  viewport?: { width: number; height: number };
}

/** A real VS Code window: code-server in headless Chromium. */
export interface Editor {
  page: Page;
  profile: Profile;
  /** Picks a command in the palette by its title, such as `Pharo: Open Evaluation Panel`. */
  runCommand(title: string): Promise<void>;
  /** The page inside the webview whose frame matches `selector`; by default the only one. */
  webview(selector?: string): FrameLocator;
  reload(): Promise<void>;
  close(): Promise<void>;
}

const TIMEOUT = 120_000;

/** Opens a normal window with a fresh profile. */
export async function openEditor(options: EditorOptions = {}): Promise<Editor> {
  const { page, profile, url, close } = await prepareWindow(options);
  const ready = () => page.locator('.monaco-workbench .statusbar-item').first().waitFor();
  try {
    await page.goto(url);
    await ready();
  } catch (error) {
    await close();
    throw error;
  }
  return {
    page,
    profile,
    close,
    runCommand: (title) => runCommand(page, title),
    webview: (selector = '') =>
      page.frameLocator(`iframe.webview.ready${selector}`).frameLocator('#active-frame'),
    async reload() {
      await page.reload();
      await ready();
    },
  };
}

/** Starts the server and a browser, and leaves opening `url` to the caller. */
export async function prepareWindow(options: EditorOptions, extensionTestsPath?: string) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Put it on PATH, or set PHARO_MCP_CHROMIUM.');

  const cleanups: (() => Promise<void>)[] = [];
  const close = async () => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  };
  try {
    const { version = options.vsix ? defaultVersion() : 'oldest' } = options;
    const profile = await createProfile(options, { hasCopilot: version === 'newest' });
    cleanups.push(() => profile.remove());
    const args = [...profile.args, `--config=${join(profile.userData, 'config.yaml')}`];
    if (options.vsix) await installVsix(options.vsix, args, profile.env, version);

    const trust = options.workspaceTrust ? [] : ['--disable-workspace-trust'];
    const server = await startCodeServer([...args, ...trust, '--auth=none'], profile.env, version);
    cleanups.push(() => server.stop());

    const browser = await chromium.launch({
      executablePath,
      timeout: TIMEOUT,
      args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    });
    cleanups.push(() => browser.close());
    const page = await browser.newPage({
      viewport: options.viewport ?? { width: 1400, height: 900 },
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    page.setDefaultTimeout(TIMEOUT);

    const extensionDevelopmentPath = options.developmentPath ?? (options.vsix ? undefined : projectRoot);
    const url = windowUrl(server.origin, profile.workspace, { extensionDevelopmentPath, extensionTestsPath });
    return { page, profile, url, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** An open palette does not learn of commands that are registered later, so it is opened until it has this one. */
async function runCommand(page: Page, title: string): Promise<void> {
  const palette = page.locator('.quick-input-widget');
  // Not by `getByText`, which the highlighted start of a longer title would satisfy.
  const row = palette.locator(`xpath=.//*[@class="label-name"][.="${title}"]`).first();
  const deadline = Date.now() + TIMEOUT;
  for (;;) {
    try {
      await page.keyboard.press('F1');
      await palette.locator('.quick-input-box input').fill(`>${title}`, { timeout: 5000 });
      // Whatever takes the focus meanwhile closes the palette.
      return await row.click({ timeout: 5000, noWaitAfter: true });
    } catch (cause) {
      if (Date.now() > deadline || page.isClosed())
        throw new Error(`The palette has no "${title}".`, { cause });
      await page.keyboard.press('Escape');
    }
  }
}
