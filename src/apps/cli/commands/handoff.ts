import { type HandoffOptions, writeHandoff } from '../../../agent/handoff/write.js';
import { openCheckout } from '../../../git/checkout.js';
import { printAnswer } from '../answer.js';
import type { RepoOptions } from '../options.js';

export async function handoff(options: RepoOptions & HandoffOptions): Promise<void> {
  printAnswer(await writeHandoff(await openCheckout(options.repo, options.log), options));
}
