import { decode } from '../text/decode.js';
import { seal } from '../text/prose.js';
import { isFooter } from './authors/identify.js';
import { MAX_CITATIONS } from './citations/find.js';
import { remainingCitations } from './citations/remaining.js';
import { noClaims, type Observer, readClaims } from './claims/claims.js';
import { linkedPost } from './claims/order.js';
import { readEvidence } from './evidence/read.js';
import { readTestRuns } from './evidence/test-runs.js';
import { layOut } from './markdown/layout.js';
import { blocksOf } from './outline/blocks.js';
import { passagesOf } from './outline/passages.js';
import { type Citation, citationsOf, type Replacement, type Report } from './types.js';

/** Each goes through the classifiers, so they are counted first. The longest real handoffs have a fifth of this. */
const MAX_SENTENCES = 50_000;
const TOO_LONG = 'has more than the limit of 50,000 sentences';
const REPLACES = /^\W{0,6}Replaces\W{0,2}:\W{0,3}?\s*(\S.*)$/i;

/** Reads a report's claims, citations and pasted git output. It is pure, and never throws on any input. */
export function parseReport(input: string | Uint8Array, observe?: Observer): Report {
  const { text, problem, warning } = decode(input);
  if (text === undefined) return unreadable(problem);
  const layout = layOut(text);
  if (layout.units.length > MAX_SENTENCES) return unreadable(TOO_LONG);
  const pasted = readEvidence(layout);
  const prose = layout.lines.map((line, at) => (layout.codeBlocks[at] || pasted.lines.has(at + 1) ? '' : line));
  const replaces = prose.flatMap(readReplaces);
  const footers = prose.flatMap((line, at) => (isFooter(line) ? [at + 1] : []));
  const notProse = new Set([...pasted.lines, ...footers, ...replaces.map(({ line }) => line)]);
  const blocks = [...blocksOf(passagesOf(layout.units, notProse))];
  if (blocks.reduce((sum, { sentences }) => sum + sentences.length, 0) > MAX_SENTENCES) return unreadable(TOO_LONG);
  const outline = readClaims(blocks, observe);
  const taken = [...outline.citations, ...new Set(pasted.evidence.flatMap(citationsOf))];
  if (taken.filter(({ certainty }) => certainty === 'sure').length > MAX_CITATIONS)
    return unreadable('cites more than the limit of 10,000 commits');
  const citations = [...taken, ...remainingCitations(layout, pasted.lines, taken)].sort(
    (one, other) => one.line - other.line,
  );
  shareRepositories(citations);
  const { claims, failedRun } = readTestRuns(layout);
  return {
    ...outline,
    claims: [...outline.claims, ...claims].sort((one, other) => one.line - other.line),
    failedRun,
    encodingWarning: warning,
    citations,
    evidence: pasted.evidence,
    replaces,
    lines: seal(layout.lines),
    alerts: seal(layout.alerts),
    prose: seal(prose),
    blocks: pasted.blocks,
    comments: layout.comments,
    hasSuggestion: layout.suggestions.length > 0,
  };
}

export const unreadable = (problem: string): Report => ({ ...emptyReport(), unreadable: problem });

export function emptyReport(): Report {
  return {
    ...noClaims(),
    evidence: [],
    replaces: [],
    lines: [],
    alerts: [],
    prose: [],
    blocks: new Map(),
    comments: [],
    hasSuggestion: false,
  };
}

function readReplaces(line: string, at: number): Replacement[] {
  const targets = line.length < 5000 ? REPLACES.exec(line)?.[1] : undefined;
  return (targets?.split(/[\s,]+/) ?? []).flatMap((word, index): Replacement[] => {
    const postId = linkedPost(word);
    const keyword = /^\W*(all|description)\W*$/i.exec(word)?.[1]?.toLowerCase();
    if (postId !== undefined) return [{ line: at + 1, target: { postId } }];
    // "Replaces: all the old flags" is a sentence.
    const standsAlone = index > 0 || !/^\S+ [a-z]+ /.test(`${targets} `) || /^\S+,/.test(targets ?? '');
    return (keyword === 'all' || keyword === 'description') && standsAlone ? [{ line: at + 1, target: keyword }] : [];
  });
}

/** Gives each repeat of a hash the repository that a link gave it elsewhere in the report. */
function shareRepositories(citations: readonly Citation[]): void {
  const key = ({ cited }: Citation): string => cited.slice(0, 7).toLowerCase();
  const owners = new Map(
    citations.filter((each) => each.repository?.includes('/')).map((each) => [key(each), each.repository]),
  );
  for (const citation of citations) {
    const owner = owners.get(key(citation));
    if (owner && !citation.repository) Object.assign(citation, { repository: owner, isLinked: true });
  }
}
