import { devNull } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  define: { GRAMMARS: JSON.stringify('../../../dist/grammars') },
  test: {
    include: ['test/**/*.test.ts'],
    // The tests mostly wait for git, and share no state but the modules.
    maxWorkers: '100%',
    isolate: false,
    unstubEnvs: true,
    // Nothing here is timed: the limit only ends a test that hangs.
    testTimeout: 120_000,
    env: { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' },
  },
});
