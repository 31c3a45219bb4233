import { type Agent, NOT_WORK_SIGNATURES } from './authors/agents.js';
import { OTHER_BOTS } from './authors/bots.js';
import { type Author, bareLogin, hasSignature, identifyAgent } from './authors/identify.js';
import type { Claim, Report, Surface } from './types.js';
import { is, mentions, scan } from './vocabulary/lexicon.js';

export const REPORT_MARKER = 'pushproof:report';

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
  if (surface === 'file' || surface === 'stdin') return { report, agent };
  if (report.comments.includes(REPORT_MARKER)) return { report: withOpeningClaim(report), agent };
  if (OTHER_BOTS.has(bareLogin(author.login))) return {};
  const claims = report.claims.filter((claim) => claim.kind !== 'tests');
  if (!agent) return isPresentedAsReport(report) && claims.some(isAssertion) ? { report } : {};
  if (report.unreadable) return { report, agent };
  if (hasSignature(report, NOT_WORK_SIGNATURES)) return { agent };
  if (surface === 'description')
    return isFinishedDescription(report, claims) ? { report: withOpeningClaim(report), agent } : { agent };
  const test = isReview(report, surface) ? isOwnWork : isAssertion;
  if (claims.some(test)) return { report, agent };
  return hasFullEvidence(report) ? { report, agent, isOnlyEvidence: true } : { agent };
}

const cites = (claim: Claim): boolean => claim.scopes[0]?.some(({ certainty }) => certainty !== 'unlikely') ?? false;

function isAssertion(claim: Claim): boolean {
  if (claim.kind === 'absence') return claim.voice !== 'implied' || cites(claim);
  return claim.voice !== 'implied' || cites(claim) || claim.saysDone;
}

/** In a review, "Added a cache" describes the work under review. */
function isOwnWork(claim: Claim): boolean {
  if (claim.kind === 'absence') return false;
  return (
    claim.voice === 'first-person' || (claim.voice === 'direct' && (claim.saysPushed || cites(claim)) && claim.saysDone)
  );
}

function isReview(report: Report, surface: Surface): boolean {
  if (
    report.labels.some(
      ({ text }) =>
        mentions(scan(text), 'reviewing') ||
        /^(?:\W|pr |code )*review(?:ing|ed)?\b(?! (?:feedback|comments|fixes))/i.test(text),
    )
  )
    return true;
  const cues = report.prose.filter((line) => line !== '' && mentions(scan(line.slice(0, 400)), 'reviewing')).length;
  return cues >= (surface === 'review' || surface === 'review-comment' ? 1 : 2);
}

/** A description speaks for the pull request, so the present tense asserts work too, unless it is still a plan. */
function isFinishedDescription(report: Report, claims: readonly Claim[]): boolean {
  if (claims.length > 0) return true;
  const hasOpenBox = report.prose.some((line) => /^\s*[-*] \[ \]/.test(line));
  const isPlan = report.prose.some((line) =>
    /\b(?:I'll|I will|I plan|no (?:code )?changes? (?:yet|so far)|nothing (?:is |has been )?(?:implemented|committed|changed))\b/i.test(
      line,
    ),
  );
  return report.opening !== undefined && !isPlan && (report.opening.describes || !hasOpenBox);
}

function withOpeningClaim(report: Report): Report {
  const hasClaim = report.claims.some((claim) => claim.kind !== 'tests');
  return hasClaim || !report.opening ? report : { ...report, claims: [report.opening, ...report.claims] };
}

function hasFullEvidence({ evidence }: Report): boolean {
  return evidence.some(({ kind }) => kind === 'log') && evidence.some(({ kind }) => kind === 'proof');
}

function isPresentedAsReport(report: Report): boolean {
  if (report.replaces.length > 0 && hasFullEvidence(report)) return true;
  const first = report.prose.findIndex((line) => line.trim() !== '') + 1;
  const titles = report.labels.filter(({ line, isHeading }) => isHeading || line === first);
  return (
    titles.some(({ text, line }) => isReportTitle(text, line === first)) ||
    isReportTitle(report.prose[first - 1] ?? '', true)
  );
}

/** The title must be the whole label, give or take an owner or a date: not "Status report page", nor "CI status report". */
function isReportTitle(title: string, opensPost: boolean): boolean {
  const label =
    title
      .slice(0, 200)
      .replace(/^\W*\[[^\]]*\]\s*(?=\S)/, '')
      .split(/[:：(（—–|,·]| - |\. /)
      .find((part) => mentions(scan(part), 'reportTitle')) ?? '';
  const words = scan(label).filter((word) => word.kind === 'word' && !/^\d/.test(word.text));
  const at = words.findIndex((word) => is(word, 'reportTitle'));
  const found = words[at];
  if (
    !found ||
    at > 2 ||
    words
      .slice(0, at)
      .some(
        (word) =>
          is(word, 'tests', 'otherId', 'determiner', 'hypothetical') &&
          !/^(?:agent|worker|session|project)$/.test(word.text),
      )
  )
    return false;
  const next = words[at + 1];
  if (next && !/^(?:for|from|to|on|after|at|#\d+|of|session|notes?)$/.test(next.text)) return false;
  // "Status" and "Progress" alone also head sections of people's descriptions.
  return (
    !/^(?:status|progress|checkpoint|brief|wake)$/.test(found.text) ||
    (opensPost && at > 0 && /agent|worker|session/.test(label.toLowerCase()))
  );
}
