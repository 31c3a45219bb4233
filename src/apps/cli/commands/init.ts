import { dirname, resolve } from 'node:path';
import type { SetupName } from '../../../agent/init/clients.js';
import { type InitOptions, init } from '../../../agent/init/init.js';
import { remove } from '../../../agent/init/remove.js';
import { openCheckout } from '../../../git/checkout.js';
import type { RepoOptions } from '../options.js';

type Options = RepoOptions & Omit<InitOptions, 'agents' | 'packageRoot'> & { agent?: SetupName[]; remove?: boolean };

export async function setUp({ repo, log, agent = [], remove: isRemoval, ...choices }: Options): Promise<void> {
  // The bundle is in dist/cli.
  const packageRoot = resolve(dirname(import.meta.filename), '../..');
  const checkout = await openCheckout(repo, log);
  const { text, problems } = isRemoval
    ? remove(checkout.root, packageRoot)
    : await init(checkout, { ...choices, agents: agent, packageRoot });
  process.stdout.write(text);
  for (const problem of problems) process.stderr.write(`pushproof: ${problem}\n`);
  process.exitCode = problems.length > 0 ? 2 : 0;
}
