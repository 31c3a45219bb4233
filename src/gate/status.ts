import { explain } from '../errors.js';
import type { Status } from '../forge/forge.js';
import type { Result } from '../judge/result.js';
import { blockingRules, headline } from '../render/wording.js';
import type { Services } from './services.js';

export const blocks = ({ verdict, mode }: Result): boolean =>
  verdict === 'error' || (verdict === 'rejected' && mode !== 'warn');

function statusOf(result: Result): Status {
  if (result.verdict === 'error') return { state: 'error', description: result.error ?? headline(result) };
  if (result.verdict !== 'rejected') return { state: 'success', description: headline(result) };
  const description = `${headline(result)}: ${blockingRules(result).join(', ')}`;
  return blocks(result)
    ? { state: 'failure', description }
    : { state: 'success', description: `Warn mode. ${description}` };
}

/** The commit status of one run. */
export class RunStatus {
  /** False once the forge has refused the token. The job is then the only gate. */
  isWritable = true;
  /** The commit that this run has marked as pending. */
  head?: string;

  constructor(private readonly services: Services) {}

  /** Comes before all slow work, so that a run which hangs or is killed leaves no old success standing. */
  async open(head: string): Promise<void> {
    this.head = head;
    await this.post({ state: 'pending', description: 'Checking the reports against the remote' });
  }

  /** False where a newer run's verdict was left standing instead. */
  async close(result: Result): Promise<boolean> {
    const { forge, log } = this.services;
    if (result.verdict !== 'error') {
      await this.post(statusOf(result));
      return true;
    }
    // A failed run cannot read the thread again to see whether it was overtaken, so it goes by the status.
    if (this.head && (await forge.hasNewerVerdict(this.head).catch(() => false))) {
      log.info('A newer run has given its verdict, which stands.');
      return false;
    }
    await this.post(statusOf(result)).catch((error: unknown) =>
      log.warn(`The status could not be set. ${explain(error)}`),
    );
    return true;
  }

  private async post(status: Status): Promise<void> {
    if (!this.head || !this.isWritable) return;
    this.isWritable = await this.services.forge.setStatus(this.head, status);
    if (!this.isWritable)
      this.services.log.warn(
        'The token may not set the commit status, so this job is the gate. Grant `statuses: write`; for forks, see the relay in docs/workflows.md.',
      );
  }
}
