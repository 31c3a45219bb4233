import { dirname, resolve } from 'node:path';
import type { SetupName } from '../../../agent/init/clients.js';
import type { InitOptions } from '../../../agent/init/init.js';
import { init } from '../../../agent/init/init.js';
import { openCheckout } from '../../../git/checkout.js';
import type { RepoOptions } from '../options.js';

type Options = RepoOptions & Omit<InitOptions, 'agents' | 'packageRoot'> & { agent?: SetupName[] };

export async function setUp({ repo, log, agent = [], ...choices }: Options): Promise<void> {
  // The bundle is in dist/cli.
  const packageRoot = resolve(dirname(import.meta.filename), '../..');
  const { text, problems } = await init(await openCheckout(repo, log), { ...choices, agents: agent, packageRoot });
  process.stdout.write(text);
  for (const problem of problems) process.stderr.write(`pushproof: ${problem}\n`);
  process.exitCode = problems.length > 0 ? 2 : 0;
}
