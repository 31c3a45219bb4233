import type { Checkout } from '../../git/checkout.js';
import { count, listed, quote } from '../../text/quote.js';

/** Why "everything is committed" is false, if it is. Untracked files are often nobody's work, so they do not count. */
export async function objectionToAllCommitted({ git }: Checkout): Promise<string | undefined> {
  const { files } = await git.call((client) => client.status(['--untracked-files=no', '--ignore-submodules=dirty']));
  if (files.length === 0) return undefined;
  const names = listed(files.map(({ path }) => quote(path)));
  return `The message says that nothing is uncommitted, but the checkout has changes to ${count(files.length, 'file')}: ${names}.`;
}
