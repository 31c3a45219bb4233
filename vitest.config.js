import { availableParallelism, devNull } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  define: { ASSETS: JSON.stringify('../dist') },
  test: {
    // Those in test/gitea/ need a real Gitea, and have a script of their own.
    include: [mode === 'gitea' ? 'test/gitea/*.test.ts' : 'test/!(gitea)/*.test.ts'],
    globalSetup: mode === 'gitea' ? 'test/gitea/instance.js' : [],
    // The tests mostly wait for git, and share no state but the modules.
    maxWorkers: mode === 'gitea' ? 3 : availableParallelism() + 1,
    isolate: false,
    unstubEnvs: true,
    // Nothing here is timed: the limit only ends a test that hangs.
    testTimeout: 120_000,
    chaiConfig: { truncateThreshold: 400 },
    env: {
      GIT_CONFIG_GLOBAL: devNull,
      GIT_CONFIG_NOSYSTEM: '1',
      // Starting git takes longer the more memory a worker holds, so glibc is to give back what is freed.
      MALLOC_ARENA_MAX: '1',
      MALLOC_MMAP_THRESHOLD_: '32768',
    },
  },
}));
