import { type Decision, decide } from '../table.js';
import type { Citation } from '../types.js';
import { CERTAINTY } from './certainty.js';
import { ROLE } from './role.js';
import { isAttribution, tokenOf } from './token.js';

export const MAX_CITATIONS = 10_000;

export interface CitationMatch {
  citation: Citation;
  start: number;
  /** It stands where an author gives a claim its commit. */
  isAttribution: boolean;
}

/** What surrounds a piece of text. */
interface Surroundings {
  /** The header of its table column. */
  label?: string;
  /** Code and pasted output are full of hex that is nobody's claim. */
  isCode?: boolean;
  /** Its sentence, a parent or a heading speaks of another repository. */
  repository?: string;
}

export const HEX_RUN = /(?<![\da-z])[\da-f]{7,64}(?![\da-z])/gi;
const CONTEXT = 160;
const RANGE_TO_HASH = /^[`\s]*(?:\.{2,3}|…|→|->|through|thru)[`\s]*[\da-f]{7}/i;

/** Every hex token of the text that could be a commit. `line` is that of its first character. */
export function findCitations(text: string, line: number, around: Surroundings = {}): CitationMatch[] {
  const found: CitationMatch[] = [];
  if (!/[\da-f]{7}/i.test(text)) return found;
  let lineEnd = text.indexOf('\n');
  let current = line;
  for (const { 0: cited, index: start } of text.matchAll(HEX_RUN)) {
    for (; lineEnd !== -1 && lineEnd < start; current++) lineEnd = text.indexOf('\n', lineEnd + 1);
    const before = text.slice(Math.max(0, start - CONTEXT), start);
    const after = text.slice(start + cited.length, start + cited.length + 40);
    const token = tokenOf(cited, before, after, around.label, around.isCode);
    const certainty = decide(CERTAINTY, token);
    const role = certainty.outcome === 'unlikely' ? undefined : decide(ROLE, token);
    const isLinked = token.owner?.includes('/') === true;
    const isJoined = token.owner !== undefined ? !isLinked : /[^\s`'"“「（([]$/.test(before) && !role;
    const citation: Citation = {
      cited,
      line: current,
      certainty: role?.outcome === 'foreign' ? 'doubtful' : certainty.outcome,
      isReference: isJoined || (role && role.outcome !== 'own') || undefined,
      repository: isLinked ? token.owner : around.repository,
      isLinked: token.owner !== undefined || undefined,
      startsRange: RANGE_TO_HASH.test(after),
      reasons: role ? [certainty, role] : ([certainty] as Decision[]),
    };
    const previous = found.at(-1)?.citation;
    const isLinkOfPrevious = previous?.line === current && previous.cited === cited && before.endsWith('/');
    if (!isLinkOfPrevious)
      found.push({ citation, start, isAttribution: isLinked ? !token.attached.includes('@') : isAttribution(token) });
    else if (isLinked) Object.assign(previous, { certainty: citation.certainty, repository: token.owner, isLinked });
  }
  return found;
}
