import type { Action, Details } from '../types.js';
import { is } from '../vocabulary/lexicon.js';
import type { Mention } from './mentions.js';
import { isLabel, type NameSigns, nounsAfter, says } from './signs.js';

const REACH = 24;
const LEADS_TO_OWNER: Partial<Record<Action, RegExp>> = {
  added: /^(?:in|to|into|on|under|inside)$/,
  used: /^(?:in|into|inside)$/,
  changed: /^(?:in|on|under|inside|for|of)$/,
  removed: /^from$/,
};
const NUMBER = String.raw`\W{0,3}v?(\d(?:[\d._,]{0,20}\d)?)`;
const FROM_TO = new RegExp(String.raw`(?:\bfrom|[:(])${NUMBER}\S{0,8}(?: [a-z]{1,12})? (?:to|→|[-=]>)${NUMBER}`);
const TRENDS: readonly [verbs: RegExp, trend: Details['trend']][] = [
  [/^doubl/, 2],
  [/^tripl/, 3],
  [/^halv/, 0.5],
  [/^(?:increas|rais|extend)/, 'up'],
  [/^(?:decreas|lower|reduc|shorten)/, 'down'],
];

/** The names in "… to `load` and `save`" and "… in the `[database]` section". */
function ownersOf({ words, word, sentence }: NameSigns, leadsThere: RegExp): string[] {
  const owners: string[] = [];
  const at = words.indexOf(word) + 1;
  let isThere = false;
  for (const next of words.slice(at, at + REACH)) {
    if (is(next, 'relative', 'contrast', 'changed', 'describes') || /^(?:[;(:—]|so)$/.test(next.text)) break;
    if (next.kind !== 'name')
      isThere =
        leadsThere.test(next.text) ||
        (isThere && (is(next, 'conjunction', 'determiner') || /^(?:,|both)$/.test(next.text)));
    else if (isThere) owners.push(sentence.slice(next.start, next.end).replace(/\(.*|[`[\]]/g, ''));
  }
  return owners;
}

/** `first` is the sentence's first mention, which may label it. */
export function detailsOf(signs: NameSigns, action: Action, first: Mention): Details | undefined {
  const leadsThere = LEADS_TO_OWNER[action];
  const owners = leadsThere ? ownersOf(signs, leadsThere) : [];
  const isChanged = action === 'changed' && signs.link === 'object';
  const [, from, to] = (isChanged && FROM_TO.exec(signs.sentence.slice(signs.word.end, signs.word.end + 100))) || [];
  const details: Details = {
    owners: owners.length > 0 ? owners : undefined,
    file: action === 'added' && first.kind === 'path' && isLabel({ ...signs, ...first }) ? first.text : undefined,
    from,
    to,
    trend: isChanged ? TRENDS.find(([verbs]) => verbs.test(signs.verb?.word.text ?? ''))?.[1] : undefined,
    isParameter:
      (action !== 'removed' && says(nounsAfter(signs).slice(0, 2), /^(?:param(?:eter)?|arg(?:ument)?|kwarg)s?$/)) ||
      undefined,
  };
  return Object.values(details).some(Boolean) ? details : undefined;
}
