import type { Tokens } from '../outline/tokens.js';
import { isHash } from '../outline/words.js';

/**
 * A sentence in lower case with a space after every word and mark, for patterns of closed forms. Each path is `§` and its
 * place among the words, each hash `#`, and any other name or code `¤` and its place.
 */
export interface Skeleton {
  parts: readonly string[];
  /** What each part stands for. */
  texts: readonly string[];
}

/** Where a scope is given, `packages/api` is a folder. */
const FOLDER = /^`(?!(?:origin|upstream)\/)([\w.-]+(?:\/[\w.-]+)+)(?:\/\*\*?)?`$/;

export function skeletonOf({ words, named }: Tokens): Skeleton {
  const texts = words.map(({ text }, at) => {
    const folder = text[0] === '`' && FOLDER.exec(text)?.[1];
    return named[at]?.kind === 'path' ? named[at].text : folder ? `${folder}/` : text.replaceAll('`', '');
  });
  const parts = words.map((word, at) => {
    if (/^\d[\d,]*$/.test(word.text)) return `${word.text.replaceAll(',', '')} `;
    if (named[at]?.kind === 'path' || (word.text[0] === '`' && FOLDER.test(word.text))) return `§${at} `;
    return isHash(word) ? '# ' : word.kind === 'name' || named[at]?.kind === 'name' ? `¤${at} ` : `${word.text} `;
  });
  return { parts, texts };
}

const SMALL_WORDS =
  'in to into onto on at for from of with without as by about than via after before since through across around inside within under per when if while because so but that which where and or not no is are was were has have been now using like instead entirely completely altogether';

/** A word in capitals stands for one of these, with the space after it. */
const PARTS: Readonly<Record<string, string>> = {
  CLAUSE: '(?:^|(?<=[;:.,(|—–-] |\\b(?:and|but) ))',
  END: '(?:(?:in|by|for|with) (?:this|the) (?:pr|pull request|change|commit|branch) |here |at all |in # )?(?=$|[;:.,()!|—–-] |(?:because|since|so|as|and|that|which|to keep|to avoid|on purpose|with no) )',
  THIS: '(?:(?:this|the|my|all|all the|these) (?:pr|pull request|changes?|commit|patch|branch|diff|update|fix|edits?) |this |changes? |i |we )',
  IS: '(?:(?:is|are|was|were|remains?|stays?|has|have|been|left|kept|still|now|[:(|—–-]|[a-z]+ly) )',
  CI: '(?:(?:all |the |all the )?(?:required )?(?:ci|ci/cd|github actions|(?:status|pr|required|github) checks) (?:(?:checks?|jobs?|runs?|builds?|pipeline|workflows?|tests) )?)',
  GREEN:
    '(?:(?:is|are|was|were|has|have|went|came back|now|all|fully|back to|:) ){0,4}(?:green|pass(?:es|ed|ing)?|succeeded|successful) ',
  BASE: '(?:the )?(?:latest |current |newest )?(?:changes from |commits from )?(?:the )?(¤\\d+|[a-z-]+) (?:branch )?',
  /** Where a verb is the author's own. */
  OWN: "(?:^|[;:.,|—–-] |\\b(?:and|by|i|we|i've|we've|this(?: pr| change| commit| patch)?|the pr) )(?:(?:have|also|just|then|[a-z]+ly) ){0,2}",
  /** An article, an adjective or a noun. */
  WORD: `(?:(?!(?:${SMALL_WORDS.replaceAll(' ', '|')}) )[a-z\\d][\\w'-]* )`,
  /** With no participle in it, which could be what the file belongs to. */
  OBJECT: `(?:(?!(?:${SMALL_WORDS.replaceAll(' ', '|')}|[a-z]+ed) )[\\w'¤§-]+ |(?:for|of) |(?<=[¤§]\\d+ )(?:, |and )(?=[¤§])){0,8}`,
  ADDS: '(?:(?:re-)?add(?:s|ed|ing)?|(?:creat|introduc|defin)(?:e[sd]?|ing)|implement(?:s|ed|ing)?|wrote|written) ',
  REMOVES: '(?:(?:remov|delet|eliminat)(?:e[sd]?|ing)|drop(?:s|ped)?) ',
  RENAMES: '(?:renam(?:e[sd]?|ing)) ',
  EDITS:
    '(?:(?:updat|chang|revis|enhanc|optimi[sz])e[sd]?|(?:modif|simplif)(?:y|ies|ied)|(?:refactor|edit|extend|expand|rework|adjust)(?:s|ed)?|rewrites?|rewrote|rewritten) ',
  SETS: '(?:bump(?:s|ed)?|(?:(?:up|down)grad|rais|increas|decreas|reduc)e[sd]?|pin(?:s|ned)?|lower(?:s|ed)?|sets?) ',
  FIXES: '(?:fix(?:es|ed)?|correct(?:s|ed)?) ',
};

export const compile = (source: string): RegExp =>
  new RegExp(source.replace(/\b([A-Z]{2,})\b ?/g, (_, part) => PARTS[part] ?? ''));
