import { defineConfig } from 'vitest/config';

const endToEnd = 'test/**/*.e2e.test.ts';

export default defineConfig({
  test: {
    // Tests start real VMs and editors, on machines that may be busy.
    testTimeout: 120_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'main',
          include: ['test/**/*.test.{ts,mjs}'],
          // The suite runs inside VS Code, under mocha.
          exclude: [endToEnd, 'test/agreement/**', 'test/editor/suite/**', '**/node_modules/**'],
        },
      },
      { extends: true, test: { name: 'clients', include: ['test/agreement/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: [endToEnd],
          globalSetup: 'test/editor/e2e/run-folder.ts',
          testTimeout: 300_000,
          // Each has an editor, a browser and a VM: last, and one at a time.
          sequence: { groupOrder: 1 },
          fileParallelism: false,
        },
      },
    ],
  },
});
