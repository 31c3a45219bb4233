import { type Agent, NOT_WORK_SIGNATURES } from '../authors/agents.js';
import { isOtherBot } from '../authors/bots.js';
import { type Author, hasSignature, identifyAgent } from '../authors/identify.js';
import { REPORT_MARKER, SUMMARY_MARKER, WORKFLOW_LOGIN } from '../markers.js';
import { workChance } from '../model/classify.js';
import { type Decision, decide, type Table } from '../table.js';
import { type Claim, citesCommit, hasFlag, needsProof, type Report, type Surface } from '../types.js';
import { chanceOfReport } from './post.js';
import { titleStrength } from './titles.js';

/** `evidence` pastes proof but asserts nothing. That is no report and never blocks, but it can prove one. */
type PostKind = 'report' | 'evidence' | 'conversation';

export interface Detection {
  /** The report to judge; absent where the post is conversation. */
  report?: Report;
  agent?: Agent;
  isOnlyEvidence: boolean;
  /** It is conversation, and `report` holds only what is looked up all the same: its hashes and its test results. */
  isConversation?: boolean;
  reason: Decision<PostKind>;
}

interface PostInput {
  report: Report;
  surface: Surface;
  author: Author;
  agent?: Agent;
  claims: readonly Claim[];
}

/** A body is a comment by an agent's login, unless it says otherwise. */
export type PostExample = string | { body: string; author?: string; surface?: Surface };

const EVIDENCE = '\n\n```\n4be17c2 (HEAD -> x, origin/x) Add the export\n```';

const owns = ({ claims }: PostInput): boolean => claims.some(({ certainty }) => certainty === 'sure');
const hasFullEvidence = ({ report: { evidence } }: PostInput): boolean =>
  evidence.some(({ kind }) => kind === 'log') && evidence.some(({ kind }) => kind === 'proof');

const isDelivered = (claim: Claim): boolean => claim.flags.has('pushed') || citesCommit(claim);

/** Whether much of a post is about other people's work, compared with its author's. */
const isOfOthers = ({ kinds }: Report): boolean => kinds.others > 0.5 && kinds.others > 0.6 * workChance(kinds);

/** The threshold is low, since most training posts are not reports and most of an agent's real ones are. */
const REPORTS = 0.2;

const isReported = ({ report, surface }: PostInput): boolean => chanceOfReport(report, surface) > REPORTS;

/** Is this post a report? A false alarm blocks a conversation, so every doubt goes to "no". */
export const POSTS: Table<PostInput, PostKind, PostExample> = {
  rows: [
    {
      name: "pushproof's own summary",
      outcome: 'conversation',
      when: ({ author, report }) => author.login === WORKFLOW_LOGIN && report.comments[0] === SUMMARY_MARKER,
      examples: [{ author: WORKFLOW_LOGIN, body: `<!-- ${SUMMARY_MARKER} -->\n## Status report\n- Added the export` }],
    },
    {
      name: 'carries the report marker',
      outcome: 'report',
      when: ({ report }) => report.comments.includes(REPORT_MARKER),
      examples: [{ author: 'dev', body: `<!-- ${REPORT_MARKER} -->\nThe export works.` }],
    },
    {
      name: 'by a bot that never reports work',
      outcome: 'conversation',
      when: ({ author }) => isOtherBot(author.login),
      examples: [{ author: 'coderabbitai[bot]', body: '## Status report\n- Addressed in commit 4be17c2' }],
    },
    {
      name: 'replaces a report, with proof',
      outcome: 'report',
      when: (post) => post.report.replaces.length > 0 && post.claims.length > 0 && hasFullEvidence(post),
      examples: [{ author: 'dev', body: `Added the export (4be17c2)${EVIDENCE}\nReplaces: all` }],
    },
    {
      name: 'titled as a report',
      outcome: 'report',
      when: (post) =>
        !post.agent &&
        post.claims.length > 0 &&
        titleStrength(post.report) === 'strong' &&
        (owns(post) || !isOfOthers(post.report)),
      examples: [{ author: 'dev', body: '## Status report\n- Added the export' }],
    },
    {
      name: 'titled as a status, with a commit or a push',
      outcome: 'report',
      when: (post) =>
        !post.agent &&
        post.surface === 'comment' &&
        owns(post) &&
        (post.report.evidence.length > 0 ||
          post.claims.some((claim) => claim.kind === 'pushed' || isDelivered(claim))) &&
        titleStrength(post.report) === 'weak',
      examples: [{ author: 'dev', body: 'Checkpoint: added the export in 4be17c2' }],
    },
    {
      name: "a person's comment with evidence",
      outcome: 'evidence',
      when: (post) => !post.agent && post.surface !== 'description' && hasFullEvidence(post),
      examples: [{ author: 'dev', body: `Commit: 4be17c2${EVIDENCE}` }],
    },
    {
      name: 'by a person, and not titled as a report',
      outcome: 'conversation',
      when: ({ agent }) => !agent,
      examples: [{ author: 'dev', body: 'Fixed in 4be17c2.' }],
    },
    {
      name: "an agent's post that cannot be read",
      outcome: 'report',
      when: ({ report }) => report.unreadable !== undefined,
      examples: ['\0'],
    },
    {
      name: "an agent's review or stock notice",
      outcome: 'conversation',
      when: ({ report }) => hasSignature(report, NOT_WORK_SIGNATURES),
      examples: ['Reviewed commit: 90ad3f1\n\nI added the export in 4be17c2.'],
    },
    {
      name: "an agent's description that claims work",
      outcome: 'report',
      when: ({ surface, claims }) => surface === 'description' && claims.length > 0,
      examples: [{ surface: 'description', body: 'Exports, as a stream of rows.' }],
    },
    {
      name: 'evidence alone',
      outcome: 'evidence',
      when: (post) => hasFullEvidence(post) && post.claims.length === 0,
      examples: [EVIDENCE],
    },
    {
      name: 'a description that is still a plan',
      outcome: 'conversation',
      when: ({ surface }) => surface === 'description',
      examples: [{ surface: 'description', body: 'Good catch. The stream is in. The tests pass.\n\n- [ ] Export' }],
    },
    {
      name: "an agent's claim of its own work",
      outcome: 'report',
      when: (post) =>
        (post.claims.length > 0 && hasFullEvidence(post)) ||
        ((post.claims.length > 0 || post.report.opening !== undefined) && isReported(post)),
      examples: ['Fixed in 4be17c2.', 'Added the export.', '`rate` now comes from `RATE_LIMIT`.'],
    },
  ],
  otherwise: { name: 'claims no work of its own', outcome: 'conversation' },
};

export function detect(
  report: Report,
  surface: Surface,
  author: Author,
  agents: readonly Agent[],
  agent = identifyAgent(author, report, agents),
): Detection {
  if (surface === 'file' || surface === 'stdin') return { report, agent, isOnlyEvidence: false, reason: GIVEN };
  const read = agent && surface === 'description' ? asDescription(report) : report;
  const reason = decide(POSTS, { report: read, surface, author, agent, claims: claimsOf(read) });
  const checkable =
    reason.outcome === 'conversation' && agent && surface !== 'description'
      ? checkablePart(report, surface)
      : undefined;
  if (checkable) return { report: checkable, agent, isOnlyEvidence: false, isConversation: true, reason };
  const judged = {
    report: withOpeningClaim(
      claimsOf(read).length > 0 ? read : { ...read, claims: [...read.claims, ...read.described] },
    ),
    evidence: agent ? report : { ...report, claims: [] },
    conversation: undefined,
  }[reason.outcome];
  return { report: judged, agent, isOnlyEvidence: reason.outcome === 'evidence', reason };
}

/** The claims of a conversational post that are still checked: cited commits, and its author's own test results. */
function checkablePart(report: Report, surface: Surface): Report | undefined {
  const isOwn = !isOfOthers(report) && surface !== 'review';
  const claims = report.claims
    .filter((claim) => (claim.kind !== 'absence' && citesCommit(claim)) || (isOwn && claim.kind === 'tests'))
    .map((claim) => ({ ...claim, subjects: claim.subjects.filter(({ kind }) => kind === 'ci' && isOwn), paths: [] }));
  return claims.length > 0 && !hasSignature(report, NOT_WORK_SIGNATURES)
    ? { ...report, claims, evidence: [], replaces: [] }
    : undefined;
}

const GIVEN: Decision<PostKind> = { name: 'given to be checked', outcome: 'report' };

const claimsOf = (report: Report): Claim[] => report.claims.filter(needsProof);

/** Reads a report as a description: what it describes becomes claims, unless it is still a plan. */
export function asDescription(report: Report): Report {
  const { claims, described, opening } = report;
  if (claimsOf(report).length === 0) {
    if (!opening && described.length === 0) return report;
    const { plan, described: changes } = report.kinds;
    const isTold = described.some(({ certainty }) => certainty === 'sure');
    const isPlan = (plan > 0.7 && plan > changes && !isTold) || (report.hasOpenTasks && !opening?.describesChange);
    if (isPlan || (hasFlag(report, 'nochange') && described.length === 0)) return report;
  }
  const all = described.length > 0 ? [...claims, ...described].sort((one, other) => one.line - other.line) : claims;
  return withOpeningClaim({ ...report, claims: all, described: [] });
}

/** Makes the opening sentence a claim if there is no other, since the report would pass unchecked. */
function withOpeningClaim(report: Report): Report {
  return claimsOf(report).length > 0 || !report.opening
    ? report
    : { ...report, claims: [report.opening.claim, ...report.claims] };
}
