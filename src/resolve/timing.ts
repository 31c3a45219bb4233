import type { History } from '../git/history.js';
import type { Citation } from '../report/types.js';
import { GRACE_MS, isExact, type Timeline } from './timeline.js';
import { type Location, type Moment, onBranch, type Target, type Testimony, type Timing } from './types.js';

export const STALE_BASE_COMMITS = 50;

interface Scene {
  target: Target;
  history: History;
  locations: ReadonlyMap<Citation, Location>;
  testimony: Testimony;
  claimed: readonly Citation[];
}

/** Places a report in the branch's past, and says which commits its evidence had not seen. */
export function timeReport(moment: Moment, scene: Scene): Timing {
  const { head, timeline } = scene.target;
  if (moment.kind === 'committed') return timeHandoff(moment.commit, scene);
  if (moment.kind === 'posted' && timeline) return timePost(moment, timeline, scene);
  const writtenAt = moment.kind === 'posted' ? moment.to : undefined;
  return {
    tipThen: head,
    writtenAt,
    isCertain: moment.kind === 'now',
    stale: staleness([shownTip(scene) ?? []].flat(), head, scene),
  };
}

/** The hash that the evidence shows, if that commit is or was on the branch. Any other is for other rules. */
function shownTip({ testimony, locations }: Scene): string | undefined {
  const location = testimony.tip && locations.get(testimony.tip);
  return onBranch(location) || location?.state === 'dropped' ? location?.sha : undefined;
}

function staleness(
  shown: readonly string[],
  tip: string | undefined,
  { history, target }: Scene,
  except?: string,
): Timing['stale'] {
  if (shown.length === 0 || !tip || shown.includes(tip)) return undefined;
  const lacking = history.between(shown, tip).filter((sha) => sha !== except);
  const isInBase = (sha: string): boolean => target.base !== undefined && history.reaches(target.base.sha, sha);
  const isBaseMerge = (sha: string): boolean => history.parentsOf(sha).slice(1).some(isInBase);
  return { lacking, fromBase: new Set(lacking.filter((sha) => isInBase(sha) || isBaseMerge(sha))) };
}

function timePost({ from, to }: { from: number; to: number }, timeline: Timeline, scene: Scene): Timing {
  const { history, locations, claimed } = scene;
  const shown = shownTip(scene);
  const shas = new Set([shown, ...claimed.map((citation) => locations.get(citation)?.sha)]);
  let late: Timing['late'];
  for (const sha of shas) {
    const pushedAt = sha && history.has(sha) ? timeline.arrivalOf(sha, history)?.from : undefined;
    if (sha && pushedAt !== undefined && pushedAt > (late?.pushedAt ?? to)) late = { sha, pushedAt };
  }
  const tenures = [
    ...timeline.during(from - GRACE_MS, to),
    ...(late ? timeline.during(late.pushedAt, late.pushedAt) : []),
  ];
  const then = timeline.at(late?.pushedAt ?? from);
  const tipThen = then && history.has(then.sha) ? then.sha : undefined;
  const timing: Timing = {
    tipThen,
    tipPushedAt: then && isExact(then) ? then.by : undefined,
    writtenAt: to,
    isCertain: then !== undefined && then.by <= (late?.pushedAt ?? from),
    late,
  };
  const held = tenures.filter(({ sha }) => sha === shown);
  if (!shown || held.some(({ isCertain }) => isCertain)) return timing;
  if (held.length > 0) {
    // The log has a gap after this tip, so the next push may or may not have come first.
    const next = tenures[tenures.indexOf(held[0] as (typeof tenures)[number]) + 1];
    return {
      ...timing,
      isCertain: false,
      stale: next && history.has(next.sha) ? staleness([shown], next.sha, scene) : undefined,
    };
  }
  const arrival = timeline.arrivalOf(shown, history);
  const mayHaveBeenTip = arrival !== undefined && !isExact(arrival) && arrival.by >= from - GRACE_MS;
  const stale = staleness([shown], mayHaveBeenTip ? arrival.sha : tipThen, scene) ?? {
    lacking: [],
    fromBase: new Set<string>(),
  };
  return { ...timing, isCertain: !mayHaveBeenTip, stale };
}

/** A handoff cannot cite the commit that writes it, and a rewrite moves both, so it is timed by ancestry alone. */
function timeHandoff(writer: string, scene: Scene): Timing {
  const { testimony, locations, history, target } = scene;
  const location = testimony.tip && locations.get(testimony.tip);
  const logged = testimony.logs
    .flatMap((log) => log.entries)
    .flatMap(({ commit }) => onBranch(locations.get(commit)) ?? []);
  const tip = onBranch(location) ?? (location?.state === 'dropped' ? logged.find(Boolean) : undefined);
  // A rebase can move the tip's change below other commits that the log shows.
  const stale = tip
    ? staleness(location?.state === 'rewritten' ? [tip, ...logged] : [tip], writer, scene, writer)
    : undefined;
  const arrival = target.timeline?.arrivalOf(writer, history);
  return {
    tipThen: writer,
    writtenAt: arrival && Number.isFinite(arrival.by) ? arrival.by : undefined,
    isCertain: true,
    stale: stale?.lacking.length ? stale : undefined,
  };
}
