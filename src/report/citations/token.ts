import { is, isHash, scan, type Word } from '../vocabulary/lexicon.js';
import { attachedOwner } from './repository.js';

/** A hex token, and what stands around it. */
export interface Token {
  digits: string;
  before: string;
  after: string;
  /** What is joined to its front, with no space between. */
  attached: string;
  /** The `owner/name`, or the bare name, that a link or an `@` gives it. */
  owner?: string;
  /** The words of its sentence so far, after those of its table column's header. */
  words: readonly Word[];
  /** The same without the hashes listed before it, and without a colon or quotation mark at the end. */
  lead: readonly Word[];
  isCode: boolean;
}

const ISOLATED_BEFORE = /(?:(?:^|\s)[([]|（)`?$/;
const LISTED_NEXT = /^`?[)\]）]?\s*(?:[.。!;|]|$|(?:,|and) `?[\da-f]{7})/;

export function tokenOf(digits: string, before: string, after: string, label = '', isCode = false): Token {
  const attached = before.split(/[\s(<"']|`(?!$)/).at(-1) ?? '';
  const sentence = before.split(/[.!?;] |。/).at(-1) ?? '';
  const words = [...scan(label), ...scan(sentence.replace(/`$/, ''))];
  let end = words.length;
  const joinsHashes = (at: number): boolean => /^(?:,|and|→)$/.test(words[at]?.text ?? '') && isHash(words[at - 1]);
  while (end > 0 && (isHash(words[end - 1]) || joinsHashes(end - 1) || /^[:：]$/.test(words[end - 1]?.text ?? '')))
    end--;
  return { digits, before, after, attached, owner: attachedOwner(attached), words, lead: words.slice(0, end), isCode };
}

export const isNumber = ({ digits }: Token): boolean => /^\d+$/.test(digits);

/** Digits and letters both, as almost every hash has. */
export const isMixed = ({ digits }: Pick<Token, 'digits'>): boolean => /\d/.test(digits) && /[a-f]/i.test(digits);

/** "(a1b2c3d)" */
export const isBracketed = ({ before, after }: Token): boolean =>
  ISOLATED_BEFORE.test(before) && /^`?[)\]）,]/.test(after);

export const endsStatement = ({ after }: Token): boolean => LISTED_NEXT.test(after);

/** It stands where an author gives a claim its commit: "(a1b2c3d)", "… in a1b2c3d.", "… — a1b2c3d", "a1b2c3d does that". */
export function isSignOff(token: Token): boolean {
  const last = token.words.findLast((word) => (!is(word, 'commit') || is(word, 'signOff')) && !isHash(word));
  if (isBracketed(token) || last === undefined) return true;
  if (last.text === ',') return endsStatement(token) || isHash(token.words.at(-2));
  return last.kind === 'mark' || (is(last, 'signOff') && (endsStatement(token) || last.text !== 'in'));
}
