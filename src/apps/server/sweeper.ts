import { SYSTEM_CLOCK as clock } from '../../clock.js';
import { filterAll, inBatches } from '../../collections.js';
import { describeError } from '../../errors.js';
import type { Usage } from '../../forges/api/client.js';
import { type OpenPull, PULLS_A_REQUEST } from '../../gate/forge.js';
import type { GateServices } from '../../gate/services.js';
import { fingerprintsOf, isGreen } from '../../gate/sweep.js';
import type { Logger } from '../../log.js';
import type { Account, RepoRef } from './account.js';
import { type Dispatcher, type GateTask, slugOf } from './dispatch.js';

/**
 * GitHub allows an installation 5,000 requests an hour, and 80 writes a minute or 500 an hour. With a write counted as
 * ten, these leave deliveries over a third of each.
 */
const REQUESTS = { atOnce: 400, perHour: 2500, forWrite: 10 };

interface Batch {
  repoRef: RepoRef;
  pulls: OpenPull[];
}

/** Finds what no delivery told of, by comparing each open pull request with how it was at the last sweep. */
export class Sweeper {
  private seen = new Map<string, { fingerprint?: string; at: number }>();
  /** For each installation, when all that the sweeps have spent will have been earned back. */
  private readonly repaidAt = new Map<number, number>();

  constructor(
    private readonly account: Account,
    private readonly dispatcher: Dispatcher,
    private readonly log: Logger,
  ) {}

  async keepSweeping(milliseconds: number): Promise<never> {
    for (; ; await clock.sleep(milliseconds)) await this.sweep(milliseconds);
  }

  /** Looks at every green pull request, and at as many others as the time allows, those that have waited longest first. */
  async sweep(milliseconds: number): Promise<void> {
    const end = clock.now() + milliseconds;
    const repoRefs = await this.account
      .repoRefs()
      .catch((error: unknown) => this.log.warn(`The sweep failed. ${describeError(error)}`));
    const [green, others, before] = [[] as Batch[], [] as Batch[], this.seen];
    this.seen = new Map();
    for (const repoRef of repoRefs ?? []) {
      const open = (await this.ask(repoRef, ({ forge }) => forge.openPulls())) ?? [];
      for (const pull of open) this.seen.set(nameOf(repoRef, pull), before.get(nameOf(repoRef, pull)) ?? { at: 0 });
      const batches = (pulls: OpenPull[]): Batch[] =>
        inBatches(pulls, PULLS_A_REQUEST).map((some) => ({ repoRef, pulls: some }));
      green.push(...batches(open.filter(isGreen)));
      others.push(...batches(open.filter((pull) => !isGreen(pull))));
      if (open.length > 0) await this.sweepGroups(repoRef);
    }
    const lastLook = ({ repoRef, pulls }: Batch): number =>
      Math.min(...pulls.map((pull) => this.seen.get(nameOf(repoRef, pull))?.at ?? 0));
    for (const batch of green) await this.look(batch);
    for (const [at, batch] of others.sort((one, other) => lastLook(one) - lastLook(other)).entries())
      if (at === 0 || clock.now() < end) await this.look(batch);
  }

  /** Judges the merge groups that have no verdict, since their event is not sent again. */
  private async sweepGroups(repoRef: RepoRef): Promise<void> {
    const silent = await this.ask(repoRef, async ({ forge, publisher }) =>
      filterAll((await forge.mergeGroups?.()) ?? [], async ({ head }) =>
        [undefined, 'pending', 'error'].includes(await publisher.readStatus(head)),
      ),
    );
    for (const group of silent ?? []) await this.judge(repoRef, { kind: 'merge-group', ...group });
  }

  private async look({ repoRef, pulls }: Batch): Promise<void> {
    const numbers = pulls.map(({ number }) => number);
    const fingerprints = await this.ask(repoRef, ({ forge }) => fingerprintsOf(numbers, forge));
    for (const pull of pulls) {
      // A delivery's run may have judged another state in between, which its status shows.
      const fingerprint = fingerprints && JSON.stringify([fingerprints.get(pull.number), pull.status]);
      const hasVerdict = isGreen(pull) || pull.status?.state === 'failure';
      const isSettled =
        (hasVerdict && fingerprint && fingerprint === this.seen.get(nameOf(repoRef, pull))?.fingerprint) ||
        (await this.judge(repoRef, { kind: 'pulls', numbers: [pull.number] }));
      this.seen.set(nameOf(repoRef, pull), { fingerprint: isSettled ? fingerprint : undefined, at: clock.now() });
    }
  }

  /** Judges, and returns whether that gave a verdict. */
  private async judge(repoRef: RepoRef, gateTask: GateTask): Promise<boolean> {
    const outcome = await this.dispatcher.judgeWhenFree(repoRef, gateTask);
    if (outcome) await this.pace(repoRef, outcome.usage);
    return outcome?.hasFailed === false;
  }

  private ask<T>(repoRef: RepoRef, question: (services: GateServices) => Promise<T>): Promise<T | undefined> {
    return this.dispatcher.attempt(repoRef, 'The sweep could not read it.', (services) =>
      question(services).finally(() => this.pace(repoRef, services.usage)),
    );
  }

  /** Sleeps to keep the sweeps within an installation's rate limit. Only GitHub has one. */
  private async pace({ installation }: RepoRef, { reads, writes }: Usage): Promise<void> {
    if (installation === undefined) return;
    const [now, each] = [clock.now(), 3_600_000 / REQUESTS.perHour];
    const repaidAt = Math.max(now, this.repaidAt.get(installation) ?? 0) + each * (reads + writes * REQUESTS.forWrite);
    this.repaidAt.set(installation, repaidAt);
    await clock.sleep(Math.max(0, repaidAt - now - each * REQUESTS.atOnce));
  }
}

const nameOf = (repoRef: RepoRef, { number }: OpenPull): string => `${slugOf(repoRef)}#${number}`;
