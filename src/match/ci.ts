import type { Subject } from '../report/types.js';
import type { BackedClaim, ResolvedReport } from '../resolve/types.js';
import { listed, quote, short } from '../text/quote.js';
import { type ClaimContext, contradicted, type Match, SHOWN, UNCHECKED } from './types.js';

/** The commit that a result is about: the claim's own, else the one at which the report was written. */
export function testedCommit(
  { commits, backing }: BackedClaim,
  { evidence, locations, timing }: ResolvedReport,
): string | undefined {
  const citation = backing === 'own' ? commits.at(-1) : evidence.tip;
  return citation ? locations.get(citation)?.sha : timing.tipThen;
}

export async function matchCi({ text }: Subject, context: ClaimContext): Promise<Match> {
  const { report } = context;
  const { target, timing } = report;
  const cited = testedCommit(context, report);
  // A commit that was pushed under a later one had no run of its own.
  const [own, atTip] = await Promise.all(
    [cited, timing.tipThen].map((sha) => (sha ? target.pull?.checks(sha) : undefined)),
  );
  const [sha, all] = own?.length === 0 && atTip?.length ? [timing.tipThen, atTip] : [cited, own];
  if (!sha || !all) return UNCHECKED;
  const checks = text
    ? all.filter(({ name }) =>
        name
          .toLowerCase()
          .split(/ \/ | \(/)
          .includes(text.toLowerCase()),
      )
    : all;
  const isLater = (at: number | undefined): boolean =>
    at !== undefined && timing.writtenAt !== undefined && at > timing.writtenAt;
  const names = (some: typeof checks): string => listed(some.map(({ name }) => quote(name)));
  const failed = checks.filter(({ state, endedAt }) => state === 'failed' && !isLater(endedAt));
  if (failed.length > 0) return contradicted(`${names(failed)} failed on \`${short(sha)}\``);
  const open = checks.filter(({ state }) => state === 'running' || state === 'failed');
  if (open.length > 0) return contradicted(`${names(open)} had not ended on \`${short(sha)}\``, 'doubtful');
  if (checks.some(({ state }) => state === 'passed')) return SHOWN;
  return text ? UNCHECKED : contradicted(`no check had passed on \`${short(sha)}\``, 'doubtful');
}
