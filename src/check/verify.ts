import { setImmediate } from 'node:timers/promises';
import { openCheckout } from '../git/checkout.js';
import type { Result } from '../judge/result.js';
import type { VerifyOptions } from './options.js';

/** Verifies reports against the live remote of a checkout, which it leaves as it was. Throws `CheckError` if it cannot. */
export async function verify(options: VerifyOptions = {}): Promise<Result> {
  // The reader is loaded while git answers.
  const [checkout, { judgeCheckout }] = await Promise.all([
    openCheckout(options.repo ?? process.cwd(), options.log),
    setImmediate().then(() => import('./judge.js')),
  ]);
  return judgeCheckout(checkout, options);
}
