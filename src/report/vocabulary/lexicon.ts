import { de } from './de.js';
import { en } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { ja } from './ja.js';
import { ko } from './ko.js';
import type { Language, Tag } from './language.js';
import { pt } from './pt.js';
import { ru } from './ru.js';
import { zh } from './zh.js';

export const LANGUAGES: readonly Language[] = [en, es, pt, fr, de, ru, zh, ja, ko];

export interface Sense {
  tag: Tag;
  language: Language;
}

/** A word, a known phrase, a punctuation mark, or a name: code, a path, an address or a hash. */
export interface Word {
  text: string;
  kind: 'word' | 'mark' | 'name';
  start: number;
  end: number;
  senses: readonly Sense[];
}

/** Chinese, Japanese and Korean are read a character at a time, so their terms need no spaces around them. */
const UNSPACED = '\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af';
const LETTER = 'a-z\\d\\u00c0-\\u024f\\u0370-\\u1fff';
const NAME =
  '`[^`]{1,300}`|https?://[!-(*-~]{1,500}|(?<![\\w.-])[\\w@#.-]{1,200}(?:[/_.][\\w@-]{1,200}){1,30}/?|[@#][\\w-]{1,60}';
const WORD = `[${LETTER}]+(?:['’-][${LETTER}]+){0,5}|[${UNSPACED}]|&`;
const MARK = '[,;:()[\\]|.!?—–→，；：（）。、！？]|(?<= )-(?= )';
const TOKEN = new RegExp(`(${NAME})|(${WORD})|${MARK}`, 'gi');
const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED}、]`, 'g');
const NO_SENSES: readonly Sense[] = [];

const senses = new Map<string, Sense[]>();
const phraseStarts = new Set<string>();
let unloaded = LANGUAGES;

function expand(term: string): string[] {
  const open = term.indexOf('(');
  if (open === -1) return [term];
  const close = term.indexOf(')', open);
  const endings = expand(term.slice(close + 1));
  const choices = term.slice(open + 1, close).split('|');
  return choices.flatMap((choice) => endings.map((ending) => term.slice(0, open) + choice + ending));
}

function load(language: Language): void {
  for (const [tag, list] of Object.entries(language.terms) as [Tag, string][]) {
    const sense = { tag, language };
    for (const term of list.split(',').flatMap((entry) => expand(entry.trim()))) {
      const key = language.script ? term.replace(UNSPACED_CHARACTER, ' $& ').trim().replace(/ +/g, ' ') : term;
      const known = senses.get(key);
      if (known) known.push(sense);
      else senses.set(key, [sense]);
      for (let at = key.indexOf(' '); at !== -1; at = key.indexOf(' ', at + 1)) phraseStarts.add(key.slice(0, at));
    }
  }
}

/** Splits text into words, joining the longest known phrase at each place. */
export function scan(text: string): Word[] {
  const needed = unloaded.filter((language) => language.script?.test(text) ?? true);
  if (needed.length > 0) {
    needed.forEach(load);
    unloaded = unloaded.filter((language) => !needed.includes(language));
  }
  const parts: Word[] = [];
  for (const match of text.matchAll(TOKEN)) {
    const isName = match[1] !== undefined || /^(?=.*\d)[\da-f]{7,64}$/i.test(match[0]);
    const kind = isName ? 'name' : match[2] ? 'word' : 'mark';
    const spelling = isName ? match[0] : match[0].toLowerCase().replaceAll('’', "'");
    parts.push({ text: spelling, kind, start: match.index, end: match.index + match[0].length, senses: NO_SENSES });
  }
  return joinPhrases(parts);
}

function joinPhrases(parts: readonly Word[]): Word[] {
  const words: Word[] = [];
  for (let at = 0; at < parts.length; at++) {
    const word = parts[at] as Word;
    let phrase = word.text;
    for (let next = at; ; phrase += ` ${parts[++next]?.text}`) {
      const known = senses.get(phrase);
      if (known) {
        Object.assign(word, { text: phrase, senses: known, end: parts[next]?.end });
        at = next;
      }
      if (!phraseStarts.has(phrase)) break;
    }
    words.push(word);
  }
  return words;
}

export function is(word: Word | undefined, ...tags: Tag[]): boolean {
  return word?.senses.some((sense) => tags.includes(sense.tag)) ?? false;
}

/** "No" denies a Spanish verb but not a Portuguese one, so grammar words count only within their language. */
export function isIn(language: Language, word: Word | undefined, ...tags: Tag[]): boolean {
  return word?.senses.some((sense) => sense.language === language && tags.includes(sense.tag)) ?? false;
}

export function mentions(words: readonly Word[], ...tags: Tag[]): boolean {
  return words.some((word) => is(word, ...tags));
}
