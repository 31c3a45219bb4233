import { withBranch } from '../../check/branch.js';
import { asSubmission, judgeHere } from '../../check/verify.js';
import { once } from '../../collections.js';
import { loadConfig } from '../../config/load.js';
import { askRemote } from '../../git/branch.js';
import { openCheckout } from '../../git/checkout.js';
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
import { slugOf } from '../../text/slug.js';
import { proofOf } from '../prove.js';
import type { Draft } from './posts.js';
import { fitted } from './replies.js';
import { PROOF_MARK } from './shell-texts.js';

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
  const { surface, follows, repository } = draft;
  const checkout = await openCheckout(draft.directory, log);
  const config = await loadConfig(checkout.root, log);
  const remotes = checkout.config
    .filter(([key]) => /^remote\..+\.(?:push)?url$/.test(key))
    .map(([, url]) => slugOf(url));
  if (config.mode === 'warn' || (repository && !remotes.includes(slugOf(repository)))) return undefined;
  const proof = once(() => proofOf(checkout, { branch: draft.branch }));
  const needsProof = draft.body.includes(PROOF_MARK);
  // The script takes its own proof, after a push that has not happened yet.
  if (needsProof && follows) return undefined;
  const body = needsProof
    ? draft.body.replaceAll(PROOF_MARK, (await proof()).isRefusal ? '' : (await proof()).text.trimEnd())
    : draft.body;
  // The post goes out under a person's login, but it is known here that an agent wrote it.
  const { report, isOnlyEvidence } = detect(parseReport(body), surface, { login: client, type: 'User' }, [], {
    id: client,
  });
  if (!report || isOnlyEvidence) return undefined;

  const live = await askRemote(checkout, draft);
  const branch = follows && live.name === checkout.branch ? { ...live, tip: checkout.head } : live;
  const submission: Submission = { ...asSubmission(report, config, client), source: { kind: surface } };
  const result = await withBranch(checkout, branch, { isHandoffPath: handoffMatcher(config.handoffs) }, (context) =>
    judgeHere(context, [submission], config, log),
  );
  const isElsewhere = !live.base || result.reports[0]?.commits.some(({ state }) => state === 'elsewhere');
  const isUnsure = follows === 'commit' || draft.hasGaps || (draft.mayBeForAnother && isElsewhere);
  if (result.verdict !== 'rejected' || (isUnsure && !isSurelyRejected(result, draft))) return undefined;

  const { text, isRefusal } = await proof();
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
