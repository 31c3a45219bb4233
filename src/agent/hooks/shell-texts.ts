import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Command, Redirected, SyntaxNode } from 'unbash';
import { inBatches } from '../../collections.js';
import { readInputFile } from '../../files/read.js';
import { decode } from '../../text/decode.js';
import { wordsOf } from '../../text/shell.js';
import type { Step } from './script.js';

/** Stands for the output of `pushproof prove`, which is taken only if it is needed. */
export const PROOF_MARK = '\0proof\0';

/** Stands for what only running the script would tell. Its number tells one temporary file from another. */
export const UNKNOWN = /\0\d+\0/g;
const unknown = (node?: SyntaxNode): string => `\0${node?.pos ?? 0}\0`;

const unescaped = (text: string): string =>
  text.replace(/\\([nt\\])/g, (_, letter: string) => ({ n: '\n', t: '\t' })[letter] ?? '\\');
/** Any other program may change a file that it is given. */
const ONLY_READS = /^(?:gh|git|cat|echo|printf|ls|wc|head|tail|grep|test|\[|pushproof)$/;

/** The texts that a script builds from literals, variables, files, `cat`, `echo` and `printf`. Nothing is run. */
export class ShellTexts {
  constructor(
    public directory: string,
    private variables: ReadonlyMap<string, string> = new Map(),
    private files: ReadonlyMap<string, string> = new Map(),
  ) {}

  /** What a `gh` command is given. Reading is put off, so the script's state at this point is kept for it. */
  seenBy(command: Command, wordCount: number, piped?: SyntaxNode): Pick<Step, 'values' | 'read'> {
    const now = new ShellTexts(this.directory, this.variables, this.files);
    const words = wordsOf(command)[0]?.endsWith('gh') ? [command.name, ...command.args].slice(-wordCount) : [];
    return {
      values: words.map((word) => now.expand(word)),
      read: (path) => (path === '-' || path === '/dev/stdin' ? now.inputOf(command, piped) : now.readFile(path)),
    };
  }

  /** Notes the variables that it sets and the files that it writes. */
  noteEffects(node: Command | Redirected, piped?: SyntaxNode): void {
    if (node.type === 'Command') this.noteArguments(node, piped);
    for (const each of node.redirects)
      if (each.type === 'Redirect' && /^>[>|]?$/.test(each.operator) && !each.descriptor)
        this.write(
          this.expand(each.target),
          this.outputOf(node.type === 'Command' ? node : node.command),
          each.operator === '>>',
        );
  }

  private noteArguments(command: Command, piped?: SyntaxNode): void {
    const program = command.name?.value ?? 'export';
    const set = (name: string, value: string): void => {
      this.variables = new Map(this.variables).set(name, value);
    };
    for (const each of program === 'export' ? [...command.prefix, ...command.args] : [])
      if (each.type === 'Assignment' && each.name) set(each.name, this.expand(each.value));
    if (ONLY_READS.test(program)) return;
    const args = command.args.map((word) => this.expand(word));
    if (program === 'read')
      set(args.at(-1) ?? '', args.includes('-d') ? this.inputOf(command, piped) : unknown(command));
    const written = program === 'tee' ? this.inputOf(command, piped) : unknown(command);
    for (const path of args.filter((arg) => !arg.startsWith('-')))
      this.write(path, written, program === 'tee' && args.includes('-a'));
  }

  private write(path: string, text: string, isAppended: boolean): void {
    this.files = new Map(this.files).set(this.pathOf(path), (isAppended ? this.readFile(path) : '') + text);
  }

  private pathOf(path: string): string {
    return resolve(this.directory, path.replace(/^~(?=\/)/, homedir()));
  }

  private readFile(path: string): string {
    const file = this.pathOf(path);
    const known = this.files.get(file);
    if (known !== undefined) return known;
    const isThere = !file.includes('\0') && statSync(file, { throwIfNoEntry: false })?.isFile();
    return (isThere ? decode(readInputFile(file)).text : undefined) ?? unknown();
  }

  private expand(node: SyntaxNode | undefined): string {
    const all = (parts: readonly SyntaxNode[]): string => parts.map((part) => this.expand(part)).join('');
    switch (node?.type) {
      case undefined:
        return '';
      case 'Word':
        return node.parts ? all(node.parts) : node.value;
      case 'HereDocBody':
        return node.parts ? all(node.parts) : node.text;
      case 'DoubleQuoted':
        return all(node.parts);
      case 'Literal':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
      case 'Glob':
        return node.value;
      case 'SimpleExpansion':
        return this.variables.get(node.text.slice(1)) ?? unknown();
      case 'ParameterExpansion':
        return (node.operation || node.prefix ? undefined : this.variables.get(node.parameter)) ?? unknown();
      case 'CommandExpansion':
        return this.outputOf(node.script).replace(/\n+$/, '');
      case 'ProcessSubstitution':
        this.write(unknown(node), this.outputOf(node.script), false);
        return unknown(node);
      default:
        return unknown(node);
    }
  }

  private inputOf({ redirects }: Command, piped?: SyntaxNode): string {
    const input = redirects.findLast((each) => each.operator.startsWith('<'));
    if (!input) return this.outputOf(piped);
    if (input.type !== 'HereDoc') {
      const target = this.expand(input.target);
      return input.type === 'HereString' ? target : this.readFile(target);
    }
    const { body, delimiter, operator } = input;
    const text = body.parts || delimiter?.quoted ? this.expand(body) : body.text.replace(/\\([$`\\])|\\\n/g, '$1');
    return operator === '<<-' ? text.replace(/^\t+/gm, '') : text;
  }

  private outputOf(node: SyntaxNode | undefined): string {
    switch (node?.type) {
      case 'Script':
      case 'CompoundList':
      case 'AndOr':
        return node.commands.map((each) => this.outputOf(each)).join('');
      case 'Statement':
        return this.outputOf(node.command);
      case 'BraceGroup':
      case 'Subshell':
        return this.outputOf(node.body);
      case 'Command':
        return this.printedBy(node) ?? unknown(node);
      default:
        return unknown(node);
    }
  }

  private printedBy(command: Command): string | undefined {
    // `$(<file)` has no program.
    const program = command.name ? this.expand(command.name) : 'cat';
    const args = command.args.map((word) => this.expand(word));
    if (program.endsWith('pushproof') && args.join() === 'prove') return `${PROOF_MARK}\n`;
    if (program === 'cat')
      return args.length > 0 ? args.map((path) => this.readFile(path)).join('') : this.inputOf(command);
    if (program === 'echo') return `${args[0] === '-e' ? unescaped(args.slice(1).join(' ')) : args.join(' ')}\n`;
    if (program !== 'printf') return undefined;
    const [format = '', ...values] = args;
    const [first = '', ...rest] = unescaped(format).split('%s');
    if (rest.length === 0) return first;
    return inBatches(values, rest.length)
      .map((batch) => first + rest.map((text, at) => (batch[at] ?? '') + text).join(''))
      .join('');
  }
}
