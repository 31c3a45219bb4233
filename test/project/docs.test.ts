import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { defaultJob, followUpText, sweepText, workflowText } from '../../src/agent/init/workflow.js';
import { DEFAULT_CONFIG } from '../../src/config/config.js';
import { STATUS_CONTEXT } from '../../src/forges/api/status.js';
import { AGENTS } from '../../src/report/authors/agents.js';
import { RULES } from '../../src/rules/index.js';
import { parseConfig } from '../support/config.js';
import { ROOT } from '../support/project.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const yamlIn = (page) => [...read(page).matchAll(/```yaml\n([\s\S]*?)```/g)].map((match) => match[1]);

test('the rules and their page agree both ways', () => {
  const rows = [...read('docs/rules.md').matchAll(/^\| `([a-z-]+)` +\| (\w+) +\| .+\|$/gm)];
  expect(rows.map(([, id, severity]) => `${id} ${severity}`).sort()).toEqual(
    RULES.map(({ id, severity }) => `${id} ${severity}`).sort(),
  );
});

test('the example workflows are those that init writes', () => {
  const job = defaultJob('OWNER/pushproof@REF');
  expect(read('examples/pushproof.yml')).toBe(workflowText('main', job));
  expect(read('examples/pushproof-follow-up.yml')).toBe(followUpText(job, ['pushproof', 'CI']));
  expect(read('examples/pushproof-sweep.yml')).toBe(sweepText(job));
});

test('every config in the docs is valid, and every key, input, output and agent is documented', () => {
  const configs = [...PAGES.flatMap(yamlIn)]
    .filter((text) => !text.startsWith('name: pushproof'))
    .map((text) => parseConfig(text, 'docs'));
  expect(configs.length).toBeGreaterThan(5);
  const { inputs, outputs } = parse(read('action.yml'));
  const { properties } = JSON.parse(read('dist/config.schema.json'));
  const names = [...Object.keys({ ...properties, ...inputs, ...outputs }), ...AGENTS.map(({ id }) => id)];
  expect(names.filter((name) => !read('docs/configuration.md').includes(`\`${name}\``))).toEqual([]);
  expect(Object.keys(properties)).toEqual(['extends', ...Object.keys(DEFAULT_CONFIG), 'context-window']);
});

test.each([...PAGES, 'CHANGELOG.md'])('the links of %s lead somewhere', (page) => {
  const broken = [...read(page).matchAll(/\]\(([^)#]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return (
      !existsSync(join(ROOT, target)) ||
      (anchor && !new RegExp(`^#+ ${anchor.replaceAll('-', '[ -]')}$`, 'mi').test(read(target)))
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the ruleset is active on the default branch, and requires the status that the gate sets', () => {
  expect(JSON.parse(read('examples/ruleset.json'))).toMatchObject({
    enforcement: 'active',
    conditions: { ref_name: { include: ['~DEFAULT_BRANCH'] } },
    rules: [{ parameters: { required_status_checks: [{ context: STATUS_CONTEXT }] } }],
  });
});
