import { withBranch } from '../../check/branch.js';
import { asSubmission, judgeHere } from '../../check/verify.js';
import { loadConfig } from '../../config/load.js';
import type { LiveBranch } from '../../git/branch.js';
import { policyFor } from '../../judge/levels.js';
import type { Result } from '../../judge/result.js';
import { isError } from '../../judge/result.js';
import type { Logger } from '../../log.js';
import { renderText } from '../../render/text.js';
import { lacksOnlyProof } from '../../render/wording.js';
import { detect } from '../../report/detection/detect.js';
import { handoffMatcher } from '../../report/handoff/paths.js';
import { parseReport } from '../../report/parse.js';
import type { Submission } from '../../resolve/types.js';
import { ruleById } from '../../rules/index.js';
import { quote } from '../../text/quote.js';
import { slugOf } from '../../text/slug.js';
import { proofOf } from '../prove.js';
import { PROOF_MARK } from '../shell/unknown.js';
import type { Draft } from './posts.js';
import { branchOfPost, otherBases } from './pull-branch.js';
import { fitted } from './replies.js';

/** The proof comes last in a refusal, and must not be cut off. */
const MAX_FINDINGS_LENGTH = 5000;

/** Whatever branch it is for, and whatever is pushed first, a post is rejected for these. */
function isSurelyRejected({ reports: [report] }: Result, { follows, hasGaps }: Draft): boolean {
  const errors = report?.findings.filter(isError) ?? [];
  const isAbsent = (line?: number): boolean =>
    report?.commits.some(
      (commit) => commit.line === line && (commit.state === 'unknown' || (commit.state === 'local-only' && !follows)),
    ) ?? false;
  return errors.some(({ rule, line }) => isAbsent(line) || (!hasGaps && ruleById(rule).fixedBy === 'any-proof'));
}

/** Why the gate would reject a post, with the proof that would pass. */
export async function objectionToPost(draft: Draft, client: string, log: Logger): Promise<string | undefined> {
  const { checkout, surface, follows, repository } = draft;
  const config = await loadConfig(checkout.root, log);
  const remotes = checkout.config
    .filter(([key]) => /^remote\..+\.(?:push)?url$/.test(key))
    .map(([, url]) => slugOf(url));
  if (config.mode === 'warn' || (repository && !remotes.includes(slugOf(repository)))) return undefined;
  const needsProof = draft.body.includes(PROOF_MARK);
  // The script takes its own proof, after a push that has not happened yet.
  if (needsProof && follows) return undefined;
  const proof = needsProof ? await proofOf(checkout, {}) : undefined;
  const body = draft.body.replaceAll(PROOF_MARK, () => (!proof || proof.isRefusal ? '' : proof.text.trimEnd()));
  // The post goes out under a person's login, but it is known here that an agent wrote it.
  const { report, isOnlyEvidence } = detect(parseReport(body), surface, { login: client, type: 'User' }, [], {
    id: client,
  });
  if (!report || isOnlyEvidence) return undefined;

  const { live, isSure } = await branchOfPost({ ...draft, body });
  const isOwn = live.name === checkout.branch;
  const branch = follows && isOwn ? { ...live, tip: checkout.head } : live;
  const submission: Submission = { ...asSubmission(report, config, client), source: { kind: surface } };
  const judgeOn = (place: LiveBranch): Promise<Result> =>
    withBranch(checkout, place, { isHandoffPath: handoffMatcher(config.handoffs) }, (context) =>
      judgeHere(context, [submission], config, log),
    );
  const result = await judgeOn(branch);
  const isElsewhere = !live.base || result.reports[0]?.commits.some(({ state }) => state === 'elsewhere');
  const isUnsure = follows === 'commit' || draft.hasGaps || (!isSure && isElsewhere);
  if (result.verdict !== 'rejected' || (isUnsure && !isSurelyRejected(result, draft))) return undefined;
  if (!draft.base && !draft.hasDefaultBase && !isSurelyRejected(result, draft))
    for (const stacked of await otherBases(checkout, branch))
      if ((await judgeOn(stacked)).verdict !== 'rejected') return undefined;

  const isOthers = !isOwn && live.tip !== checkout.head && (draft.branch !== undefined || draft.mayBeForAnother);
  const { text, isRefusal } = isOthers
    ? { isRefusal: true, text: `Run \`pushproof prove\` in a checkout of ${quote(live.name, 250)}.` }
    : await proofOf(checkout, isOwn ? {} : { branch: live.name });
  const named = result.reports.map((each) => ({ ...each, source: { kind: 'stdin' as const } }));
  const findings = renderText({ ...result, reports: named, findings: [] }).replaceAll('<stdin>', 'body');
  const isSupplied = policyFor(config, submission).isProofSupplied;
  const way = follows
    ? 'Commit and push in a command of its own, then post.'
    : isRefusal
      ? `There is no proof to paste yet. ${text}`
      : isSupplied
        ? 'Correct the body, and post again.'
        : `${lacksOnlyProof(result) ? 'Put' : 'Correct the body, put'} this proof at its end, unedited, and post again:\n\n${text}`;
  return `pushproof refused this post, since the gate would reject it.\n\n${fitted(findings, MAX_FINDINGS_LENGTH)}\n${way}`;
}
