import { withBranch } from '../../check/branch.js';
import { loadConfig } from '../../check/config.js';
import { asSubmission, judgeHere } from '../../check/judge.js';
import type { LiveBranch } from '../../git/branch.js';
import type { Submission } from '../../history/types.js';
import { configFor, hasPathOverrides, modeFor } from '../../judge/levels.js';
import { isError, type Result } from '../../judge/result.js';
import type { Logger } from '../../log.js';
import { renderText } from '../../render/text.js';
import { lacksOnlyProof } from '../../render/wording.js';
import { detect } from '../../report/detection/detect.js';
import { handoffMatcher } from '../../report/handoff/paths.js';
import { parseReport } from '../../report/parse.js';
import { ruleById } from '../../rules/index.js';
import { quote } from '../../text/quote.js';
import { slugOf } from '../../text/slug.js';
import { proofOf } from '../prove.js';
import { PROOF_MARK } from '../shell/unknown.js';
import type { Draft } from './posts.js';
import { branchOfPost, otherBases } from './pull-branch.js';
import { fitted, type Reply } from './replies.js';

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

/** What a description leaves out. It stops nothing. */
function adviceOn({ findings }: Result): Reply | undefined {
  const quiet = findings.filter(({ rule }) => ruleById(rule).listsOmissions).map(({ message }) => `- ${message}`);
  const opening = 'pushproof: the description does not mention these changes, and the reviewer will be shown them.';
  return quiet.length > 0
    ? {
        action: 'advise',
        text: [opening, ...quiet, 'Add them to the description, or take them out of the branch.'].join('\n'),
      }
    : undefined;
}

/** Refuses a post that the gate would reject, with the proof that would pass. */
export async function replyToPost(draft: Draft, client: string, log: Logger): Promise<Reply | undefined> {
  const { checkout, surface, follows, repository } = draft;
  const config = await loadConfig(checkout.root, log);
  const remotes = checkout.config
    .filter(([key]) => /^remote\..+\.(?:push)?url$/.test(key))
    .map(([, url]) => slugOf(url));
  if (
    (modeFor(config, { agent: client }) === 'warn' && !hasPathOverrides(config)) ||
    (repository && !remotes.includes(slugOf(repository)))
  )
    return undefined;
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
    withBranch(checkout, place, { isHandoffPath: handoffMatcher(config.handoffs) }, async (context) => {
      const inForce = await configFor(context, config);
      return { ...(await judgeHere(context, [submission], inForce, log)), mode: modeFor(inForce, submission) };
    });
  const result = await judgeOn(branch);
  if (result.mode === 'warn') return undefined;
  const isElsewhere = !live.base || result.reports[0]?.commits.some(({ state }) => state === 'elsewhere');
  const isUnsure = follows === 'commit' || draft.hasGaps || (!isSure && isElsewhere);
  // A comment that is already on the pull request may mention what an edited description does not.
  const standing = result.findings.filter(
    (finding) => isError(finding) && (draft.isNew || !ruleById(finding.rule).listsOmissions),
  );
  if (standing.length === 0 && result.reports[0]?.verdict !== 'rejected')
    return isUnsure ? undefined : adviceOn(result);
  if (isUnsure && !isSurelyRejected(result, draft)) return undefined;
  if (!draft.base && !draft.hasDefaultBase && !isSurelyRejected(result, draft))
    for (const stacked of await otherBases(checkout, branch))
      if ((await judgeOn(stacked)).verdict !== 'rejected') return undefined;

  const isOthers = !isOwn && live.tip !== checkout.head && (draft.branch !== undefined || draft.mayBeForAnother);
  const { text, isRefusal } = isOthers
    ? { isRefusal: true, text: `Run \`pushproof prove\` in a checkout of ${quote(live.name, 250)}.` }
    : await proofOf(checkout, isOwn ? {} : { branch: live.name });
  const named = result.reports.map((each) => ({ ...each, source: { kind: 'stdin' as const } }));
  const findings = renderText({
    ...result,
    reports: named,
    findings: result.findings.filter((each) => standing.includes(each) || ruleById(each.rule).listsOmissions),
  }).replaceAll('<stdin>', 'body');
  const isSupplied = result.reports[0]?.supplied !== undefined;
  const way = follows
    ? 'Commit and push in a command of its own, then post.'
    : isRefusal
      ? `There is no proof to paste yet. ${text}`
      : isSupplied
        ? 'Correct the body, and post again.'
        : `${lacksOnlyProof(result) ? 'Put' : 'Correct the body, put'} this proof at its end, unedited, and post again:\n\n${text}`;
  const reason = 'pushproof refused this post, since the gate would reject it.';
  return { action: 'refuse', text: `${reason}\n\n${fitted(findings, MAX_FINDINGS_LENGTH)}\n${way}` };
}
