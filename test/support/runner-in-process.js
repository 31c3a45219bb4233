import { runAction } from '../../src/apps/action/run.js';

/** Runs the Action's source against a runner made of plain objects. Its clock is the project's, and no wait is real. */
export async function runInProcess({ url, project }, { event, payload, inputs, id, temp }) {
  const run = { code: 0, stdout: '', debug: [], outputs: {}, annotations: [], jobSummary: '', waited: 0 };
  const print = (text) => Object.assign(run, { stdout: `${run.stdout}${text}\n` });
  const runner = {
    event: { name: event, payload },
    repository: { owner: 'shop', repo: 'web' },
    run: { id, job: 'gate' },
    serverUrl: url,
    apiUrl: `${url}/api/v3`,
    temporaryDirectory: temp,
    log: { debug: (text) => run.debug.push(text), info: print, warn: print },
    input: (name) => inputs[name] ?? '',
    setSecret() {},
    setOutput: (name, value) => Object.assign(run.outputs, { [name]: value }),
    annotate: (annotation) => run.annotations.push(annotation),
    writeSummary: async (jobSummary) => void Object.assign(run, { jobSummary }),
    fail: (message) => Object.assign(print(message), { code: 1 }),
  };
  const sleep = async (milliseconds) => void Object.assign(run, { waited: run.waited + milliseconds });
  await runAction(runner, { now: () => project.clock * 1000 + run.waited, sleep });
  return run;
}
