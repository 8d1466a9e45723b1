// Usage: node scripts/test.mjs [lint] [vitest] [editor]      (default: all three)
import { existsSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { root } from './lib/root.mjs';
import { ensureInstalled, fail, node, readJson, tool } from './lib/run.mjs';
import { checkRow, mochaRow, row, summarize, vitestRows } from './lib/summary.mjs';

const STEPS = ['lint', 'vitest', 'editor'];
const steps = process.argv.length > 2 ? process.argv.slice(2) : STEPS;
const required = (process.env.PHARO_MCP_REQUIRE ?? '').split(',').filter(Boolean);
refuseUnknown(steps, STEPS, 'The steps are');
refuseUnknown(required, ['pharo', 'editor', 'clients', 'copilot'], 'PHARO_MCP_REQUIRE takes');

await ensureInstalled();
const { obtainDesktop, obtainPharo } = await import('./lib/downloads.mjs');
const { obtainClients } = await import('./lib/clients.mjs');
const { importTypeScript } = await import('./lib/typescript.mjs');
const { loopbackPrefix } = await importTypeScript('test/support/loopback-only.ts');

const rows = [];
const warnings = [];

if (steps.includes('lint')) {
  await check('ESLint', () => tool('eslint', 'eslint', ['.']));
  await check('TypeScript', () => tool('typescript', 'tsc', []));
}
if (steps.some((step) => step !== 'lint') && (await check('Build', () => node(['scripts/build.mjs'])))) {
  const live = await preparePharo();
  // From here on, nothing may download.
  const env = { ...process.env, PHARO_MCP_OFFLINE: '1' };
  if (steps.includes('vitest')) {
    const withClients = { ...env, PHARO_MCP_CLIENT_NODE: await prepareClients() };
    await lookForCopilot();
    // Other people's programs get only loopback. Some of the other tests install packages.
    await runVitest(live, ['--project=main'], { env: withClients });
    await runVitest(live, ['--project=clients', '--project=e2e'], {
      env: withClients,
      prefix: loopbackPrefix(),
    });
  }
  if (steps.includes('editor')) await runEditorSuite(live, env);
}
console.log(summarize(rows, warnings));
process.exitCode = rows.some(({ failed }) => failed > 0) ? 1 : 0;

function refuseUnknown(given, known, lead) {
  const unknown = given.filter((name) => !known.includes(name));
  if (unknown.length > 0) fail(`Unknown: ${unknown.join(', ')}. ${lead} ${known.join(', ')}.`);
}

async function check(name, action) {
  console.log(`\n--- ${name}`);
  const { ok } = await action();
  rows.push(checkRow(name, ok));
  return ok;
}

function reportMissing(requirement, warning) {
  warnings.push(warning);
  if (required.includes(requirement)) rows.push(checkRow(`PHARO_MCP_REQUIRE=${requirement}`, false));
}

async function preparePharo() {
  const { vm, image, missing } = await obtainPharo();
  if (missing) {
    reportMissing('pharo', `NO TEST RAN ON A REAL PHARO: ${missing}`);
    return false;
  }
  Object.assign(process.env, { PHARO_MCP_VM: vm, PHARO_MCP_IMAGE: image });
  rows.push(row('Pharo', { text: image }));
  return true;
}

async function prepareClients() {
  const { node, missing } = await obtainClients();
  if (missing) reportMissing('clients', `OTHER PEOPLE'S CLIENTS DID NOT RUN: ${missing}`);
  return node;
}

async function lookForCopilot() {
  const { canOpenEditor } = await importTypeScript('test/editor/harness/programs.ts');
  const { hasCopilotCli } = await importTypeScript('test/support/copilot-cli.ts');
  if (canOpenEditor('newest') && hasCopilotCli) return;
  const needs = 'the newest code-server (scripts/install-code-server.sh), Chromium and Copilot CLI';
  reportMissing('copilot', `THE TESTS WITH THE REAL COPILOT DID NOT RUN: they need ${needs}`);
}

async function runVitest(live, selection, options) {
  console.log('\n--- vitest');
  const report = join(root, 'out', `vitest-${process.pid}.json`);
  const args = ['run', ...selection, '--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  const { ok } = await tool('vitest', 'vitest', args, options);
  const describeFile = (file) => ({ path: relative(root, file), group: groupOf(file, live) });
  rows.push(...vitestRows(existsSync(report) ? readJson(report) : undefined, ok, describeFile));
  await rm(report, { force: true });
}

/** What a test file ran against, told by its name and by the support that it imports. */
function groupOf(file, live) {
  if (/copilot-\w+\.e2e\.test\.ts$/.test(file))
    return `Copilot Chat and CLI in the newest code-server, ${live ? 'with' : 'without'} Pharo`;
  if (file.endsWith('.e2e.test.ts')) return `End to end in code-server, ${live ? 'with' : 'without'} Pharo`;
  if (/[/\\]test[/\\]agreement[/\\]/.test(file)) return "Other people's clients";
  const source = readFileSync(file, 'utf8');
  const replays = /\bstartReplay\b/.test(source);
  if (file.endsWith('.live.test.ts') || (live && replays && /\blivePharo\b/.test(source)))
    return 'Live on Pharo';
  return replays ? 'Replayed from a recording' : 'Without an image';
}

async function runEditorSuite(live, env) {
  console.log('\n--- Editor suite');
  const { canOpenEditor } = await importTypeScript('test/editor/harness/programs.ts');
  const { executable, missing } = await obtainDesktop();
  if (!executable && !canOpenEditor('oldest')) {
    rows.push(row('Editor suite', { skipped: 1, skips: ['the whole editor suite'] }));
    reportMissing(
      'editor',
      `THE EDITOR SUITE DID NOT RUN: no desktop VS Code (${missing}), and no code-server with Chromium`,
    );
    return;
  }
  const args = ['scripts/lib/editor-suite.mjs', ...(executable ? [executable] : [])];
  const { ok, output } = await node(args, { env, capture: true, prefix: executable ? [] : loopbackPrefix() });
  const name = `Editor suite in ${executable ? 'VS Code' : 'the oldest code-server'}, ${live ? 'live on Pharo' : 'replayed'}`;
  rows.push(mochaRow(name, output, ok));
}
