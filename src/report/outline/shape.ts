import { hasFileName } from '../../text/file-kinds.js';
import { DOCUMENTS } from '../../text/path.js';
import { isHash, type Word } from './words.js';

/** A path, name, value or version that a word refers to, and that a change could contain. */
export interface Entity {
  kind: 'path' | 'name' | 'value' | 'version' | 'tests';
  text: string;
  /** It is written as code, or spelt as nothing but code is. */
  isCode: boolean;
  /** It is written with brackets, as a function is. */
  isCall?: boolean;
  /** What it is written with, as in `LIMIT = 30`. */
  value?: string;
}

/** Absolute paths, packages, globs, placeholders, addresses and refs. */
const NOT_IN_REPOSITORY = /^[/~@-]|^\.\.|^\.\/?$|[\s*{}<>()$:=,|]|\.{3}|…|^(?:origin|upstream|refs|node_modules)\//;
/** The start of such a path where it has no quotes to hold it together: `/`, `~/` or `$HOME/`. */
const OUTSIDE = /(?:^|[\s(])(?:~|\$\{?\w+\}?)?\/$/;
/** Node.js is a product, and `response.json` is a call more often than a file. */
const ONLY_LOOKS_LIKE_FILE =
  /^(?:[A-Z]\w*\.js|(?:node|next|vue|three|d3|chart)\.js|(?:res|response|req|request|express|console|this|ctx|self|process|import\.meta)\.\w+)$/;
const VERSION = /^(?:[\^~=]|[<>]=)?v?(\d+(?:\.\d+){1,3}(?:-[a-z]+[.\d]*)?)(?:,.*)?$/i;
/** A flag with its value, a route with its method, and a declaration, a call or a setting with what follows its name. */
const IN_CODE = [
  /^(--[a-z][\w-]*)(?:[ =]\S+)?$/i,
  /^(?:(?:GET|POST|PUT|PATCH|DELETE) )?(\/[\w{}:<>./-]+)$/,
  /^(?:(?:pub|fn|def|func|fun|function|class|struct|const|type|interface|enum|async|export) )*(@?[a-z_$][\w$-]*(?:(?:[./#]|::?)[a-z_$][\w$-]*)*)[?!]?(?:$|[(<[]|: | ?= ?[^=>]|@\W?\d)/i,
];
const LITERAL = String.raw`-?\d[\d_,]*(?:\.\d+)?|true|false|"[^"]*"|'[^']*'`;
const ASSIGNED = new RegExp(String.raw`^[\w .-]+(?::[\w ]+)?(?:=|: ) ?(${LITERAL});?$`, 'i');
const VALUE = new RegExp(`^(${LITERAL})([a-zµ]{1,7}|%)?$`, 'i');
const SPELT_AS_CODE = /^(?:[a-z]{2,}(?:[A-Z][a-z\d]+)+|[A-Za-z][A-Za-z\d]*(?:_[A-Za-z\d]+)+)$/;
const CAPITALISED_HUMPS = /^(?:[A-Z][a-z\d]{2,}){2,}$/;
const TESTS = /^(?:(?:unit-|)tests?|specs?|coverage|cases|testcases?|pruebas?|testes?|тест(?:ы|ов)?)$/;

function pathOf(text: string, isQuoted: boolean): string | undefined {
  const path = text
    .replace(/(?::\d+(?:[-:]\d+)?|#L[\dL-]+)$/, '')
    .replaceAll('\\', '/')
    .replace(/^\.\//, '');
  if (NOT_IN_REPOSITORY.test(path) || ONLY_LOOKS_LIKE_FILE.test(path)) return undefined;
  return hasFileName(path) || (path.endsWith('/') && isQuoted) ? path : undefined;
}

/** What something is set to: a number with its unit, a boolean, a quoted string or a version. */
export function valueNamedBy(word: Word, sentence: string): Entity | undefined {
  const text = sentence.slice(word.start - Number(sentence[word.start - 1] === '-'), word.end).replaceAll('`', '');
  const major = /^@?v(\d+)$/.exec(text)?.[1];
  if (major) return { kind: 'version', text: major, isCode: false };
  const [, literal, unit = sentence[word.end] === '%' ? '%' : undefined] = (!isHash(word) && VALUE.exec(text)) || [];
  return literal && !/^\d+\.\d+$/.test(text) ? { kind: 'value', text: literal, isCode: false, value: unit } : undefined;
}

/** What a word of the sentence names, going by its shape alone. */
export function namedBy(word: Word, sentence: string): Entity | undefined {
  if (word.kind === 'mark' || isHash(word)) return undefined;
  if (TESTS.test(word.text)) return { kind: 'tests', text: word.text.replaceAll(' ', ''), isCode: false };
  const isQuoted = word.text.startsWith('`');
  const document = word.text.replaceAll('`', '').toUpperCase();
  if (DOCUMENTS.has(document)) return { kind: 'path', text: document, isCode: true };
  if (word.kind === 'word' && word.text === sentence.slice(word.start, word.end) && sentence[word.end] !== '(')
    return undefined;
  const text = sentence.slice(word.start, word.end).replace(/^[`"“] ?| ?[`"”]$/g, '');
  // `microsoft/teams.py#205` is an issue.
  if (/^#\d/.test(sentence.slice(word.end, word.end + 2))) return undefined;
  if (sentence[word.start - 1] === '/' && OUTSIDE.test(sentence.slice(Math.max(0, word.start - 30), word.start)))
    return undefined;
  const path = word.kind === 'name' || text.endsWith('file') ? pathOf(text, isQuoted) : undefined;
  if (path) return { kind: 'path', text: path, isCode: true };
  const version = word.kind === 'name' ? VERSION.exec(text)?.[1] : undefined;
  if (version) return { kind: 'version', text: version, isCode: isQuoted };
  if (isQuoted) {
    const name = IN_CODE.map((shape) => shape.exec(text)?.[1]).find(Boolean);
    return name && /[a-z].*[a-z\d]/i.test(name)
      ? { kind: 'name', text: name, isCode: true, isCall: text.includes(`${name}(`), value: ASSIGNED.exec(text)?.[1] }
      : undefined;
  }
  const last = text.slice(text.lastIndexOf('.') + 1);
  const isCode = SPELT_AS_CODE.test(last) || (sentence.startsWith('()', word.end) && /^\w+$/.test(last));
  return /^[\w.]+$/.test(text) && (isCode || CAPITALISED_HUMPS.test(last)) ? { kind: 'name', text, isCode } : undefined;
}
