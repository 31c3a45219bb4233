import { absentWords } from '../claims/absence.js';
import type { Statement } from '../claims/statement.js';
import type { Decision } from '../table.js';
import { decide } from '../table.js';
import type { Subject } from '../types.js';
import { isHash } from '../vocabulary/lexicon.js';
import { type Mention, mentionsOf } from './mentions.js';
import { SUBJECT } from './roles.js';
import type { Listed, Setting } from './setting.js';
import { namedBy } from './shape.js';
import { WORDINGS } from './wordings.js';

/** What one sentence says about the change. */
export interface Said {
  subjects: readonly Subject[];
  /** Every path and name in it, subject or not. */
  names: readonly string[];
  /** Those that are no subjects, and why. */
  asides: readonly { text: string; reason: Decision }[];
  /** It asserts a verb of change, in any tense. */
  hasDeed: boolean;
  /** What it makes of a list under it. */
  lists?: Listed;
}

const NONE: readonly never[] = [];
const LISTS: Readonly<Record<string, Listed>> = {
  adds: 'added',
  removes: 'removed',
  edits: 'changed',
  fixes: 'changed',
};
/** Each wording has one of these, and most sentences have none. */
const MAY_SPEAK_OF_WHOLE =
  /\b(?:no|not|never|zero|nothing|without|only|just|avoid|same|isn|solely|pure|strictly|unchanged|untouched|unmodified|alone|intact|as.i[st]|limited|confined|restricted|files?|insertion|additions|deletion|lines|merged|pulled|synced|conflict|green|pass|succe|doc)|n't/i;
/** An item of a changelog, or of a series, names the pull request that did the work. */
const ENDS_WITH_PULL =
  /(?:#\W?\d+ https:\/\/\S+\/(?:pull|issues)\/\d+[\s)]*(?:\(\w{7} \S+ \))?|(?:[—–→-]|\bin|\(PR) #\d+\)?|#\d+\W{1,3}(?:merged|landed|closed)\)?|#\d+\) by @[\w-]+|by @\S+ in \S+)\.?$/;
const SQUASHED_SUBJECT = /^(?:feat|fix|chore|build|ci|docs|perf|refactor|test)(?:\([^)]{1,40}\))?!?: .{1,200}\(#\d+\)$/;
const OF_RELEASE =
  /^\W*(?:what.?s (?:new|changed)|(?:\w+ )?changes|changelog|release notes|highlights|new) (?:in|since|from|between) .{0,60}\d\.\d/i;
const NUMBERED_STEP = /^(?:(?:step|rule|phase|stage) |[a-z]{1,2})\d+[:.)] /i;
const ALREADY = /\balready (?:implemented|done|there|in place|handled|present|set|exists?|defined|has|added)\b/i;
const EXCEPTS = /\b(?:except|other than|apart from|aside from|besides|beyond|otherwise|mostly|almost)\b/i;

export function readSubjects(statement: Statement, setting: Omit<Setting, 'saysAlready'>): Said {
  const { words, text } = statement;
  const { mentions, hasVerb, last } = mentionsOf(statement);
  const whole = MAY_SPEAK_OF_WHOLE.test(text) ? wholeSubjects(statement, setting) : NONE;
  const scoped = new Set(whole.flatMap(({ kind, text: named, paths = NONE }) => (kind === 'merge' ? [named] : paths)));
  const { isItem, isNested, isForm, listed } = setting;
  const place: Setting = { isItem, isNested, isForm, listed, saysAlready: mentions.length > 0 && ALREADY.test(text) };
  const isReleaseNote =
    listed === 'released' || (isItem && (ENDS_WITH_PULL.test(text.slice(-400)) || SQUASHED_SUBJECT.test(text)));
  const asides: Said['asides'][number][] = [];
  const named = mentions.flatMap((mention): Subject[] => {
    const reason = decide(SUBJECT, Object.assign(mention, { setting: place, words }));
    if (!reason.outcome && !scoped.has(mention.text)) asides.push({ text: mention.text, reason });
    if (!reason.outcome || scoped.has(mention.text)) return [];
    const [action, plainly] = reason.outcome;
    // Under "Added a checklist:", "R4: Update tests" is what the checklist says.
    const isContent = isNested && mention.verb?.form === 'imperative' && NUMBERED_STEP.test(text);
    const weight = plainly === 'sure' && (isReleaseNote || isContent) ? 'doubtful' : plainly;
    const paths = mention.kind === 'name' ? placesOf(mention, mentions) : undefined;
    return [{ kind: mention.kind, text: mention.text, action, weight, paths, reason }];
  });
  const isWaiting = last?.link === 'object' || last?.link === 'listed' || last?.link === 'place';
  return {
    subjects: named.length + whole.length > 0 && !text.endsWith('?') ? named.concat(whole) : NONE,
    names: mentions.filter(({ kind }) => kind === 'path' || kind === 'name').map((mention) => mention.text),
    asides,
    hasDeed: hasVerb,
    lists: isWaiting ? (last.link === 'place' ? 'changed' : LISTS[last.verb.deed.name]) : undefined,
  };
}

/** The files that the sentence puts a name in. */
function placesOf(name: Mention, mentions: readonly Mention[]): string[] | undefined {
  const later = mentions.slice(mentions.indexOf(name));
  const paths = later.filter(
    ({ kind, verb, via }) => kind === 'path' && verb === name.verb && /^(?:in|to|into)$/.test(via?.text ?? ''),
  );
  return paths.length > 0 ? paths.map(({ text }) => text) : undefined;
}

function wholeSubjects({ words, text }: Statement, { isNested, isForm }: Omit<Setting, 'saysAlready'>): Subject[] {
  const texts = words.map((word) => (word.kind === 'name' ? word.text.replaceAll('`', '') : word.text));
  const skeleton = words
    .map((word, at) => {
      if (word.kind !== 'name' && !/file$/.test(word.text)) return `${word.text} `;
      const named = namedBy(word, text);
      if (named?.kind === 'path') texts[at] = named.text;
      return named?.kind === 'path'
        ? `§${at} `
        : isHash(word)
          ? '# '
          : word.kind === 'name'
            ? `¤${at} `
            : `${word.text} `;
    })
    .join('')
    .replace(/(?<=\b\d{1,3}) , (?=\d{3} )/g, '');
  const found = new Map<string, Subject>();
  for (const row of WORDINGS.rows) {
    const match = row.patterns.reduce<RegExpExecArray | null>(
      (first, pattern) => first ?? pattern.exec(skeleton),
      null,
    );
    if (!match) continue;
    const { kind, action, weight } = row.outcome;
    const paths = [...match[0].matchAll(/§(\d+)/g)].map(([, at]) => texts[Number(at)] ?? '');
    const value = match[1]?.replace(/^¤(\d+)$/, (_, at) => texts[Number(at)] ?? '');
    const isPartial =
      kind === 'scope' &&
      (EXCEPTS.test(text) || ((isNested || skeleton[match.index - 2] === '(') && action === 'only') || isForm);
    const subject: Subject = {
      kind,
      text: row.outcome.text ?? value ?? paths.join(', '),
      action,
      weight: isPartial ? 'doubtful' : weight,
      paths: kind === 'scope' && paths.length > 0 ? paths : undefined,
      amount: kind === 'count' ? Number(value) : undefined,
      reason: row,
    };
    const key = kind === 'ci' ? kind : `${kind} ${subject.text}`;
    if (!found.has(key)) found.set(key, subject);
  }
  return [...found.values()];
}

/** The paths that a statement says are missing. */
export function absentPaths({ absences, text }: Statement): string[] {
  const named = absences.flatMap(absentWords).map((word) => namedBy(word, text));
  return named.flatMap((each) => (each?.kind === 'path' ? [each.text] : []));
}

export const changedPaths = (subjects: readonly Subject[]): readonly string[] =>
  subjects.length === 0
    ? NONE
    : subjects
        .filter(({ kind, action, weight }) => kind === 'path' && action !== 'removed' && weight !== 'possible')
        .map(({ text }) => text);

/** What a heading, or a label with no verb, makes of the names under it. */
export function listedUnder(label: string): Listed | undefined {
  if (OF_RELEASE.test(label)) return 'released';
  const words = label.replace(/[(（].*|[^\p{L} ]/gu, '').trim();
  if (/^(?:(?:files|what was) )?(?:removed|deleted|removals|deletions)(?: files)?$/i.test(words)) return 'removed';
  if (/^(?:(?:files|what was) )?(?:added|created|new)(?: files?)?$/i.test(words)) return 'added';
  const isOfFiles =
    /^(?:key |main |core |source |test )?(?:files? (?:changed|modified|updated|touched|created)|(?:changed|modified|updated) files?|modified|updated)(?: in this pr)?$/i;
  return isOfFiles.test(words) ? 'changed' : undefined;
}
