import { defined } from '../collections.js';
import type { Citation } from '../report/types.js';
import { GRACE_MS, isExact, type Timeline } from './timeline.js';
import { type Context, onBranch, type ResolvedReport, type Timing, type Written } from './types.js';

interface TimingContext extends Context, Pick<ResolvedReport, 'locations' | 'evidence'> {
  claimed: readonly Citation[];
}

/** Places a report in the branch's past, and says which commits its evidence had not seen. */
export async function timeReport(written: Written, report: TimingContext): Promise<Timing> {
  const { head, timeline } = report.target;
  if (written.kind === 'committed') return timeHandoff(written.commit, report);
  if (written.kind === 'posted' && timeline) return timePost(written, timeline, report);
  return {
    tipThen: head,
    writtenAt: written.kind === 'posted' ? written.to : undefined,
    isCertain: written.kind === 'now',
    unseen: await unseenBy(defined([shownTip(report)]), head, report),
  };
}

/** The hash that the evidence shows, if that commit is or was on the branch. Any other is for other rules. */
function shownTip({ evidence, locations }: TimingContext): string | undefined {
  const location = evidence.tip && locations.get(evidence.tip);
  return onBranch(location) || location?.state === 'dropped' ? location?.sha : undefined;
}

async function unseenBy(
  shown: readonly string[],
  tip: string | undefined,
  { repository }: Context,
): Promise<string[] | undefined> {
  return shown.length === 0 || !tip || shown.includes(tip) ? undefined : repository.between(shown, tip);
}

async function timePost(
  { from, to }: { from: number; to: number },
  timeline: Timeline,
  report: TimingContext,
): Promise<Timing> {
  const { repository, locations, claimed } = report;
  const served = async (sha: string | undefined): Promise<string | undefined> =>
    sha && (await repository.commit(sha))?.sha;
  const shown = shownTip(report);
  const cited = claimed.map((citation) => locations.get(citation)).filter((each) => each?.state !== 'elsewhere');
  let late: Timing['late'];
  for (const sha of new Set(defined([shown, ...cited.map((location) => location?.sha)]))) {
    const pushedAt = (await timeline.arrivalOf(sha, repository))?.from;
    if (pushedAt !== undefined && pushedAt > (late?.pushedAt ?? to)) late = { sha, pushedAt };
  }
  const tips = [
    ...timeline.during(from - GRACE_MS, to),
    ...(late ? timeline.during(late.pushedAt, late.pushedAt) : []),
  ];
  const then = timeline.at(late?.pushedAt ?? from);
  const tipThen = await served(then?.sha);
  const timing: Timing = {
    tipThen,
    tipPushedAt: then && isExact(then) ? then.by : undefined,
    writtenAt: to,
    isCertain: then !== undefined && then.by <= (late?.pushedAt ?? from),
    late,
  };
  if (!shown || tips.some(({ sha, isCertain }) => sha === shown && isCertain)) return timing;
  const held = tips.findIndex(({ sha }) => sha === shown);
  // The log has a gap after this tip, so the next push may or may not have come first.
  if (held !== -1)
    return { ...timing, isCertain: false, unseen: await unseenBy([shown], await served(tips[held + 1]?.sha), report) };
  const arrival = await timeline.arrivalOf(shown, repository);
  const mayHaveBeenTip = arrival !== undefined && !isExact(arrival) && arrival.by >= from - GRACE_MS;
  const unseen = await unseenBy([shown], mayHaveBeenTip ? arrival.sha : tipThen, report);
  return { ...timing, isCertain: !mayHaveBeenTip, unseen: unseen ?? [] };
}

/** Dates a handoff by ancestry alone, since it cannot cite its own commit and a rewrite moves both. */
async function timeHandoff(writer: string, report: TimingContext): Promise<Timing> {
  const { evidence, locations, repository, target } = report;
  const location = evidence.tip && locations.get(evidence.tip);
  const logged = evidence.logs
    .flatMap((log) => log.entries)
    .flatMap(({ commit }) => onBranch(locations.get(commit)) ?? []);
  const tip = onBranch(location) ?? (location?.state === 'dropped' ? logged[0] : undefined);
  // A rebase can move the tip's change below other commits that the log shows.
  const shown = tip ? [tip, ...(location?.state === 'rewritten' ? logged : [])] : [];
  const unseen = (await unseenBy(shown, writer, report))?.filter((sha) => sha !== writer);
  const arrival = await target.timeline?.arrivalOf(writer, repository);
  return {
    tipThen: writer,
    writtenAt: arrival && Number.isFinite(arrival.by) ? arrival.by : undefined,
    isCertain: true,
    unseen: unseen?.length ? unseen : undefined,
  };
}
