import type { Decision } from '../table.js';
import type { Subject } from '../types.js';
import type { Mention } from './mentions.js';
import { endsPhrase } from './signs.js';

const SET_TO: Decision = { name: 'what a name is set to', outcome: true };
const ASSIGNED: Decision = { name: 'what a name is written with', outcome: true };

/** What may stand between a name and "to": the noun for it, and its old value. */
const BETWEEN =
  /^:?(?: (?:default|value|version|limit|constant|dependency|package|crate|gem|action|image|setting|option|submodule|pin|up|down|back)){0,2}[ :(]*(?:(?:from )?\W{0,3}(?:v?\d|true|false|["'])\S*(?: [a-z]{1,12}(?= to))? ?)?(?:to(?: version)?|→|[-=]>|is now|now defaults to) \W{0,2}$/i;
const PLAIN_NOUN = /\b((?:[a-z-]+ ){0,2}?[a-z]+)(?: from \S+(?: [a-z]+)?)? (?:to|is now) \W?$/i;
/** "A 10-second timeout". */
const MEASURED =
  /\b(\d+(?:\.\d+)?)[- ]?(ms|s|(?:milli)?second|minute|hour|day|[KMG]i?B) ((?:[a-z]+ )?(?:timeout|delay|limit|interval|cap|ttl|deadline))\b/i;
const NOT_A_PACKAGE = /^(?:version|it|them|dependency|dependencies|package|packages|this|release)$/;

/** The value or the version that a sentence gives to a name: "Raised `LIMIT` from 5 to 9", "redis 4.7 → 5.2.0". */
export function readValue(value: Mention, mentions: readonly Mention[], text: string): Subject[] {
  const { verb, word, after } = value;
  const lead = (start: number): string => text.slice(start, word.start);
  const name = mentions.findLast(
    (each) =>
      each.kind === 'name' &&
      each.word.end < word.start &&
      word.start - each.word.end < 80 &&
      BETWEEN.test(lead(each.word.end)),
  );
  const isSet = verb ? ['bumps', 'edits', 'other', 'uses', 'fixes'].includes(verb.kind) : true;
  const isOwn = name !== undefined && (verb ? name.link === 'object' && name.verb === verb : name.link === 'topic');
  const isVersion =
    value.kind === 'version' &&
    (verb?.kind === 'bumps' ||
      /^\d+\.\d+\.|version/.test(`${value.text} ${text}`) ||
      /^[v^~]/.test(word.text.replace('`', '')));
  if (!isSet) return [];
  if (!isVersion) {
    const unit = value.value ?? (endsPhrase(after[0]) ? undefined : after[0]?.text);
    const certainty =
      (verb && verb.form !== 'present') || verb?.kind === 'bumps' || verb?.kind === 'edits' ? 'sure' : 'doubtful';
    const stated = { kind: 'value', text: value.text, unit, reason: SET_TO } as const;
    if (isOwn) return [{ ...stated, action: 'changed', certainty, of: name.text }];
    // In "Changed the port to 8080", only the code can tell whether `port` is a name.
    const noun = PLAIN_NOUN.exec(text.slice(Math.max(0, word.start - 80), word.start))?.[1];
    if (noun && !name) return [{ ...stated, action: 'mentioned', certainty: 'doubtful', of: noun, isInWords: true }];
    // In any language, a number right after a name may be its value, and a tick would vouch for it.
    const near = mentions.findLast(
      (each) => each.kind === 'name' && each.word.end < word.start && word.start - each.word.end < 8,
    );
    return near ? [{ ...stated, unit: undefined, action: 'mentioned', certainty: 'unlikely', of: near.text }] : [];
  }
  const isRaised =
    (verb?.kind === 'bumps' || verb?.kind === 'edits') &&
    value.link === 'place' &&
    /^(?:to|→)$/.test(value.via?.text ?? '') &&
    value.before.length <= 1;
  if (!isRaised && !(isOwn && !verb)) return [];
  // A package is often named without code marks, right after the verb.
  const plain = verb && /^ (?:the )?([\w@./-]+)(.*)$/s.exec(lead(verb.word.end));
  const bare = plain?.[1] && BETWEEN.test(plain[2] ?? '') && !NOT_A_PACKAGE.test(plain[1]) ? plain[1] : undefined;
  return [
    {
      kind: 'version',
      text: value.text,
      action: 'added',
      certainty: isRaised ? 'sure' : 'doubtful',
      of: isOwn ? name.text : bare,
      reason: SET_TO,
    },
  ];
}

/** A name in passing may be written with a value that it only has in some case: "when `strict: true`". */
export function assignedValue({ value, text }: Mention, { certainty, action, paths }: Subject): Subject[] {
  if (value === undefined || action === 'removed' || action === 'used' || action === 'present') return [];
  const stated = { kind: 'value', text: value, of: text, paths, isWrittenAsCode: true, reason: ASSIGNED } as const;
  return [
    action === 'mentioned' ? { ...stated, action, certainty: 'unlikely' } : { ...stated, action: 'changed', certainty },
  ];
}

/** A value that stands before the plain word for it. The sentence may be about any such value, so it can only be borne out. */
export function measuredValue(sentence: string): Subject[] {
  const [, text, unit, of] = MEASURED.exec(sentence) ?? [];
  return text
    ? [{ kind: 'value', text, unit, of, isInWords: true, action: 'mentioned', certainty: 'unlikely', reason: SET_TO }]
    : [];
}
