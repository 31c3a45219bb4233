import { mapAll } from '../collections.js';
import type { Citation, Report } from '../report/types.js';
import { ownCommits } from './branch.js';
import { digitsOf, isCitedAsCommit, isPossibleCommit } from './locate.js';
import type { Context, Location } from './types.js';

/** Keeps the tokens of one report that are citations, each with its state. The repository settles the doubtful ones. */
export async function locateCitations(
  report: Report,
  located: ReadonlyMap<string, Location>,
  context: Context,
): Promise<Map<Citation, Location>> {
  const locations = new Map<Citation, Location>();
  const unserved = await fromUnservedLogs(report, located, context);
  const shown = new Set(report.citations.flatMap((each) => located.get(digitsOf(each))?.sha ?? []));
  for (const citation of report.citations) {
    const digits = digitsOf(citation);
    let location = located.get(digits);
    if (!location) continue;
    if (location.state === 'ambiguous') {
      const [sha, other] = location.candidates.filter((each) => shown.has(each));
      const longer =
        sha && !other
          ? report.citations.map((each) => located.get(digitsOf(each))).find((each) => each?.sha === sha)
          : undefined;
      location = longer ?? location;
    } else if (location.state === 'unknown' || location.state === 'unserved') {
      location = unserved.get(digits.slice(0, 7)) ?? location;
    }
    const isFound =
      location.state !== 'unknown' &&
      location.state !== 'ambiguous' &&
      (location.state !== 'local-only' || citation.certainty !== 'unlikely');
    if (isFound || isCitedAsCommit(citation, context.target) || isPossibleCommit(citation, context.target))
      locations.set(citation, location);
  }
  return locations;
}

/** Locates the commits of a pasted log whose tip the remote has discarded, by their subjects. */
async function fromUnservedLogs(
  report: Report,
  located: ReadonlyMap<string, Location>,
  context: Context,
): Promise<Map<string, Location>> {
  const locations = new Map<string, Location>();
  for (const log of report.evidence) {
    if (log.kind !== 'log' || !log.entries.some(({ commit }) => located.get(digitsOf(commit))?.state === 'unserved'))
      continue;
    const own = await mapAll([...(await ownCommits(context))], (sha) => context.repository.commit(sha));
    for (const { commit, text } of log.entries) {
      const now = own.find(({ subject }) => subject !== '' && text.includes(subject))?.sha;
      locations.set(digitsOf(commit).slice(0, 7), now ? { state: 'rewritten', now } : { state: 'unserved' });
    }
  }
  return locations;
}
