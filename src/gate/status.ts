import { once } from '../collections.js';
import { describeError } from '../errors.js';
import type { Result } from '../judge/result.js';
import { renderMarkdown } from '../render/markdown.js';
import { blockingRules, headline } from '../render/wording.js';
import type { Status } from './forge.js';
import type { GateServices } from './services.js';

const MAX_DETAILS_LENGTH = 20_000;

export const PENDING: Status = { state: 'pending', description: 'Checking the reports against the remote' };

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
  /** Set while the last status that this run wrote is `pending`. */
  private pendingOn?: string;
  private opening: Promise<void> = Promise.resolve();
  private readonly warnOfRefusal = once(() =>
    this.services.log.warn(
      'The token may not set the commit status, so this job is the gate. Grant `statuses: write`; for forks, add the follow-up workflow with `pushproof init`.',
    ),
  );

  /** A sweep's run `isQuiet`: it writes only a changed verdict, since GitHub allows a commit 1,000 statuses. */
  constructor(
    private readonly services: GateServices,
    private readonly isQuiet = false,
  ) {}

  /** Sets `pending` before any slow work, so that a run which hangs or is killed leaves no old success. */
  async open(head: string): Promise<void> {
    this.head = head;
    if (this.isQuiet) return;
    this.opening = this.opening.then(() => this.post(head, PENDING)).catch((error: unknown) => this.warn(error));
    await this.opening;
  }

  /** Sets the final status. Returns false if a newer run's verdict was kept instead. */
  async close(result: Result): Promise<boolean> {
    const { log, publisher } = this.services;
    const { head } = this;
    await this.opening;
    if (!head) return true;
    if (result.verdict === 'error' && (await this.wasOvertaken(head))) {
      log.info('A newer run has given its verdict, which stands.');
      return false;
    }
    const status = { ...statusOf(result), details: () => renderMarkdown(result, { limit: MAX_DETAILS_LENGTH }) };
    const wasWritable = this.isWritable;
    try {
      if (this.isQuiet && (await publisher.hasStatus(head, status).catch(() => false))) return true;
      await this.post(head, status);
      // One refusal of a token that has just been accepted is a fault, not a lack of permission.
      if (wasWritable && !this.isWritable) await this.post(head, status);
    } catch (error) {
      if (result.verdict !== 'error') throw error;
      this.warn(error);
    }
    if (!this.isWritable) this.warnOfRefusal();
    return true;
  }

  /** Whether a newer run has replaced our `pending` with its verdict. A failed run cannot reread the thread to tell. */
  private async wasOvertaken(head: string): Promise<boolean> {
    if (this.pendingOn !== head) return false;
    const state = await this.services.publisher.readStatus(head).catch(() => undefined);
    return state === 'success' || state === 'failure';
  }

  private async post(head: string, status: Status): Promise<void> {
    this.pendingOn = undefined;
    this.isWritable = await this.services.publisher.setStatus(head, status);
    if (this.isWritable && status.state === 'pending') this.pendingOn = head;
  }

  private warn(error: unknown): void {
    this.services.log.warn(`The status could not be set. ${describeError(error)}`);
  }
}
