import type { Certainty } from '../types.js';
import { is, isHash, type Word } from '../vocabulary/lexicon.js';

/** A hex token with what stands around it. */
export interface Token {
  digits: string;
  before: string;
  after: string;
  /** The words of its sentence so far, after those of its table column's header. */
  words: readonly Word[];
  isCode: boolean;
}

interface Signs {
  length: number;
  isAllDigits: boolean;
  isWord: boolean;
  isDate: boolean;
  isCode: boolean;
  /** "commit X", "pushed as X" */
  isCalledCommit: boolean;
  /** "run X", "digest: X" */
  isCalledOther: boolean;
  /** "(X)", "in X" */
  isOffered: boolean;
  endsStatement: boolean;
  /** Eight digits are also what is left of a cut UUID or digest. */
  mayBeFragment: boolean;
}

const DATE = /^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])/;

/** The first row that holds decides. Whatever is not `sure` is settled by whether the repository has it. */
const LADDER: readonly [(signs: Signs) => boolean, Certainty][] = [
  [
    ({ isCalledCommit, isAllDigits, isWord, length }) => isCalledCommit && !isAllDigits && (!isWord || length === 7),
    'sure',
  ],
  [({ isAllDigits, isDate, length }) => isAllDigits && (isDate || (length > 12 && length !== 40)), 'unlikely'],
  [({ isCalledCommit, isAllDigits, length }) => isCalledCommit && isAllDigits && length <= 8, 'sure'],
  [({ isCalledCommit }) => isCalledCommit, 'doubtful'],
  [({ isAllDigits, length }) => isAllDigits && length > 8, 'unlikely'],
  // "Fixed the build (a1b2c3d)" cites a commit, and "build a1b2c3d" may not.
  [
    ({ isCalledOther, isOffered, isAllDigits, length }) => isCalledOther && !isOffered && length === 7 && !isAllDigits,
    'doubtful',
  ],
  [({ isCalledOther, isOffered }) => isCalledOther && !isOffered, 'unlikely'],
  [
    ({ length, isOffered, isCalledOther }) =>
      length > 12 && length < 40 && length % 8 !== 0 && isOffered && !isCalledOther,
    'sure',
  ],
  [({ length }) => length > 12 && length !== 40, 'unlikely'],
  [({ isWord, isOffered }) => isWord && !isOffered, 'unlikely'],
  [({ isCode }) => isCode, 'doubtful'],
  [
    ({ isAllDigits, isWord, length, isOffered, endsStatement, isCalledOther }) =>
      (isAllDigits || isWord) && length === 7 && isOffered && endsStatement && !isCalledOther,
    'sure',
  ],
  [({ isAllDigits, isWord }) => isAllDigits || isWord, 'doubtful'],
  [({ length }) => length === 7 || length === 40, 'sure'],
  [({ isOffered, mayBeFragment }) => isOffered && !mayBeFragment, 'sure'],
];

export const standsAlone = ({ before, after }: Token): boolean =>
  /(?:(?:^|\s)[([]|（)`?$/.test(before) && /^`?[)\]）,]/.test(after);
export const endsStatement = ({ after }: Token): boolean =>
  /^`?[)\]）]?\s*(?:[.。!;|]|$|(?:,|and) `?[\da-f]{7})/.test(after);

export function certaintyOf(token: Token): Certainty {
  const { digits, before, after, words, isCode } = token;
  const near = words.filter((word) => word.kind !== 'mark' && !isHash(word)).slice(-3);
  const nearest = near.findLast((word) => is(word, 'commit', 'otherId', 'pushed', 'committed'));
  const isAllDigits = /^\d+$/.test(digits);
  const signs: Signs = {
    length: digits.length,
    isAllDigits,
    isWord: !/\d/.test(digits),
    isDate: DATE.test(digits),
    isCode,
    isCalledCommit:
      is(nearest, 'commit', 'pushed', 'committed') ||
      /commit[ _-]?(?:id|sha|hash)?["']?\s*[:=]?\W{0,3}$/i.test(before.slice(-20)),
    isCalledOther: is(near.at(-1), 'otherId') || /(?:id|_sha256|hash)"?\s*[:=]\W{0,3}$/i.test(before.slice(-20)),
    isOffered:
      standsAlone(token) ||
      /^`?$/.test(before) ||
      (/ `?$/.test(before) &&
        (is(words.at(-1), 'signOff') ||
          /^(?:at|with|via)$/.test(words.at(-1)?.text ?? '') ||
          /^[—–-]$/.test(words.at(-1)?.text ?? ''))),
    endsStatement: endsStatement(token),
    mayBeFragment:
      digits.length === 8 && (is(nearest, 'otherId') || /^(?:…|\.\.\.)/.test(after) || /^`?$/.test(before)),
  };
  if (/^`?$/.test(before) && (isAllDigits || signs.isCalledOther)) signs.isOffered = false;
  return LADDER.find(([holds]) => holds(signs))?.[1] ?? 'doubtful';
}
