import { absentWords } from '../grammar/absence.js';
import type { Statement } from '../grammar/statement.js';
import type { Decision } from '../table.js';
import { decide } from '../table.js';
import { lessCertain, type Subject } from '../types.js';
import { isHash } from '../vocabulary/lexicon.js';
import { detailsOf } from './details.js';
import { type Mention, mentionsOf } from './mentions.js';
import { SUBJECT } from './roles.js';
import { readScopes } from './scope.js';
import type { Listed, Setting } from './setting.js';
import { namedBy } from './shape.js';
import { does, isHead, isNamedOutright, type NameSigns, nounsAfter, says } from './signs.js';
import { assignedValue, measuredValue, readValue } from './values.js';
import { WORDINGS } from './wordings.js';

/** What one sentence says about the change. */
export interface SubjectReading {
  subjects: readonly Subject[];
  /** Every path and name in it, subject or not. */
  names: readonly string[];
  /** Those that are no subjects, and why. */
  asides: readonly { text: string; reason: Decision }[];
  /** It asserts a verb of change, in any tense. */
  hasChangeVerb: boolean;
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
  /\b(?:no|not|never|zero|nothing|without|only|just|avoid|same|isn|solely|pure|strictly|unchanged|untouched|unmodified|alone|intact|as.i[st]|limited|confined|restricted|files?|insertion|additions|deletion|lines|merged|landed|shipped|pulled|synced|conflict|green|pass|succe|doc|identical|unaltered|state|none|preserv)|n't/i;
/** An item of a changelog, or of a series, names the pull request that did the work. */
const ENDS_WITH_PULL =
  /(?:#\W?\d+ https:\/\/\S+\/(?:pull|issues)\/\d+[\s)]*(?:\(\w{7} \S+ \))?|(?:[—–→-]|\bin|\(PR) #\d+\)?|#\d+\W{1,3}(?:merged|landed|closed)\)?|#\d+\) by @[\w-]+|by @\S+ in \S+)\.?$/;
const SQUASHED_SUBJECT = /^(?:feat|fix|chore|build|ci|docs|perf|refactor|test)(?:\([^)]{1,40}\))?!?: .{1,200}\(#\d+\)$/;
const OF_RELEASE =
  /^\W*(?:what.?s (?:new|changed)|(?:\w+ )?changes|changelog|release notes|highlights|new) (?:in|since|from|between) .{0,60}\d\.\d/i;
/** A changelog's heading: a version, perhaps with its package, link and date. */
const ONLY_A_VERSION =
  /^\W{0,5}(?:[\w@/.-]{1,60}[@ ])?v?\d+\.\d+\.\d+[\w.+-]{0,30}[\W\d]{0,20}(?:https?:\S{1,300}[\W\d]{0,20})?$/;
/** Where a scope is given, `packages/api` is a folder. */
const FOLDER = /^`(?!(?:origin|upstream)\/)([\w.-]+(?:\/[\w.-]+)+)(?:\/\*\*?)?`$/;
const DECLARATION = /^(?:function|method|helper|class|struct|interface|trait|enum|type|component|hook)(?:e?s)?$/;
const ALREADY = /\balready (?:implemented|done|there|in place|handled|present|set|exists?|defined|has|added)\b/i;

export function readSubjects(statement: Statement, setting: Omit<Setting, 'saysAlready'>): SubjectReading {
  const { words, text } = statement;
  const { mentions, hasVerb, last } = mentionsOf(statement, setting.isItem);
  const whole = [...(MAY_SPEAK_OF_WHOLE.test(text) ? wholeSubjects(statement, setting) : NONE), ...measuredValue(text)];
  const scoped = new Set(
    whole.flatMap(({ kind, text: named, paths = NONE }) =>
      kind === 'merge' ? [named] : paths.flatMap((path) => [path, path.replace(/\/$/, '')]),
    ),
  );
  const { isItem, isNested, isForm, listed } = setting;
  const place: Setting = { isItem, isNested, isForm, listed, saysAlready: mentions.length > 0 && ALREADY.test(text) };
  const isReleaseNote =
    listed === 'released' || (isItem && (ENDS_WITH_PULL.test(text.slice(-400)) || SQUASHED_SUBJECT.test(text)));
  const asides: SubjectReading['asides'][number][] = [];
  const named = mentions.flatMap((mention): Subject[] => {
    const lowered = (subject: Subject): Subject =>
      isReleaseNote ? { ...subject, certainty: lessCertain(subject.certainty, 'doubtful') } : subject;
    const signs = Object.assign(mention, {
      setting: place,
      words,
      sentence: text,
      places: placesOf(mention, mentions, place.saysAlready),
    });
    const reason = decide(SUBJECT, signs);
    if (!reason.outcome && !scoped.has(mention.text)) asides.push({ text: mention.text, reason });
    if (!reason.outcome || scoped.has(mention.text)) return [];
    if (mention.kind === 'value' || mention.kind === 'version') return readValue(mention, mentions, text).map(lowered);
    const [action, certainty] = reason.outcome;
    // A template's boxes name its own tools and files.
    if (isForm && certainty === 'unlikely') return [];
    const subject = lowered({
      kind: mention.kind,
      text: mention.text,
      action: mention.kind === 'tests' && does(signs, 'edits') ? 'changed' : action,
      certainty,
      paths: signs.places.length > 0 ? signs.places : undefined,
      amount: mention.kind === 'tests' ? amountOf(mention) : undefined,
      isDeclaration: isDeclared(signs, action === 'removed') || undefined,
      isModifier: !isHead(signs) || (action === 'removed' && !isNamedOutright(signs)) || undefined,
      details: mention.kind === 'name' ? detailsOf(signs, action, mentions[0] ?? mention) : undefined,
      isRenamed: does(signs, 'renames', 'moves', 'replaces') || undefined,
      reason,
    });
    return [subject, ...(mention.kind === 'name' ? assignedValue(mention, subject) : [])];
  });
  const isWaiting = last?.link === 'object' || last?.link === 'listed' || last?.link === 'place';
  return {
    subjects: named.length + whole.length > 0 && !text.endsWith('?') ? named.concat(whole) : NONE,
    names: mentions.filter(({ kind }) => kind === 'path' || kind === 'name').map((mention) => mention.text),
    asides,
    hasChangeVerb: hasVerb,
    lists: isWaiting ? (last.link === 'place' ? 'changed' : LISTS[last.verb.kind]) : undefined,
  };
}

/** The files that the sentence puts a name or tests in, or takes them from. */
function placesOf(name: Mention, mentions: readonly Mention[], saysAlready: boolean): string[] {
  if (name.kind === 'path' || (name.link === 'aside' && !saysAlready)) return [];
  const leadsThere = name.verb?.kind === 'removes' ? /^(?:in|from)$/ : /^(?:in|to|into)$/;
  return mentions
    .slice(mentions.indexOf(name))
    .filter(
      ({ kind, verb, via, link, before }) =>
        kind === 'path' &&
        (saysAlready || (verb === name.verb && link !== 'aside')) &&
        before.length <= 2 &&
        leadsThere.test(via?.text ?? ''),
    )
    .map(({ text }) => text);
}

/** "Removed `load()`" and "removed the `load` method from start-up" may mean only a call. */
function isDeclared(signs: NameSigns, isRemoved: boolean): boolean {
  const nouns = nounsAfter(signs);
  const isCalledSo = says([...signs.before, ...nouns.slice(0, 2)], DECLARATION);
  return isRemoved
    ? isCalledSo && !/^(?:from|in)$/.test(signs.after[nouns.length]?.text ?? '')
    : isCalledSo || signs.isCall === true;
}

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** The count in "Added 12 unit tests". */
function amountOf({ before }: Mention): number | undefined {
  const [first] = before;
  return Number(first?.text) || NUMBERS.indexOf(first?.text ?? '') + 1 || undefined;
}

function wholeSubjects({ words, text }: Statement, { isNested, isForm }: Omit<Setting, 'saysAlready'>): Subject[] {
  const texts = words.map((word) => (word.kind === 'name' ? word.text.replaceAll('`', '') : word.text));
  const skeleton = words
    .map((word, at) => {
      if (/^\d[\d,]*$/.test(word.text) && word.text.includes(',')) return `${word.text.replaceAll(',', '')} `;
      if (word.kind !== 'name' && !/(?:file|^readme|^changelog)$/.test(word.text)) return `${word.text} `;
      const folder = FOLDER.exec(word.text)?.[1];
      const found = namedBy(word, text);
      const named = folder && found?.kind !== 'path' ? { kind: 'path', text: `${folder}/` } : found;
      if (named?.kind === 'path') texts[at] = named.text;
      return named?.kind === 'path'
        ? `§${at} `
        : isHash(word)
          ? '# '
          : word.kind === 'name'
            ? `¤${at} `
            : `${word.text} `;
    })
    .join('');
  const found = new Map<string, Subject>();
  for (const row of WORDINGS.rows) {
    const match = row.patterns.reduce<RegExpExecArray | null>(
      (first, pattern) => first ?? pattern.exec(skeleton),
      null,
    );
    if (!match) continue;
    const { kind, action, certainty } = row.outcome;
    const value = match[1]?.replace(/^¤(\d+)$/, (_, at) => texts[Number(at)] ?? '');
    const subject: Subject = {
      kind,
      text: row.outcome.text ?? value ?? '',
      action,
      certainty,
      amount: kind === 'count' ? Number(value) : undefined,
      reason: row,
    };
    const key = kind === 'ci' ? kind : `${kind} ${subject.text}`;
    if (!found.has(key)) found.set(key, subject);
  }
  const scopes = readScopes(skeleton, texts, isForm);
  // An item under another speaks of a part of the change.
  const ofPart = (scope: Subject): Subject =>
    isNested && scope.action === 'only' ? { ...scope, certainty: lessCertain(scope.certainty, 'doubtful') } : scope;
  return [...scopes.map(ofPart), ...found.values()];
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
        .filter(({ kind, action, certainty }) => kind === 'path' && action !== 'removed' && certainty !== 'unlikely')
        .map(({ text }) => text);

/** What a heading, or a label with no verb, makes of the names under it. */
export function listedUnder(label: string): Listed | undefined {
  if (OF_RELEASE.test(label) || ONLY_A_VERSION.test(label)) return 'released';
  const words = label.replace(/[(（].*|[^\p{L} ]/gu, '').trim();
  if (/^(?:(?:files|what was) )?(?:removed|deleted|removals|deletions)(?: files?)?$/i.test(words)) return 'removed';
  if (/^(?:(?:files|what was) )?(?:added|created|new)(?: files?)?$/i.test(words)) return 'added';
  const isOfFiles =
    /^(?:key |main |core |source |test )?(?:files? (?:changed|modified|updated|touched|created)|(?:changed|modified|updated) files?|modified|updated)(?: in this pr)?$/i;
  return isOfFiles.test(words) ? 'changed' : undefined;
}
