import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // These run inside VS Code, under mocha.
    exclude: ['test/editor/suite/**', '**/node_modules/**'],
    // Tests start real VMs and editors, on machines that may be busy.
    testTimeout: 120_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
