import { expect, test } from 'vitest';
import { chunkNames } from '../../scripts/chunk-names.mjs';

const chunk = (sources, entryPoint) => ({
  entryPoint,
  exports: [],
  inputs: Object.fromEntries(sources.map((each) => [each, {}])),
});

test('a chunk is named after what it holds, wherever the packages are installed', () => {
  const outputs = {
    'dist/cli/pushproof.cjs': chunk([], 'src/apps/cli/main.ts'),
    'dist/cli/layers-AAAAAAA2.cjs': chunk([], 'src/config/layers.ts'),
    'dist/cli/chunk-AAAAAAA3.cjs': chunk(['node_modules/a/index.js', 'src/config/parse.ts', 'src/config/layers.ts']),
    'dist/cli/chunk-AAAAAAA4.cjs': chunk(['../elsewhere/node_modules/@octokit/core/dist/index.js']),
  };
  expect([...chunkNames({ outputs }).values()]).toEqual([
    'config-layers.cjs',
    'shared-config-layers.cjs',
    'shared-octokit-core-index.cjs',
  ]);
});

test('two chunks never take one name', () => {
  const outputs = { 'a-AAAAAAA2.cjs': chunk(['src/a-b.ts']), 'b-AAAAAAA3.cjs': chunk(['src/a/b.ts']) };
  expect(() => chunkNames({ outputs })).toThrow('shared-a-b.cjs');
});
