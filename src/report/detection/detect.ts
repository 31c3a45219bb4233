import { once } from '../../collections.js';
import { type Agent, NOT_WORK_SIGNATURES } from '../authors/agents.js';
import { isOtherBot } from '../authors/bots.js';
import { type Author, hasSignature, identifyAgent } from '../authors/identify.js';
import { tellsNewState } from '../conversation/reply.js';
import { REPORT_MARKER, SUMMARY_MARKER, WORKFLOW_LOGIN } from '../markers.js';
import { type Decision, decide, type Table } from '../table.js';
import { type Claim, needsProof, OWNERSHIPS, type Ownership, type Report, type Surface } from '../types.js';
import { type Cues, readCues } from './cues.js';
import { presentation } from './titles.js';

/** `evidence` pastes proof but asserts nothing. That is no report and never blocks, but it can prove one. */
type PostKind = 'report' | 'evidence' | 'conversation';

export interface Detection {
  /** The report to judge; absent where the post is conversation. */
  report?: Report;
  agent?: Agent;
  isOnlyEvidence: boolean;
  /** It is conversation, and `report` holds only what is looked up all the same: its hashes and its test results. */
  isInPassing?: boolean;
  reason: Decision<PostKind>;
}

interface Post {
  report: Report;
  surface: Surface;
  author: Author;
  agent?: Agent;
  claims: readonly Claim[];
  cues(): Cues;
}

/** A body is a comment by an agent's login, unless it says otherwise. */
export type PostExample = string | { body: string; author?: string; surface?: Surface };

const EVIDENCE = '\n\n```\n4be17c2 (HEAD -> x, origin/x) Add the export\n```';

const owns = ({ claims }: Post, atLeast: Ownership): boolean =>
  claims.some(({ ownership }) => OWNERSHIPS.indexOf(ownership) >= OWNERSHIPS.indexOf(atLeast));

const hasFullEvidence = ({ report: { evidence } }: Post): boolean =>
  evidence.some(({ kind }) => kind === 'log') && evidence.some(({ kind }) => kind === 'proof');

const isDelivered = ({ saysPushed, scopes }: Claim): boolean =>
  saysPushed || (scopes[0]?.some(({ certainty }) => certainty === 'sure') ?? false);

const saysAbsent = ({ claims }: Post): boolean => claims.some(({ kind }) => kind === 'absence');

/** The more a post reads as a review, a plan or an answer, the more plainly it must call the work its own. */
function isOutweighed(post: Post): boolean {
  const { deniesChanges, isAboutOthers, isPlan, isAdvice } = post.cues();
  if (deniesChanges && !saysAbsent(post))
    return !post.claims.some((claim) => claim.ownership === 'stated' && isDelivered(claim));
  // A reply often speaks of the review that it answers.
  const isOfOthers =
    isAboutOthers &&
    (post.report.hasNarration || post.report.labels.some(({ isHeading }) => isHeading) || !owns(post, 'cited'));
  return isOfOthers ? !owns(post, 'stated') : (isPlan || isAdvice) && !owns(post, 'cited');
}

/** Is this post a report? A false alarm blocks a conversation, so every doubt goes to "no". */
export const POSTS: Table<Post, PostKind, PostExample> = {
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
        presentation(post.report) === 'strong' &&
        (owns(post, 'likely') || !post.report.hasNarration),
      examples: [{ author: 'dev', body: '## Status report\n- Added the export' }],
    },
    {
      name: 'titled as a status, with a commit or a push',
      outcome: 'report',
      when: (post) =>
        !post.agent &&
        post.surface === 'comment' &&
        owns(post, 'likely') &&
        (post.report.evidence.length > 0 ||
          post.claims.some((claim) => claim.kind === 'pushed' || isDelivered(claim))) &&
        presentation(post.report) === 'weak',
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
      name: 'confesses that work is missing',
      outcome: 'report',
      when: (post) => saysAbsent(post) && post.cues().isConfession,
      examples: ['Sorry: `a.ts` does not exist.'],
    },
    {
      name: 'evidence alone',
      outcome: 'evidence',
      when: (post) => hasFullEvidence(post) && (post.claims.length === 0 || isOutweighed(post)),
      examples: [EVIDENCE],
    },
    {
      name: 'a description that is still a plan',
      outcome: 'conversation',
      when: ({ surface }) => surface === 'description',
      examples: [{ surface: 'description', body: '- [ ] Export\n\nThe stream is in my latest commit.' }],
    },
    {
      name: 'reads as a review, a plan or an answer',
      outcome: 'conversation',
      when: isOutweighed,
      examples: [
        '## Code review\n- Added a cache',
        'Added rows would be lost. I made no changes.\n\nRemoved: the cache',
      ],
    },
    {
      name: "an agent's claim of its own work",
      outcome: 'report',
      when: (post) => owns(post, 'likely') || (post.claims.length > 0 && hasFullEvidence(post)),
      examples: ['Fixed in 4be17c2.', 'Added the export.'],
    },
    {
      name: 'says how the code now is',
      outcome: 'report',
      when: ({ claims }) => claims.some(tellsNewState),
      examples: ['`rate` now comes from `RATE_LIMIT`.'],
    },
    {
      name: 'accepts a point and describes the change',
      outcome: 'report',
      when: (post) => post.cues().isReply && (post.claims.length > 0 || post.report.opening?.describesChange === true),
      examples: ['Good catch. The export now streams.'],
    },
    {
      name: 'points to a commit in words',
      outcome: 'report',
      when: (post) => post.cues().pointsToCommit && (post.claims.length > 0 || post.report.opening !== undefined),
      examples: ['The stream is in my latest commit.'],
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
  const cues = once(() => readCues(report, surface));
  const read = !agent ? report : surface === 'description' ? asDescription(report) : withNewState(report);
  const reason = decide(POSTS, { report: read, surface, author, agent, claims: claimsOf(read), cues });
  const checkable =
    reason.outcome === 'conversation' && agent && surface !== 'description'
      ? inPassing(report, surface, cues())
      : undefined;
  if (checkable) return { report: checkable, agent, isOnlyEvidence: false, isInPassing: true, reason };
  const judged = {
    report: withOpeningClaim(read),
    evidence: agent ? report : { ...report, claims: [] },
    conversation: undefined,
  }[reason.outcome];
  return { report: judged, agent, isOnlyEvidence: reason.outcome === 'evidence', reason };
}

/** A reviewer's word on the tests is about somebody else's work, and its stock notices cite commits that are not on the branch. */
function inPassing(report: Report, surface: Surface, { isAboutOthers }: Cues): Report | undefined {
  const isOwn = !isAboutOthers && surface !== 'review';
  const cites = ({ kind, scopes }: Claim): boolean =>
    kind !== 'absence' && (scopes[0]?.some(({ certainty }) => certainty === 'sure') ?? false);
  const claims = report.claims
    .filter((claim) => cites(claim) || (isOwn && claim.kind === 'tests'))
    .map((claim) => ({ ...claim, subjects: claim.subjects.filter(({ kind }) => kind === 'ci' && isOwn), paths: [] }));
  return claims.length > 0 && !hasSignature(report, NOT_WORK_SIGNATURES)
    ? { ...report, claims, evidence: [], replaces: [] }
    : undefined;
}

const GIVEN: Decision<PostKind> = { name: 'given to be checked', outcome: 'report' };

const claimsOf = (report: Report): Claim[] => report.claims.filter(needsProof);

/** A description speaks for the pull request, so what it describes is claimed too, unless it is still a plan. */
export function asDescription(report: Report): Report {
  const { claims, described, opening } = report;
  if (claimsOf(report).length === 0) {
    if (!opening && described.length === 0) return report;
    const { isPlan, deniesChanges } = readCues(report, 'description');
    if (isPlan || deniesChanges || (report.hasOpenTasks && !opening?.describesChange)) return report;
  }
  const all = described.length > 0 ? [...claims, ...described].sort((one, other) => one.line - other.line) : claims;
  return withOpeningClaim({ ...report, claims: all, described: [] });
}

/** A comment describes code for many reasons. It claims a change where it says that the code was different before. */
function withNewState(report: Report): Report {
  const told = report.described.filter(tellsNewState);
  return told.length > 0
    ? { ...report, claims: [...report.claims, ...told].sort((one, other) => one.line - other.line) }
    : report;
}

/** A report with no claim would pass unchecked, so its opening sentence stands as one. */
function withOpeningClaim(report: Report): Report {
  return claimsOf(report).length > 0 || !report.opening
    ? report
    : { ...report, claims: [report.opening.claim, ...report.claims] };
}
