import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { run } from '../../src/apps/cli/run.js';

let previous = Promise.resolve();

/** Runs the CLI's source in this process, which is several times faster than starting Node. Calls take turns. */
export function runCli(args, options) {
  previous = previous.then(() => runAlone(args, options));
  return previous;
}

async function runAlone(args, { cwd, env, input = '' }) {
  const output = { stdout: '', stderr: '' };
  const [directory, variables] = [process.cwd(), { ...process.env }];
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
    ...Object.keys(output).map((name) =>
      vi
        .spyOn(process[name], 'write')
        .mockImplementation((text) => Object.assign(output, { [name]: output[name] + text })),
    ),
  ];
  const setEnvironment = (values) => {
    for (const name of Object.keys(process.env)) delete process.env[name];
    Object.assign(process.env, values);
  };
  process.chdir(cwd);
  setEnvironment(env);
  try {
    await run(args);
    return { ...output, code: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    process.chdir(directory);
    setEnvironment(variables);
    for (const spy of spies) spy.mockRestore();
  }
}
