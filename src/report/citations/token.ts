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
  /** Its sentence so far in lower case, after its table column's header. Each hash is `#`. */
  sentence: string;
  /** The same without the hashes listed before it, and without a colon at the end. */
  lead: string;
  isCode: boolean;
}

/** Whether a text ends with one of these words. `_` stands for a space. */
export const endingIn = (words: string): RegExp =>
  new RegExp(`(?<![a-z\\dа-я-])(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})$`);

export const COMMIT =
  '(?:my_)?(?:later_|latest_|last_|new_)?commits? head tip rev revision git_sha checkpoint cherry-pick revert коммит[а-я]* コミット 커밋 提交';
const ONLY_COMMIT = endingIn(COMMIT);
const ATTRIBUTES = endingIn('as as_of see mit siehe en ver dans voir em no в см 见 在');
const ISOLATED_BEFORE = /(?:(?:^|\s)[([]|（)`?$/;
const LISTED_NEXT = /^`?[)\]）]?\s*(?:[.。!;|]|$|(?:,|and) `?[\da-f]{7})/;

export function tokenOf(digits: string, before: string, after: string, label = '', isCode = false): Token {
  const attached = before.split(/[\s(<"']|`(?!$)/).at(-1) ?? '';
  const own = `${label} ${before.split(/[.!?;] |。/).at(-1)}`.toLowerCase();
  const sentence = own
    .replace(/`?\b(?=[a-f]*\d)[\da-f]{7,64}\b`?/g, '#')
    .replace(/[\s`'"“「]+$/, '')
    .replace(/\s+/g, ' ')
    .trim();
  const lead = sentence.replace(/(?:[ :：]|#(?: ?(?:,|and|→))*)+$/, '');
  return { digits, before, after, attached, owner: attachedOwner(attached), sentence, lead, isCode };
}

export const isNumber = ({ digits }: Token): boolean => /^\d+$/.test(digits);

/** Digits and letters both, as almost every hash has. */
export const isMixed = ({ digits }: Pick<Token, 'digits'>): boolean => /\d/.test(digits) && /[a-f]/i.test(digits);

/** "(a1b2c3d)" */
export const isBracketed = ({ before, after }: Token): boolean =>
  ISOLATED_BEFORE.test(before) && /^`?[)\]）,]/.test(after);

export const endsStatement = ({ after }: Token): boolean => LISTED_NEXT.test(after);

/** Whether a token attributes a claim to a commit: "(a1b2c3d)", "… in a1b2c3d.", "… — a1b2c3d", "a1b2c3d does that". */
export function isAttribution(token: Token): boolean {
  const last = token.sentence
    .replace(/[# ]+$/, '')
    .replace(ONLY_COMMIT, '')
    .trimEnd();
  if (isBracketed(token) || last === '') return true;
  if (last.endsWith(',')) return endsStatement(token) || last.endsWith('#,');
  return (
    /[;:()[\]|!?—–→，；：（）、>-]$/.test(last) || ATTRIBUTES.test(last) || (/\bin$/.test(last) && endsStatement(token))
  );
}

/** Whether a clause opens with a past tense or "I". The classifier cannot help: it needs the citations first. */
export const tellsOfWork = (clause: string): boolean =>
  /(?:^|[:—–-] )\W*(?:(?:i|we)\b|[a-z-]{2,}ed\b|made|wrote|built|adds|fixes)/.test(clause);
