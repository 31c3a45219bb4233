import type { Action, Details } from '../types.js';

const LEADS_TO_OWNER: Partial<Record<Action, string>> = {
  added: 'in|to|into|on|under|inside',
  used: 'in|into|inside',
  changed: 'in|on|under|inside|for|of',
  removed: 'from',
};
const FROM_TO = /^(?:\S+ ){0,3}?(?:from|[:(]) (\S+) (?:[a-z]{1,12} )?(?:to|→) (\S+) /;
const TRENDS: readonly [verbs: RegExp, trend: Details['trend']][] = [
  [/^doubl/, 2],
  [/^tripl/, 3],
  [/^halv/, 0.5],
  [/^(?:increas|rais|extend)/, 'up'],
  [/^(?:decreas|lower|reduc|shorten)/, 'down'],
];

/** `head` has the nouns after the name, and `rest` what follows them. */
export function detailsOf(
  { before, head, rest }: Record<'before' | 'head' | 'rest', string>,
  action: Action,
  texts: readonly string[],
): Details | undefined {
  const textOf = (part = ''): string => part.replace(/[§¤](\d+)/, (_, at) => texts[Number(at)] ?? '');
  const listed = new RegExp(
    `^(?:[a-z\\d]+ ){0,6}?(?:${LEADS_TO_OWNER[action]}) (?:the |both )?((?:¤\\d+ (?:, |and )*)+)`,
  ).exec(rest)?.[1];
  const [from, to] = (action === 'changed' ? (FROM_TO.exec(rest)?.slice(1) ?? []) : []).map(
    (part) => /^v?(\d(?:[\d._,]{0,20}\d)?)/.exec(textOf(part))?.[1],
  );
  const details: Details = {
    owners: listed?.match(/¤\d+/g)?.map((part) => textOf(part).replace(/\(.*|[[\]]/g, '')),
    file: action === 'added' ? textOf(/^§\d+(?= [:—–-] )/.exec(before)?.[0]) || undefined : undefined,
    from,
    to,
    trend:
      action === 'changed'
        ? TRENDS.find(([verbs]) =>
            before
              .split(' ')
              .slice(-4)
              .some((word) => verbs.test(word)),
          )?.[1]
        : undefined,
    isParameter: (action !== 'removed' && /\b(?:param(?:eter)?|arg(?:ument)?|kwarg)s? /.test(head)) || undefined,
  };
  return Object.values(details).some(Boolean) ? details : undefined;
}
