import { SYSTEM_CLOCK as clock } from '../../clock.js';
import { filterAll, inBatches } from '../../collections.js';
import { explain } from '../../errors.js';
import type { Usage } from '../../forges/api/client.js';
import type { OpenPull } from '../../gate/forge.js';
import { PULLS_A_REQUEST } from '../../gate/forge.js';
import type { GateServices } from '../../gate/services.js';
import { fingerprintsOf, isGreen } from '../../gate/sweep.js';
import type { Logger } from '../../log.js';
import type { Account, Place } from './account.js';
import { type Dispatcher, slugOf, type Unit } from './dispatch.js';

/**
 * GitHub allows an installation 5,000 requests an hour, and 80 writes a minute or 500 an hour. With a write counted as
 * ten, these leave deliveries over a third of each.
 */
const REQUESTS = { atOnce: 400, perHour: 2500, forWrite: 10 };

interface Batch {
  place: Place;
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
    const places = await this.account
      .places()
      .catch((error: unknown) => this.log.warn(`The sweep failed. ${explain(error)}`));
    const [green, others, before] = [[] as Batch[], [] as Batch[], this.seen];
    this.seen = new Map();
    for (const place of places ?? []) {
      const open = (await this.ask(place, ({ forge }) => forge.openPulls())) ?? [];
      for (const pull of open) this.seen.set(nameOf(place, pull), before.get(nameOf(place, pull)) ?? { at: 0 });
      const batches = (pulls: OpenPull[]): Batch[] =>
        inBatches(pulls, PULLS_A_REQUEST).map((some) => ({ place, pulls: some }));
      green.push(...batches(open.filter(isGreen)));
      others.push(...batches(open.filter((pull) => !isGreen(pull))));
      if (open.length > 0) await this.sweepGroups(place);
    }
    const lastLook = ({ place, pulls }: Batch): number =>
      Math.min(...pulls.map((pull) => this.seen.get(nameOf(place, pull))?.at ?? 0));
    for (const batch of green) await this.look(batch);
    for (const [at, batch] of others.sort((one, other) => lastLook(one) - lastLook(other)).entries())
      if (at === 0 || clock.now() < end) await this.look(batch);
  }

  /** A queue waits for a group's status, and its event is not sent again. */
  private async sweepGroups(place: Place): Promise<void> {
    const silent = await this.ask(place, async ({ forge, publisher }) =>
      filterAll((await forge.mergeGroups?.()) ?? [], async ({ head }) =>
        [undefined, 'pending', 'error'].includes(await publisher.readStatus(head)),
      ),
    );
    for (const group of silent ?? []) await this.judge(place, { kind: 'merge-group', ...group });
  }

  private async look({ place, pulls }: Batch): Promise<void> {
    const numbers = pulls.map(({ number }) => number);
    const fingerprints = await this.ask(place, ({ forge }) => fingerprintsOf(numbers, forge));
    for (const pull of pulls) {
      // A delivery's run may have judged another state in between, which its status shows.
      const fingerprint = fingerprints && JSON.stringify([fingerprints.get(pull.number), pull.status]);
      const hasVerdict = isGreen(pull) || pull.status?.state === 'failure';
      const isSettled =
        (hasVerdict && fingerprint && fingerprint === this.seen.get(nameOf(place, pull))?.fingerprint) ||
        (await this.judge(place, { kind: 'pulls', numbers: [pull.number] }));
      this.seen.set(nameOf(place, pull), { fingerprint: isSettled ? fingerprint : undefined, at: clock.now() });
    }
  }

  /** Whether it came to a verdict. */
  private async judge(place: Place, unit: Unit): Promise<boolean> {
    const outcome = await this.dispatcher.judgeWhenFree(place, unit);
    if (outcome) await this.pace(place, outcome.usage);
    return outcome?.hasFailed === false;
  }

  private ask<T>(place: Place, question: (services: GateServices) => Promise<T>): Promise<T | undefined> {
    return this.dispatcher.attempt(place, 'The sweep could not read it.', (services) =>
      question(services).finally(() => this.pace(place, services.usage)),
    );
  }

  /** Only GitHub has installations, and limits. */
  private async pace({ installation }: Place, { reads, writes }: Usage): Promise<void> {
    if (installation === undefined) return;
    const [now, each] = [clock.now(), 3_600_000 / REQUESTS.perHour];
    const repaidAt = Math.max(now, this.repaidAt.get(installation) ?? 0) + each * (reads + writes * REQUESTS.forWrite);
    this.repaidAt.set(installation, repaidAt);
    await clock.sleep(Math.max(0, repaidAt - now - each * REQUESTS.atOnce));
  }
}

const nameOf = (place: Place, { number }: OpenPull): string => `${slugOf(place)}#${number}`;
