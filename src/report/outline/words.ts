/** A word in lower case, a punctuation mark, or a name as it is written: code, a quotation, a path, an address or a hash. */
export interface Word {
  text: string;
  kind: 'word' | 'mark' | 'name';
  start: number;
  end: number;
}

const LETTER = 'a-z\\d\\u00c0-\\u024f\\u0370-\\u1fff';
const NAME =
  '`[^`]{1,300}`|"[^"`\\n]{1,120}"|“[^”`\\n]{1,120}”|https?://[!-(*-~]{1,500}|(?<![\\w.-])[\\w@#.-]{1,200}(?:[/_.][\\w@-]{1,200}){1,30}/?|[@#][\\w-]{1,60}|\\d{1,3}(?:,\\d{3})+(?!\\d)';
/** Chinese, Japanese and Korean are read a character at a time. */
const WORD = `[${LETTER}]+(?:['’-][${LETTER}]+){0,5}|[\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af]|&`;
const MARK = '[,;:()[\\]|.!?—–→，；：（）。、！？✅❌⏳]|[-=]>|(?<= )-(?= )';
const TOKEN = new RegExp(`(${NAME})|(${WORD})|${MARK}`, 'gi');

export function scan(text: string): Word[] {
  const words: Word[] = [];
  // `matchAll` would copy the pattern for every sentence.
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { 0: part, 1: name, 2: word, index: start } = match;
    const kind = name !== undefined || (part.length >= 7 && HASH.test(part)) ? 'name' : word ? 'word' : 'mark';
    const plain = kind === 'mark' ? part.replace(/^[-=]>$/, '→') : part.toLowerCase().replaceAll('’', "'");
    words.push({ text: kind === 'name' ? part : plain, kind, start, end: start + part.length });
  }
  return words;
}

const HASH = /^`?(?=.*\d)[\da-f]{7,64}`?$/i;

export const isHash = (word: Word | undefined): boolean => word?.kind === 'name' && HASH.test(word.text);
