import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/project.js';

const LAYERS = [
  'text',
  'report',
  'git',
  'resolve',
  'rules',
  'config',
  'verify',
  'render',
  'github',
  'agent',
  'action',
  'cli',
];

const imports = readdirSync(join(ROOT, 'src'), { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) =>
    [...readFileSync(join(ROOT, 'src', file), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) => ({
      file,
      target,
    })),
  );

const layerOf = (path) => LAYERS.indexOf(path.split('/')[0]);

test('a folder imports only from those before it', () => {
  const backwards = imports.filter(
    ({ file, target }) =>
      layerOf(file) !== -1 && target.startsWith('.') && layerOf(join(dirname(file), target)) > layerOf(file),
  );
  expect(backwards).toEqual([]);
});

test('one file runs git, and reading and judging touch nothing outside', () => {
  expect(imports.filter(({ target }) => /simple-git|child_process/.test(target)).map(({ file }) => file)).toEqual([
    'git/run.ts',
  ]);
  expect(
    imports.filter(({ file, target }) => /^(?:report|rules)\//.test(file) && /^node:|files\.js/.test(target)),
  ).toEqual([]);
});
