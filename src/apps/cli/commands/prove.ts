import { proofOf } from '../../../agent/prove.js';
import { changedFiles, openCheckout } from '../../../git/checkout.js';
import { count } from '../../../text/quote.js';
import { printAnswer } from '../answer.js';
import type { RemoteOptions } from '../options.js';

export async function prove(options: RemoteOptions): Promise<void> {
  const checkout = await openCheckout(options.repo, options.log);
  const [answer, changed] = await Promise.all([proofOf(checkout, options), changedFiles(checkout)]);
  printAnswer(answer);
  if (!answer.isRefusal && changed.length > 0)
    process.stderr.write(`Note: this proof leaves out uncommitted changes to ${count(changed.length, 'file')}.\n`);
}
