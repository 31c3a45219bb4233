import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runNode } from './project.js';

/** Starts the built Action as GitHub's runner does. */
export async function runBundle(github, { event, payload, inputs, id, temp, env, nodeArgs = [], onSpawn }) {
  const files = { GITHUB_EVENT_PATH: JSON.stringify(payload), GITHUB_OUTPUT: '', GITHUB_STEP_SUMMARY: '' };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(temp, name), content);
  const variables = {
    ...github.project.env,
    ...github.environment,
    ...Object.fromEntries(Object.keys(files).map((name) => [name, join(temp, name)])),
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    GITHUB_EVENT_NAME: event,
    GITHUB_REPOSITORY: 'shop/web',
    GITHUB_JOB: 'gate',
    GITHUB_RUN_ID: String(id),
    RUNNER_TEMP: temp,
    ...env,
  };
  const run = await runNode([...nodeArgs, join(ROOT, 'dist/action.cjs')], { cwd: temp, env: variables, onSpawn });
  const written = readFileSync(variables.GITHUB_OUTPUT, 'utf8').matchAll(/^([\w-]+)<<.*\n(.*)$/gm);
  return {
    ...run,
    outputs: Object.fromEntries([...written].map(([, name, value]) => [name, value])),
    jobSummary: readFileSync(variables.GITHUB_STEP_SUMMARY, 'utf8'),
  };
}
