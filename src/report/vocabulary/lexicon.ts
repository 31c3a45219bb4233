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

const LANGUAGES: readonly Language[] = [en, es, pt, fr, de, ru, zh, ja, ko];

export interface Sense {
  tag: Tag;
  language: Language;
}

/** A word, a known phrase, a punctuation mark, or a name: code, a quotation, a path, an address or a hash. */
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
  '`[^`]{1,300}`|"[^"`\\n]{1,120}"|“[^”`\\n]{1,120}”|https?://[!-(*-~]{1,500}|(?<![\\w.-])[\\w@#.-]{1,200}(?:[/_.][\\w@-]{1,200}){1,30}/?|[@#][\\w-]{1,60}|\\d{1,3}(?:,\\d{3})+(?!\\d)';
const WORD = `[${LETTER}]+(?:['’-][${LETTER}]+){0,5}|[${UNSPACED}]|&`;
const MARK = '[,;:()[\\]|.!?—–→，；：（）。、！？]|[-=]>|(?<= )-(?= )';
const TOKEN = new RegExp(`(${NAME})|(${WORD})|${MARK}`, 'gi');
const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED}、]`, 'g');
const NO_SENSES: readonly Sense[] = [];

function expand(term: string): string[] {
  const open = term.indexOf('(');
  if (open === -1) return [term];
  const close = term.indexOf(')', open);
  const endings = expand(term.slice(close + 1));
  const choices = term.slice(open + 1, close).split('|');
  return choices.flatMap((choice) => endings.map((ending) => term.slice(0, open) + choice + ending));
}

/** A set of terms, each language's being loaded when a text first needs it. */
class Lexicon {
  private readonly senses = new Map<string, Sense[]>();
  private readonly phraseStarts = new Set<string>();
  private unloaded = LANGUAGES;

  constructor(private readonly holds: (tag: Tag) => boolean) {}

  /** Splits text into words, joining the longest known phrase at each place. */
  scan(text: string): Word[] {
    const needed = this.unloaded.filter((language) => language.script?.test(text) ?? true);
    for (const language of needed) this.load(language);
    if (needed.length > 0) this.unloaded = this.unloaded.filter((language) => !needed.includes(language));
    const parts = split(text);
    const words: Word[] = [];
    for (let at = 0; at < parts.length; at++) {
      const word = parts[at] as Word;
      let phrase = word.text;
      for (let next = at; ; phrase += ` ${parts[++next]?.text}`) {
        const senses = this.senses.get(phrase);
        if (senses) {
          word.text = phrase;
          word.senses = senses;
          word.end = parts[next]?.end ?? word.end;
          at = next;
        }
        if (!this.phraseStarts.has(phrase)) break;
      }
      words.push(word);
    }
    return words;
  }

  private load(language: Language): void {
    for (const [tag, list] of Object.entries(language.terms) as [Tag, string][]) {
      const sense = { tag, language };
      for (const term of this.holds(tag) ? list.split(',').flatMap((entry) => expand(entry.trim())) : []) {
        const key = language.script ? term.replace(UNSPACED_CHARACTER, ' $& ').trim().replace(/ +/g, ' ') : term;
        const known = this.senses.get(key);
        if (known) known.push(sense);
        else this.senses.set(key, [sense]);
        for (let at = key.indexOf(' '); at !== -1; at = key.indexOf(' ', at + 1))
          this.phraseStarts.add(key.slice(0, at));
      }
    }
  }
}

function split(text: string): Word[] {
  const parts: Word[] = [];
  // `matchAll` would copy the pattern for every sentence.
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { 0: part, 1: name, 2: word, index: start } = match;
    const kind =
      name !== undefined || (part.length >= 7 && /^(?=.*\d)[\da-f]{7,64}$/i.test(part))
        ? 'name'
        : word
          ? 'word'
          : 'mark';
    parts.push({
      text:
        kind === 'name'
          ? part
          : part
              .toLowerCase()
              .replaceAll('’', "'")
              .replace(/^[-=]>$/, '→'),
      kind,
      start,
      end: start + part.length,
      senses: NO_SENSES,
    });
  }
  return parts;
}

/** Cues are long phrases. Kept with the grammar, they would swallow the verbs and negations inside them. */
const CUE_TAGS: readonly Tag[] = [
  'review',
  'response',
  'reviewing',
  'advice',
  'plan',
  'noChange',
  'reply',
  'confession',
  'delivered',
  'instructing',
];
const grammar = new Lexicon((tag) => !CUE_TAGS.includes(tag));
const cues = new Lexicon((tag) => CUE_TAGS.includes(tag));

export const scan = (text: string): Word[] => grammar.scan(text);
export const scanForCues = (text: string): Word[] => cues.scan(text);

export function is(word: Word | undefined, ...tags: Tag[]): boolean {
  for (const { tag } of word?.senses ?? NO_SENSES) if (tags.includes(tag)) return true;
  return false;
}

/** "No" denies a Spanish verb but not a Portuguese one, so grammar words count only within their language. */
export function isIn(language: Language, word: Word | undefined, ...tags: Tag[]): boolean {
  return word?.senses.some((sense) => sense.language === language && tags.includes(sense.tag)) ?? false;
}

export function mentions(words: readonly Word[], ...tags: Tag[]): boolean {
  return words.some(({ senses }) => senses.some(({ tag }) => tags.includes(tag)));
}

export const isHash = (word: Word | undefined): boolean => /^`?[\da-f]{7,64}`?$/i.test(word?.text ?? '');
