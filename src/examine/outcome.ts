import type { Subject } from '../report/types.js';
import type { Diff } from '../resolve/diff.js';
import type { Place } from '../resolve/types.js';
import type { Grounds } from './grounds.js';

/**
 * What the change says to a subject. `elsewhere` is borne out by the branch, but not by the claim's own commits. A
 * `false` one has what the repository holds instead, as the end of a sentence.
 */
export type Outcome =
  | { state: 'shown'; place?: Place }
  | { state: 'unknown'; limit?: string }
  | { state: 'elsewhere' }
  | { state: 'false'; holds: string; isDoubtful?: boolean };

export type Examiner = (subject: Subject, grounds: Grounds) => Promise<Outcome>;

export const UNKNOWN: Outcome = { state: 'unknown' };

/** Looks in the claim's own commits, then in the branch. `look` gives nothing where a diff has no trace of the subject. */
export async function search(
  { own, whole, others }: Grounds,
  look: (diff: Diff) => Promise<Outcome | undefined>,
): Promise<Outcome | undefined> {
  const first = await look(await (own ?? whole)());
  if (first) return first;
  for (const read of own ? [async () => [await whole()], others] : [others]) {
    for (const diff of await read()) {
      const outcome = await look(diff);
      if (outcome?.state === 'shown' && own) return { state: 'elsewhere' };
      if (outcome) return outcome;
    }
  }
  return undefined;
}
