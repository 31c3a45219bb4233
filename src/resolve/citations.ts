import type { Commit } from '../git/objects.js';
import type { Citation, Report } from '../report/types.js';
import { digitsOf, isForeign } from './locate.js';
import type { Location, Target } from './types.js';

/** Keeps the tokens of one report that are citations, each with its state. The repository settles the doubtful ones. */
export function locateCitations(
  report: Report,
  located: ReadonlyMap<string, Location>,
  target: Target,
  own: readonly Commit[],
): Map<Citation, Location> {
  const locations = new Map<Citation, Location>();
  const unserved = fromUnservedLogs(report, located, own);
  const shown = new Set(report.citations.flatMap((each) => located.get(digitsOf(each))?.sha ?? []));
  for (const citation of report.citations) {
    const digits = digitsOf(citation);
    let location = located.get(digits) ?? { state: 'unknown' };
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
    if (isFound || (citation.certainty === 'sure' && !isForeign(citation, target))) locations.set(citation, location);
  }
  return locations;
}

/** Once the remote has discarded an old tip, a log taken at that tip is the only record of the commits below it. */
function fromUnservedLogs(
  report: Report,
  located: ReadonlyMap<string, Location>,
  own: readonly Commit[],
): Map<string, Location> {
  const locations = new Map<string, Location>();
  for (const log of report.evidence) {
    if (log.kind !== 'log' || !log.entries.some(({ commit }) => located.get(digitsOf(commit))?.state === 'unserved'))
      continue;
    for (const { commit, text } of log.entries) {
      const now = own.find(({ subject }) => subject !== '' && text.includes(subject))?.sha;
      locations.set(digitsOf(commit).slice(0, 7), now ? { state: 'rewritten', now } : { state: 'unserved' });
    }
  }
  return locations;
}
