import type { Certainty, Citation } from './types.js';
import { is, mentions, scan, type Word } from './vocabulary/lexicon.js';

export const MAX_CITATIONS = 10_000;

export interface Located {
  citation: Citation;
  start: number;
}

/** What surrounds a piece of text. */
export interface Setting {
  /** The header of its table column. */
  label?: string;
  /** Code and pasted output are full of hex that is nobody's claim. */
  isCode?: boolean;
  /** A parent or heading speaks of another repository. */
  repository?: string;
}

/** Stands for another repository that the text does not name. */
export const UNNAMED_REPOSITORY = '?';

const HEX_RUN = /(?<![\da-z])[\da-f]{7,64}(?![\da-z])/gi;
const CONTEXT = 200;
const COMMIT_LINK =
  /\/([\w.-]+\/[\w.-]+)(?:\/-)?\/(?:commits?|pull\/\d+\/(?:commits|changes|files)|compare)\/(?:[\da-f]+\.{2,3})?$/i;
const SHORTHAND = /(?:^|[^\w./-])([\w.-]+(?:\/[\w.-]+)?)@`?$/;
const REPOSITORY_LINK = /(?:github|gitlab)\.com[/:]([\w-]+\/[\w.-]*\w)(?![\w./-])/;
const NAMED_REPOSITORY =
  /`(?:[\w.-]+\/)?([\w.-]+)` (?:repo|repository)\b|\b(?:repo|repository):? `(?:[\w.~/-]+\/)?([\w.-]+)`/i;
const DATE = /^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])/;
const RANGE_TO_HASH = /^[`\s]*(?:\.{2,3}|…|→|->|through|thru)[`\s]*[\da-f]{7}/i;

/** Every hex token of the text that could be a commit. `line` is that of its first character. */
export function findCitations(text: string, line: number, setting: Setting = {}): Located[] {
  const found: Located[] = [];
  let lineEnd = text.indexOf('\n');
  let current = line;
  for (const { 0: cited, index: start } of text.matchAll(HEX_RUN)) {
    for (; lineEnd !== -1 && lineEnd < start; current++) lineEnd = text.indexOf('\n', lineEnd + 1);
    const before = text.slice(Math.max(0, start - CONTEXT), start);
    const after = text.slice(start + cited.length, start + cited.length + 40);
    const citation = classify(cited, before, after, setting);
    citation.line = current;
    if (RANGE_TO_HASH.test(after)) citation.startsRange = true;
    if (setting.repository) citation.repository ??= setting.repository;
    const previous = found.at(-1)?.citation;
    const isLinkOfPrevious = previous?.line === current && previous.cited === cited && /\/$/.test(before);
    if (isLinkOfPrevious) Object.assign(previous, { certainty: citation.certainty, repository: citation.repository });
    else found.push({ citation, start });
    if (found.length > 10 * MAX_CITATIONS) break;
  }
  return found;
}

/** The repository that a heading, a parent item or a sentence speaks of, if it names one. */
export function repositoryNamedIn(text: string, words: readonly Word[]): string | undefined {
  const named = NAMED_REPOSITORY.exec(text);
  const link = REPOSITORY_LINK.exec(text)?.[1]?.replace(/\.git$/, '');
  return link ?? named?.[1] ?? named?.[2] ?? (mentions(words, 'otherRepository') ? UNNAMED_REPOSITORY : undefined);
}

function classify(cited: string, before: string, after: string, setting: Setting): Citation {
  const citation: Citation = { cited, line: 0, certainty: 'unlikely' };
  const attached = before.slice(before.search(/[^\s(<"'`]*`?$/));
  const repository = COMMIT_LINK.exec(attached)?.[1] ?? SHORTHAND.exec(attached)?.[1];
  if (repository) {
    // `main@a1b2c3d` names a branch or a package; only `owner/name` names a repository.
    return repository.includes('/')
      ? { ...citation, certainty: 'sure', repository }
      : { ...citation, certainty: 'doubtful', isReference: true };
  }
  if (attached.includes('://') || isPartOfName(attached, after)) return { ...citation, isReference: true };
  const sentence = before.slice(before.search(/(?:(?![.!?;] |。).)*$/s));
  const words = scan(sentence.slice(-120).replace(/`$/, ''));
  citation.certainty = certaintyOf(cited, words, before, after, setting);
  if (isBackground(words)) citation.isReference = true;
  if (mentions(words.slice(-4), 'otherRepository') && !mentions(words.slice(-6), 'pushed'))
    citation.repository = UNNAMED_REPOSITORY;
  return citation;
}

/** A piece of a UUID, a path, a file name, a colour, a version or a number. */
function isPartOfName(attached: string, after: string): boolean {
  const besideHash = /[\da-f]{7}[/-]$/i.test(attached) && !/^-/.test(after) && !/-.*-$/.test(attached);
  const joinedBefore = /(?:\w[-_]|[^.]\.|[#/\\_$%&]|\d,|sha\d+:)$/i.test(attached) && !besideHash;
  const joinedAfter = /^(?:[-_]\w|\.[a-z\d]|\/\w|_|@\w)/i.test(after) && !/^\/[\da-f]{7}\b/i.test(after);
  return joinedBefore || joinedAfter;
}

const isWordOrName = (word: Word): boolean => word.kind !== 'mark';

function certaintyOf(
  cited: string,
  words: readonly Word[],
  before: string,
  after: string,
  setting: Setting,
): Certainty {
  const label = setting.label ? scan(setting.label) : [];
  const near = [...label, ...words].filter(isWordOrName).filter((word) => !/^`?[\da-f]{7,}`?$/i.test(word.text));
  const nearest = near.slice(-3).findLast((word) => is(word, 'commit', 'otherId', 'pushed', 'committed'));
  const isAllDigits = /^\d+$/.test(cited);
  const isUsualLength = cited.length <= 12 || cited.length === 40;
  const namesCommit = is(nearest, 'commit', 'pushed', 'committed') || /commit[ _-]?(?:id|sha|hash)\W*$/i.test(before);
  if (namesCommit && !isAllDigits) return /\d/.test(cited) || cited.length === 7 ? 'sure' : 'doubtful';
  if (isAllDigits && (DATE.test(cited) || (cited.length > 8 && cited.length !== 40 && !namesCommit))) return 'unlikely';
  if (namesCommit) return is(near.at(-1), 'commit') || cited.length === 7 ? 'sure' : 'doubtful';

  // "Fixed the build (a1b2c3d)" cites a commit, and "build a1b2c3d" does not.
  const standsAlone = /[([（]`?$/.test(before) && /^`?[)\]）,]/.test(after);
  const followsPlace = /(?:\b(?:in|as|at|as of|see)|[—–-]) `?$/i.test(before);
  const isLabelled =
    is(near.at(-1), 'otherId') || mentions(label, 'otherId') || /(?:id|_sha256|hash)"?\s*[:=]\W*$/i.test(before);
  const isOffered = standsAlone || followsPlace;
  if (isLabelled && !isOffered) return cited.length === 7 && !isAllDigits ? 'doubtful' : 'unlikely';
  if (!isUsualLength)
    return isOffered && !isLabelled && cited.length < 40 && cited.length % 8 !== 0 ? 'sure' : 'unlikely';
  if (!/\d/.test(cited)) return isOffered || /`$/.test(before) ? 'doubtful' : 'unlikely';
  if (setting.isCode) return 'doubtful';
  if (isAllDigits) return standsAlone && cited.length === 7 && !isLabelled ? 'sure' : 'doubtful';
  if (cited.length === 7 || cited.length === 40) return 'sure';
  // Eight digits are also what is left of a cut UUID or digest.
  return isOffered && !(cited.length === 8 && (is(nearest, 'otherId') || /^(?:…|\.\.\.)/.test(after)))
    ? 'sure'
    : 'doubtful';
}

function isBackground(words: readonly Word[]): boolean {
  const clause = words.slice(words.findLastIndex((word) => is(word, 'contrast') || word.text === ';') + 1);
  const lead = clause.findLast(
    (word) =>
      is(word, 'reference') ||
      !(is(word, 'commit', 'determiner') || /^(?:[:—–→-]|in|at|`?[\da-f]{7,}`?)$/i.test(word.text)),
  );
  const background = clause.findLastIndex((word) => is(word, 'background'));
  const isInterrupted = clause.slice(background + 1).some((word) => word.text === '(' || is(word, 'changed', 'pushed'));
  return is(lead, 'reference') || (background !== -1 && !isInterrupted);
}
