import { resume } from '../../../agent/handoff/resume.js';
import { openCheckout } from '../../../git/checkout.js';
import type { RemoteOptions } from '../options.js';
import { EXIT_CODES } from '../terminal.js';

export async function printResumption({ repo, ...options }: RemoteOptions): Promise<void> {
  const { text, verdict } = await resume(await openCheckout(repo, options.log), options);
  process.stdout.write(text);
  process.exitCode = EXIT_CODES[verdict];
}
