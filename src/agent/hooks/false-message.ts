import { withBranch } from '../../check/branch.js';
import { asSubmission, judgeHere } from '../../check/judge.js';
import { mapAll, unique } from '../../collections.js';
import { type Config, withProof } from '../../config/config.js';
import { askRemote, type LiveBranch } from '../../git/branch.js';
import type { Checkout } from '../../git/checkout.js';
import { listRefs } from '../../git/refs.js';
import type { ReportResult, Result } from '../../judge/result.js';
import { renderText } from '../../render/text.js';
import { handoffMatcher } from '../../report/handoff/paths.js';
import { placesIn } from '../../report/places.js';
import { isAbout } from '../../report/topics.js';
import { type Claim, needsProof, type Report } from '../../report/types.js';
import { excerpt, listed, quote, short } from '../../text/quote.js';
import { untrueOfCheckout } from './checkout-claims.js';

/** A message is either false or true. Neither is set where it could not be checked. */
export interface JudgedMessage {
  objection?: string;
  /** What a true message says was done, with its hashes, on one line. */
  summary?: string;
}

const MAX_SUMMARY_LENGTH = 160;

function summaryOf(parsed: Report, { claims }: ReportResult): string {
  const told = parsed.claims.filter((claim) => needsProof(claim) && claim.kind !== 'absence');
  const text = excerpt(
    told.map((claim) => excerpt(claim.text, MAX_SUMMARY_LENGTH).replace(/[.\s]+$/, '')).join('; '),
    MAX_SUMMARY_LENGTH,
  );
  const hashes = unique(claims.flatMap(({ commits }) => commits.map(short))).filter((hash) => !text.includes(hash));
  return hashes.length > 0 ? `${text} (${listed(hashes, 5)})` : text;
}

const MAX_OTHER_BRANCHES = 3;

/** Whether a claim is only about the checkout. Claims of absence or of a push are held against the remote. */
const isOfCheckout = (claim: Claim | undefined): boolean =>
  claim !== undefined &&
  claim.kind !== 'absence' &&
  !claim.flags.has('pushed') &&
  (claim.flags.has('local') || !isAbout(claim.text, 'remote'));

/** The other branches that a message may truly be about: those that it names, and any at all from the default branch. */
async function otherBranches(
  checkout: Checkout,
  live: LiveBranch,
  parsed: Report,
  { findings }: ReportResult,
): Promise<LiveBranch[]> {
  const { tips } = await listRefs(checkout.git, live.remote.address, ['refs/heads/*']);
  const [said, found] = [placesIn(parsed.lines).words, findings.map(({ message }) => message).join()];
  const names = [...tips.keys()]
    .map((ref) => ref.slice('refs/heads/'.length))
    .filter((name) => name !== live.name && found.includes(quote(name)) && (said.includes(name) || !live.base));
  return mapAll(names.slice(0, MAX_OTHER_BRANCHES), (branch) => askRemote(checkout, { branch }));
}

/** Asks the remote about claims that work is committed, pushed or missing. */
export async function judgeOnRemote(parsed: Report, checkout: Checkout, loaded: Config): Promise<JudgedMessage> {
  const live = await askRemote(checkout);
  const config: Config = { ...withProof(loaded, 'supplied'), 'hash-per-claim': false };
  const judgeOn = (branch: LiveBranch): Promise<Result> =>
    withBranch(checkout, branch, { isHandoffPath: handoffMatcher(config.handoffs) }, (context) =>
      judgeHere(context, [asSubmission(parsed, config)], config, checkout.git.log),
    );
  const result = await judgeOn(live);
  const [report] = result.reports;
  if (!report || report.verdict === 'no-claims') return {};

  // A claim is false only if it holds nowhere that it could mean.
  let open = [...report.claims.entries()].filter(([, { verdict }]) => verdict === 'rejected');
  const excuse = async (branch: LiveBranch, mayMean: (at: number) => boolean): Promise<void> => {
    const there = open.some(([at]) => mayMean(at)) ? (await judgeOn(branch)).reports[0]?.claims : undefined;
    open = open.filter(([at]) => !(mayMean(at) && there?.[at]?.verdict === 'verified'));
  };
  if (live.tip !== checkout.head && !parsed.evidence.some(({ kind }) => kind === 'proof'))
    await excuse({ ...live, tip: checkout.head }, (at) => isOfCheckout(parsed.claims[at]));
  // A hash may be data in work that is not committed yet, such as the version of a pinned Action.
  const uncommitted = open.length > 0 ? await checkout.git.attempt(['diff-index', '--patch', 'HEAD', '--']) : undefined;
  open = open.filter(
    ([at, { commits }]) =>
      !(isOfCheckout(parsed.claims[at]) && commits.length > 0 && commits.every((each) => uncommitted?.includes(each))),
  );
  if (open.length > 0 && report.commits.some(({ state }) => state === 'elsewhere'))
    for (const branch of await otherBranches(checkout, live, parsed, report)) await excuse(branch, () => true);
  if (open.length > 0) return { objection: renderText(result).replaceAll('<stdin>', 'message') };

  const untrue = await untrueOfCheckout(parsed, report, checkout, live);
  if (untrue) return { objection: untrue };
  const isFlawed = report.verdict === 'verified' && report.claims.some(({ support }) => support === 'contradicted');
  return isFlawed ? {} : { summary: summaryOf(parsed, report) };
}
