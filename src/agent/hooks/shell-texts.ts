import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Command, Redirected, Redirection, SyntaxNode } from 'unbash';
import { readInputFile } from '../../files/read.js';
import { decode } from '../../text/decode.js';
import { wordsOf } from '../../text/shell.js';
import type { Step } from './script.js';

/** Stands for the output of `pushproof prove`, which is taken only if it is needed. */
export const PROOF_MARK = '\0proof\0';

type Text = string | undefined;

const joined = (parts: readonly Text[], between = ''): Text =>
  parts.includes(undefined) ? undefined : parts.join(between);
const unescaped = (text: Text): Text =>
  text?.replace(/\\([nt\\])/g, (_, letter: string) => ({ n: '\n', t: '\t' })[letter] ?? '\\');

/** The texts that a script builds from literals, variables, files, `cat`, `echo` and `printf`. Nothing is run. */
export class ShellTexts {
  constructor(
    public directory: string,
    private variables: ReadonlyMap<string, Text> = new Map(),
    private files: ReadonlyMap<string, Text> = new Map(),
  ) {}

  /** What a command is given. Reading is put off, so the script's state at this point is kept for it. */
  seenBy(command: Command, wordCount: number, piped?: SyntaxNode): Pick<Step, 'values' | 'read'> {
    const now = new ShellTexts(this.directory, this.variables, this.files);
    const isPost = command.args.length > 0 && wordsOf(command)[0]?.endsWith('gh');
    return {
      values: isPost ? [command.name, ...command.args].slice(-wordCount).map((word) => now.expand(word)) : [],
      read: (path) => (path === '-' || path === '/dev/stdin' ? now.inputOf(command, piped) : now.readFile(path)),
    };
  }

  /** Notes the variables that it sets and the files that it writes. */
  noteEffects(node: Command | Redirected): void {
    const assigned =
      node.type === 'Command' && (!node.name || node.name.value === 'export') ? [...node.prefix, ...node.args] : [];
    for (const each of assigned)
      if (each.type === 'Assignment' && each.name)
        this.variables = new Map(this.variables).set(each.name, this.expand(each.value));
    for (const each of node.redirects) {
      if (each.type !== 'Redirect' || !/^>[>|]?$/.test(each.operator) || each.descriptor || !each.target) continue;
      const path = this.expand(each.target) ?? each.target.text;
      const before = each.operator === '>>' ? this.readFile(path) : '';
      const output = this.outputOf(node.type === 'Command' ? node : node.command);
      this.files = new Map(this.files).set(this.pathOf(path), joined([before, output]));
    }
  }

  private pathOf(path: string): string {
    return resolve(this.directory, path.replace(/^~(?=\/)/, homedir()));
  }

  private readFile(path: string): Text {
    const file = this.pathOf(path);
    if (this.files.has(file)) return this.files.get(file);
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? decode(readInputFile(file)).text : undefined;
  }

  private expand(node: SyntaxNode | undefined): Text {
    switch (node?.type) {
      case 'Word':
        return node.parts ? joined(node.parts.map((part) => this.expand(part))) : node.value;
      case 'HereDocBody':
        return node.parts ? joined(node.parts.map((part) => this.expand(part))) : node.text;
      case 'DoubleQuoted':
        return joined(node.parts.map((part) => this.expand(part)));
      case 'Literal':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
      case 'Glob':
        return node.value;
      case 'SimpleExpansion':
        return this.variables.get(node.text.slice(1));
      case 'ParameterExpansion':
        return node.operation || node.prefix ? undefined : this.variables.get(node.parameter);
      case 'CommandExpansion':
        return this.outputOf(node.script)?.replace(/\n+$/, '');
      default:
        return undefined;
    }
  }

  private inputOf({ redirects }: Command, piped?: SyntaxNode): Text {
    const isInput = (each: Redirection): boolean => each.operator.startsWith('<');
    const input = redirects.findLast(isInput);
    if (!input) return this.outputOf(piped);
    if (input.type === 'HereDoc') {
      const text =
        input.body.parts || input.delimiter?.quoted
          ? this.expand(input.body)
          : input.body.text.replace(/\\([$`\\])|\\\n/g, '$1');
      return input.operator === '<<-' ? text?.replace(/^\t+/gm, '') : text;
    }
    const target = this.expand(input.target);
    return input.type === 'HereString' || target === undefined ? target : this.readFile(target);
  }

  private outputOf(node: SyntaxNode | undefined): Text {
    switch (node?.type) {
      case 'Script':
      case 'CompoundList':
      case 'AndOr':
        return joined(node.commands.map((each) => this.outputOf(each)));
      case 'Statement':
        return this.outputOf(node.command);
      case 'BraceGroup':
      case 'Subshell':
        return this.outputOf(node.body);
      case 'Command':
        return this.printedBy(node);
      default:
        return undefined;
    }
  }

  private printedBy(command: Command): Text {
    const [program, ...args] = [command.name, ...command.args].map((word) => this.expand(word));
    if (program?.endsWith('pushproof') && args.join() === 'prove') return `${PROOF_MARK}\n`;
    if (program === 'cat')
      return args.length > 0
        ? joined(args.map((path) => (path === undefined ? path : this.readFile(path))))
        : this.inputOf(command);
    if (program === 'echo')
      return args[0] === '-e' ? unescaped(joined([...args.slice(1), '\n'], ' ')) : joined([joined(args, ' '), '\n']);
    if (program !== 'printf') return undefined;
    const [format, ...values] = args;
    if (values.length === 0) return unescaped(format);
    const [before, after, more] = unescaped(format)?.split('%s') ?? [];
    return more === undefined ? joined(values.flatMap((value) => [before, value, after])) : undefined;
  }
}
