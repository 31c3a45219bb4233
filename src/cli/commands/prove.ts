import { proofBlock, prove } from '../../agent/prove.js';
import { changedFiles, openCheckout } from '../../git/checkout.js';
import { count } from '../../text/quote.js';
import type { RemoteOptions } from '../options.js';

export async function printProof(options: RemoteOptions): Promise<void> {
  const checkout = await openCheckout(options.repo);
  const [proving, changed] = await Promise.all([prove(checkout, options), changedFiles(checkout)]);
  if (proving.refusal !== undefined) {
    process.stderr.write(`${proving.refusal}\n`);
    process.exitCode = 1;
    return;
  }
  process.stdout.write(proofBlock(proving));
  if (changed.length > 0)
    process.stderr.write(`Note: this proof leaves out uncommitted changes to ${count(changed.length, 'file')}.\n`);
}
