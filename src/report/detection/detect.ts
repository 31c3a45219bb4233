import { type Agent, NOT_WORK_SIGNATURES } from '../authors/agents.js';
import { OTHER_BOTS } from '../authors/bots.js';
import { type Author, bareLogin, hasSignature, identifyAgent } from '../authors/identify.js';
import { REPORT_MARKER, SUMMARY_MARKER, WORKFLOW_LOGIN } from '../markers.js';
import { type Claim, OWNERSHIPS, type Ownership, type Report, type Surface } from '../types.js';
import { type Cues, readCues } from './cues.js';
import { presentation } from './titles.js';

export interface Detection {
  /** The report to judge; absent where the post is not one. */
  report?: Report;
  agent?: Agent;
  /** It pastes evidence but asserts nothing. That is no report and never blocks, but it can mend one. */
  isOnlyEvidence?: boolean;
}

/** Decides whether a post is a report. A false alarm blocks a conversation, so every doubt goes to "no". */
export function detect(report: Report, surface: Surface, author: Author, agents: readonly Agent[]): Detection {
  const agent = identifyAgent(author, report, agents);
  const found = { report: withOpeningClaim(report), agent };
  if (surface === 'file' || surface === 'stdin') return { report, agent };
  if (author.login === WORKFLOW_LOGIN && report.comments[0] === SUMMARY_MARKER) return {};
  if (report.comments.includes(REPORT_MARKER)) return found;
  if (OTHER_BOTS.has(bareLogin(author.login))) return {};
  if (!agent) return isPresentedReport(report, surface) ? { report } : {};
  if (report.unreadable) return found;
  if (hasSignature(report, NOT_WORK_SIGNATURES)) return { agent };
  const cues = readCues(report, surface);
  if (surface === 'description' ? isFinishedDescription(report, cues) : isOwnWork(report, cues)) return found;
  return hasFullEvidence(report) ? { report, agent, isOnlyEvidence: true } : { agent };
}

const claimsOf = (report: Report): Claim[] => report.claims.filter(({ kind }) => kind !== 'tests');

const owns = (report: Report, atLeast: Ownership): boolean =>
  claimsOf(report).some(({ ownership }) => OWNERSHIPS.indexOf(ownership) >= OWNERSHIPS.indexOf(atLeast));

function hasFullEvidence({ evidence }: Report): boolean {
  return evidence.some(({ kind }) => kind === 'log') && evidence.some(({ kind }) => kind === 'proof');
}

/** A person, or an agent that nobody has named, makes a report only by calling it one. */
function isPresentedReport(report: Report, surface: Surface): boolean {
  const claims = claimsOf(report);
  if (claims.length === 0) return false;
  if (report.replaces.length > 0 && hasFullEvidence(report)) return true;
  const strength = presentation(report);
  if (strength === 'strong') return owns(report, 'likely') || !report.hasNarration;
  const isBacked =
    claims.some(({ saysPushed, scopes }) => saysPushed || scopes[0]?.some(({ certainty }) => certainty === 'sure')) ||
    report.evidence.length > 0;
  return (
    strength === 'weak' &&
    surface === 'comment' &&
    owns(report, 'likely') &&
    (isBacked || claims.some(({ kind }) => kind === 'pushed'))
  );
}

/** The more a post reads as a review, a plan or an answer, the more plainly it must call the work its own. */
function isOwnWork(report: Report, cues: Cues): boolean {
  const claims = claimsOf(report);
  if (cues.deniesChanges && !claims.some(({ kind }) => kind === 'absence'))
    return claims.some(
      ({ ownership, scopes, saysPushed }) => ownership === 'stated' && (saysPushed || scopes[0]?.length),
    );
  if (cues.isConfession && claims.some(({ kind }) => kind === 'absence')) return true;
  if (cues.isAboutOthers) return owns(report, 'stated');
  if (cues.isPlan || cues.isAdvice) return owns(report, 'cited');
  if (owns(report, 'likely')) return true;
  const isDescribed = claims.length > 0 || report.opening?.describesChange === true;
  return (
    (cues.isReply && isDescribed) ||
    (cues.pointsToCommit && (isDescribed || report.opening !== undefined)) ||
    (claims.length > 0 && hasFullEvidence(report))
  );
}

/** A description speaks for the pull request, so the present tense asserts work too, unless it is still a plan. */
function isFinishedDescription(report: Report, cues: Cues): boolean {
  if (cues.deniesChanges) return owns(report, 'stated');
  if (cues.isPlan || report.hasOpenTasks)
    return owns(report, 'likely') || (!cues.isPlan && report.opening?.describesChange === true);
  return claimsOf(report).length > 0 || report.opening !== undefined;
}

/** A report with no claim would pass unchecked, so its opening sentence stands as one. */
function withOpeningClaim(report: Report): Report {
  return claimsOf(report).length > 0 || !report.opening
    ? report
    : { ...report, claims: [report.opening.claim, ...report.claims] };
}
