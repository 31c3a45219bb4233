import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/project.js';

/** A folder imports only from those before it. */
const LAYERS =
  'text files report repository change history match rules config judge render gate git check forges agent apps'.split(
    ' ',
  );
/** These reach the world only through the interfaces that they are given. */
const PURE = /^(?:text|report|repository|change|history|match|rules|judge|render|gate)\//;
/** It reads the files that come with the package, and nothing else. */
const OWN_ASSETS = 'assets.ts';
const OUTSIDE = /^(?:files|git|forges|check)\/|^node:(?!crypto|buffer|path|util|zlib)|^(?:@octokit|@actions)/;

/** What each file imports: other files by their path in `src/`, and packages by name. */
function importsOf(sources) {
  const imports = Object.entries(sources).map(([file, text]) => {
    const found = [...text.matchAll(/^(?:import|export) (type )?[^;]*? from '([^']+)'|import\('([^']+)'/gm)];
    const edges = found.map(([, isType, from, lazy]) => {
      const name = from ?? lazy;
      return {
        isType,
        to: name.startsWith('.') ? posix.join(posix.dirname(file), name).replace(/\.js$/, '.ts') : name,
      };
    });
    return [file, edges];
  });
  return new Map(imports);
}

function violations(sources) {
  const imports = importsOf(sources);
  const layerOf = (path) => LAYERS.indexOf(path.split('/')[0]);
  return [...imports].flatMap(([file, edges]) => {
    const reached = new Set([file]);
    for (const each of reached)
      for (const { to, isType } of imports.get(each) ?? []) if (!isType && to !== OWN_ASSETS) reached.add(to);
    return [
      ...(file.includes('/') && layerOf(file) === -1 ? [`${file} is in no layer`] : []),
      ...edges
        .filter(
          ({ to }) =>
            file !== 'index.ts' &&
            file !== 'public-types.ts' &&
            imports.has(to) &&
            layerOf(to) > Math.max(0, layerOf(file)),
        )
        .map(({ to }) => `${file} imports ${to}`),
      ...[...reached]
        .filter((each) => PURE.test(file) && file !== OWN_ASSETS && OUTSIDE.test(each))
        .slice(0, 1)
        .map((each) => `${file} reaches ${each}`),
      ...edges
        .filter(({ to }) => /child_process|^simple-git/.test(to) && file !== 'git/run.ts')
        .map(() => `${file} runs git`),
    ];
  });
}

/** The files, or their folders, that come back to themselves through imports, those of types included. */
function inCycles(sources, groupOf = (file) => file) {
  const edges = [...importsOf(sources)]
    .flatMap(([file, imports]) => imports.map(({ to }) => [groupOf(file), groupOf(to)]))
    .filter(([from, to]) => from !== to);
  const next = (group) => edges.filter(([from]) => from === group).map(([, to]) => to);
  const targets = new Map([...new Set(edges.flat())].map((group) => [group, next(group)]));
  return [...targets.keys()].filter((group) => {
    const reached = new Set(targets.get(group));
    for (const each of reached) for (const to of targets.get(each)) reached.add(to);
    return reached.has(group);
  });
}

const SOURCES = Object.fromEntries(
  readdirSync(join(ROOT, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => [file.replaceAll(sep, '/'), readFileSync(join(ROOT, 'src', file), 'utf8')]),
);

test('data flows one way, one file runs git, and reading and judging touch nothing outside', () => {
  expect(violations(SOURCES)).toEqual([]);
});

test('only the reader can read prose', () => {
  const readers = Object.keys(SOURCES).filter(
    (file) => /\bunseal\b/.test(SOURCES[file]) && !file.startsWith('report/'),
  );
  expect(readers.sort()).toEqual(['public-types.ts', 'text/prose.ts', 'text/quote.ts']);
});

test('no import leads back to its file or its folder', () => {
  expect(inCycles(SOURCES)).toEqual([]);
  expect(inCycles(SOURCES, (file) => file.split('/').slice(0, 2).join('/'))).toEqual([]);
  expect(inCycles({ 'a.ts': "import type { B } from './b.js';", 'b.ts': "import { a } from './a.js';" })).toHaveLength(
    2,
  );
});

test.each([
  ['rules/missing-log.ts', "import { Git } from '../git/run.js';", 'rules/missing-log.ts reaches git/run.ts'],
  ['gate/thread.ts', "import { readFileSync } from 'node:fs';", 'gate/thread.ts reaches node:fs'],
  ['report/parse.ts', "import type { Rule } from '../rules/rule.js';", 'report/parse.ts imports rules/rule.ts'],
  ['agent/prove.ts', "import { spawn } from 'node:child_process';", 'agent/prove.ts runs git'],
])('it notices when %s gains %s', (file, line, violation) => {
  expect(violations({ ...SOURCES, [file]: `${line}\n${SOURCES[file]}` })).toContain(violation);
});
