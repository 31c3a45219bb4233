import { quote } from './quote.js';

export const unquoted = (text: string): string => text.replace(/^[rbfu]?(["'`])([\s\S]*)\1$/, '$2');

/** A number, a boolean or a string, in one spelling. An expression is none of these. */
export function literalOf(written: string): number | string | undefined {
  const text = written.trim().replace(/[;,]$/, '');
  const number = /^(-?(?:0x[\da-f_]+|\d[\d_,']*(?:\.\d+)?(?:e[+-]?\d+)?))(?:_?[uif](?:\d+|size)|[ulfdmn]{1,3})?$/i.exec(
    unquoted(text),
  )?.[1];
  if (number) return Number(number.replace(/[_,']/g, ''));
  if (/^(?:true|false)$/i.test(unquoted(text))) return unquoted(text).toLowerCase();
  return unquoted(text) === text || /[$#]?\{|["'`]/.test(unquoted(text)) ? undefined : unquoted(text);
}

export const isLiteral = (written: string): boolean => literalOf(written) !== undefined;

/** What follows a name such as `DB_PASSWORD`, unless it is a reference or a switch, as in `id-token: write`. */
const SECRET_VALUE =
  /(?<=(?:pass(?:word|wd|phrase)|[_-]pass|secret|token|credentials?|(?:api|access|private|secret)[_-]?key)["']? {0,30}(?::?=|:) {0,4})(?![=>]|["']?(?:\$\{|\$\w+["']?$|\{\{|var\.|(?:true|false|read|write|none)\b))\S.*/is;

/** A file's line or value, as a message may show it. */
export const quoteCode = (code: string, limit?: number): string => quote(code.replace(SECRET_VALUE, '***'), limit);
export const quoteValue = (name: string, value: string): string =>
  quote(SECRET_VALUE.test(`${name}=${value}`) ? '***' : value);

/** A time in milliseconds, or a size in bytes. */
export interface Amount {
  of: 'time' | 'size';
  value: number;
}

/** A lone `m` may be minutes or megabytes, and `min` in a name is a minimum. */
const UNITS: readonly [word: RegExp, of: Amount['of'], factor: number][] = [
  [/^(?:ms|msecs?|millis|milliseconds?)$/, 'time', 1],
  [/^(?:s|secs?|seconds?)$/, 'time', 1000],
  [/^(?:mins|minutes?|min)$/, 'time', 60_000],
  [/^(?:h|hrs?|hours?)$/, 'time', 3_600_000],
  [/^days?$/, 'time', 86_400_000],
  [/^bytes?$/, 'size', 1],
  [/^ki?b$/, 'size', 2 ** 10],
  [/^mi?b$/, 'size', 2 ** 20],
  [/^gi?b$/, 'size', 2 ** 30],
];
/** The other words of `Duration::from_secs(10)`, `10 * time.Second` and the like. */
const WRAPPER = /^(?:std|core|tokio|chrono|datetime|time|timedelta|delta|span|duration|from|of|new|l)$/;

const wordsIn = (text: string): string[] =>
  text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)?.map((word) => word.toLowerCase()) ?? [];

/** What a product of numbers comes to, in the unit that it gives or that its name ends with. */
export function amountOf(written: string, name = ''): Amount | undefined {
  const numbers = written.match(/\d[\d_]*(?:\.\d+)?/g) ?? [];
  const words = wordsIn(written.replace(/iB\b/, 'B')).filter((word) => !WRAPPER.test(word));
  const word = words[0] ?? wordsIn(name).at(-1)?.replace(/^min$/, '') ?? '';
  const [, of, factor = 1] = UNITS.find(([each]) => each.test(word)) ?? [];
  if (!of || words.length > 1 || numbers.length === 0 || /[-+/,<]/.test(written)) return undefined;
  return { of, value: numbers.reduce((product, each) => product * Number(each.replaceAll('_', '')), factor) };
}

/** Whether two amounts are equal. Sizes get a margin, since a megabyte may be counted in 1,000s or 1,024s. */
export const areEqual = (one: Amount, other: Amount): boolean =>
  one.of === other.of && Math.abs(one.value / other.value - 1) <= (one.of === 'size' ? 0.075 : 1e-9);
