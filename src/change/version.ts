import { groupBy, once } from '../collections.js';
import { fold, identifiersOf } from '../text/words.js';
import type { DefinitionSyntax, ImportSyntax, Range, Syntax } from './parse/syntax.js';

export interface Definition extends DefinitionSyntax {
  line: number;
  /** The enclosing definition. */
  owner?: Definition;
}

export interface Import extends ImportSyntax {
  line: number;
}

const MAY_IMPORT = /import|require|include|from|\b(?:use|using|mod)\b/;

/** One side of a changed file. It is parsed when something first asks what it holds. */
export class Version {
  constructor(
    readonly text: string,
    /** Without it, the file is not code. */
    private readonly parse?: () => Syntax,
  ) {}

  private readonly syntax = once(() => {
    const { text } = this;
    const {
      definitions = [],
      imports = [],
      comments = [],
      gaps = [{ start: 0, end: text.length }],
    } = this.parse?.() ?? {};
    const code = blank(text, comments);
    const open: Definition[] = [];
    return {
      code,
      gaps,
      imports: imports.map((each) => Object.assign(each, { line: this.lineAt(each.start) })),
      definitions: definitions
        // The patterns that stand in for a parser also match inside comments.
        .filter(({ nameStart }) => code[nameStart] === text[nameStart])
        .sort((one, other) => one.start - other.start || other.end - one.end)
        .map((each) => {
          while (open.length > 0 && (open.at(-1) as Definition).end <= each.nameStart) open.pop();
          const definition = Object.assign(each, { line: this.lineAt(each.nameStart), owner: open.at(-1) });
          open.push(definition);
          return definition;
        }),
    };
  });

  private starts?: Uint32Array;
  private readonly byName = once(() => groupBy(this.definitions, ({ name }) => fold(name)));
  /** With those in comments, so that it needs no parser. */
  private readonly words = once(() => identifiersOf(this.text));
  private readonly mayImport = once(() => MAY_IMPORT.test(this.text));
  readonly identifiers = once(() => identifiersOf(this.code));
  private readonly vocabulary = once(() => [...this.words()].join(' '));

  /** In the order of the file. */
  get definitions(): readonly Definition[] {
    return this.syntax().definitions;
  }

  get imports(): readonly Import[] {
    return this.mayImport() ? this.syntax().imports : [];
  }

  /** The text with its comments blanked out, so that offsets and lines still hold. */
  get code(): string {
    return this.syntax().code;
  }

  get isParsed(): boolean {
    return !this.syntax().gaps.some(({ start, end }) => start === 0 && end === this.text.length);
  }

  definitionsOf(folded: string): readonly Definition[] {
    const isAbsent = /^[a-z][a-z\d]*$/.test(folded) && !this.words().has(folded);
    return isAbsent ? [] : (this.byName().get(folded) ?? []);
  }

  /** Whether the code, comments aside, has this folded name as a word. */
  has(folded: string): boolean {
    return this.words().has(folded) && this.identifiers().has(folded);
  }

  /** Whether the folded name is anywhere in the file, also in a comment or inside a longer name. */
  mentions(folded: string): boolean {
    return this.vocabulary().includes(folded);
  }

  /** Like `mentions`, but ignores comments. */
  usesLoosely(folded: string): boolean {
    return this.mentions(folded) && [...this.identifiers()].some((word) => word.includes(folded));
  }

  /** A definition's code without its spacing, to tell whether it changed. */
  codeOf({ start, end }: Range): string {
    return this.code.slice(start, end).replace(/\s+/g, '');
  }

  isInGap(line: number): boolean {
    const [from, to] = [this.offsetOf(line), this.offsetOf(line + 1)];
    return this.syntax().gaps.some(({ start, end }) => start < to && from < end);
  }

  offsetOf(line: number): number {
    return this.lineStarts()[line - 1] ?? this.text.length;
  }

  lineAt(offset: number): number {
    const starts = this.lineStarts();
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  private lineStarts(): Uint32Array {
    if (this.starts) return this.starts;
    const starts = [0];
    for (let at = this.text.indexOf('\n'); at !== -1; at = this.text.indexOf('\n', at + 1)) starts.push(at + 1);
    this.starts = Uint32Array.from(starts);
    return this.starts;
  }
}

function blank(text: string, comments: readonly Range[]): string {
  const parts: string[] = [];
  let at = 0;
  for (const { start, end } of comments.toSorted((one, other) => one.start - other.start)) {
    if (start < at) continue;
    parts.push(
      text.slice(at, start),
      text.slice(start, end).replace(/[^\n]+/g, (run) => ' '.repeat(run.length)),
    );
    at = end;
  }
  return at === 0 ? text : [...parts, text.slice(at)].join('');
}
