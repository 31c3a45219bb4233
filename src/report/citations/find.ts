import type { Citation } from '../types.js';
import { is, isHash, mentions, scan, type Word } from '../vocabulary/lexicon.js';
import { certaintyOf, endsStatement, standsAlone } from './certainty.js';
import { attachedOwner, UNNAMED_REPOSITORY } from './repository.js';

export const MAX_CITATIONS = 10_000;

export interface Located {
  citation: Citation;
  start: number;
  /** It stands where an author signs off: "(a1b2c3d)", "as of a1b2c3d", "a1b2c3d does that". */
  isSignOff: boolean;
}

/** What surrounds a piece of text. */
interface Setting {
  /** The header of its table column. */
  label?: string;
  /** Code and pasted output are full of hex that is nobody's claim. */
  isCode?: boolean;
  /** A parent or heading speaks of another repository. */
  repository?: string;
}

export const HEX_RUN = /(?<![\da-z])[\da-f]{7,64}(?![\da-z])/gi;
const CONTEXT = 160;
const RANGE_TO_HASH = /^[`\s]*(?:\.{2,3}|…|→|->|through|thru)[`\s]*[\da-f]{7}/i;

/** Every hex token of the text that could be a commit. `line` is that of its first character. */
export function findCitations(text: string, line: number, setting: Setting = {}): Located[] {
  const found: Located[] = [];
  if (!/[\da-f]{7}/i.test(text)) return found;
  let lineEnd = text.indexOf('\n');
  let current = line;
  for (const { 0: cited, index: start } of text.matchAll(HEX_RUN)) {
    for (; lineEnd !== -1 && lineEnd < start; current++) lineEnd = text.indexOf('\n', lineEnd + 1);
    const before = text.slice(Math.max(0, start - CONTEXT), start);
    const after = text.slice(start + cited.length, start + cited.length + 40);
    const { certainty, isReference, repository, isSignOff = false } = natureOf(cited, before, after, setting);
    const citation: Citation = {
      cited,
      line: current,
      certainty,
      isReference,
      repository: repository ?? setting.repository,
      startsRange: RANGE_TO_HASH.test(after),
    };
    const previous = found.at(-1)?.citation;
    const isLinkOfPrevious = previous?.line === current && previous.cited === cited && before.endsWith('/');
    if (!isLinkOfPrevious) found.push({ citation, start, isSignOff });
    else if (repository) Object.assign(previous, { certainty, repository });
  }
  return found;
}

type Nature = Pick<Citation, 'certainty' | 'isReference' | 'repository'> & { isSignOff?: boolean };

function natureOf(digits: string, before: string, after: string, { label, isCode = false }: Setting): Nature {
  const attached = lastMatch(before, /[\s(<"']|`(?!$)/g);
  const owner = attachedOwner(attached);
  if (owner?.includes('/')) return { certainty: 'sure', repository: owner, isSignOff: !attached.includes('@') };
  if (owner) return { certainty: 'doubtful', isReference: true };
  if (attached.includes('://') || isPartOfName(attached, after)) return { certainty: 'unlikely', isReference: true };
  const words = scan(lastMatch(before, /[.!?;] |。/g).replace(/`$/, ''));
  const token = { digits, before, after, words: label ? [...scan(label), ...words] : words, isCode };
  const lead = words.findLast(
    (word) => (!is(word, 'commit') || is(word, 'signOff')) && !isHash(word) && word.text !== ',',
  );
  const isSignOff =
    standsAlone(token) ||
    lead === undefined ||
    lead.kind === 'mark' ||
    (is(lead, 'signOff') && (endsStatement(token) || lead.text !== 'in'));
  const nature: Nature = { certainty: certaintyOf(token), isSignOff };
  if (isBackground(words)) nature.isReference = true;
  if (mentions(words.slice(-4), 'otherRepository') && !mentions(words.slice(-6), 'pushed'))
    nature.repository = UNNAMED_REPOSITORY;
  return nature;
}

/** What follows the last match of a pattern. */
function lastMatch(text: string, separator: RegExp): string {
  return text.split(separator).at(-1) ?? '';
}

/** A piece of a UUID, a path, a file name, a colour, a version or a number. */
function isPartOfName(attached: string, after: string): boolean {
  const followsHash = /[\da-f]{7}[/-]$/i.test(attached) && !after.startsWith('-') && !/-.*-$/.test(attached);
  const isJoinedBefore = /(?:\w[-_]|[^.]\.|[#/\\_$%&]|^\d{1,3},|sha\d+:)$/i.test(attached) && !followsHash;
  const isJoinedAfter = /^(?:[-_]\w|\.[a-z\d]|\/\w|_|@\w)/i.test(after) && !/^\/[\da-f]{7}\b/i.test(after);
  return isJoinedBefore || isJoinedAfter;
}

function isBackground(words: readonly Word[]): boolean {
  const clause = words.slice(words.findLastIndex((word) => is(word, 'contrast') || word.text === ';') + 1);
  const isBetween = (word: Word): boolean =>
    is(word, 'commit', 'determiner') || isHash(word) || /^(?:[:—–→-]|in|at)$/.test(word.text);
  const lead = clause.findLast((word) => is(word, 'reference') || !isBetween(word));
  const background = clause.findLastIndex((word) => is(word, 'background'));
  const isInterrupted = clause.slice(background + 1).some((word) => word.text === '(' || is(word, 'changed', 'pushed'));
  return is(lead, 'reference') || (background !== -1 && !isInterrupted);
}
