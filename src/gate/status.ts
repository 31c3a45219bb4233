import { once } from '../collections.js';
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
  /** False where the forge refused the token's last try. The job is then the only gate. */
  isWritable = true;
  /** The commit that this run has marked as pending. */
  head?: string;
  private opening: Promise<void> = Promise.resolve();
  private readonly warnOfRefusal = once(() =>
    this.services.log.warn(
      'The token may not set the commit status, so this job is the gate. Grant `statuses: write`; for forks, see the relay in docs/workflows.md.',
    ),
  );

  constructor(private readonly services: Services) {}

  /** Waits for no slow work, so that a run which hangs or is killed leaves no old success standing. */
  async open(head: string): Promise<void> {
    this.head = head;
    const pending = { state: 'pending', description: 'Checking the reports against the remote' } as const;
    this.opening = this.opening.then(() => this.post(head, pending)).catch((error: unknown) => this.warn(error));
    await this.opening;
  }

  /** False where a newer run's verdict was left standing instead. */
  async close(result: Result): Promise<boolean> {
    const { forge, log } = this.services;
    const { head } = this;
    await this.opening;
    if (!head) return true;
    // A failed run cannot read the thread again to see whether it was overtaken, so it goes by the status.
    if (result.verdict === 'error' && (await forge.hasNewerVerdict(head).catch(() => false))) {
      log.info('A newer run has given its verdict, which stands.');
      return false;
    }
    const wasWritable = this.isWritable;
    try {
      await this.post(head, statusOf(result));
      // One refusal of a token that has just been accepted is a fault, not a lack of permission.
      if (wasWritable && !this.isWritable) await this.post(head, statusOf(result));
    } catch (error) {
      if (result.verdict !== 'error') throw error;
      this.warn(error);
    }
    if (!this.isWritable) this.warnOfRefusal();
    return true;
  }

  private async post(head: string, status: Status): Promise<void> {
    this.isWritable = await this.services.forge.setStatus(head, status);
  }

  private warn(error: unknown): void {
    this.services.log.warn(`The status could not be set. ${explain(error)}`);
  }
}
