import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { type Command, forEachChild, parse, type SyntaxNode } from 'unbash';
import { wordsOf } from '../../text/shell.js';
import { ShellTexts } from './shell-texts.js';

/** One command of a script, and the folder that it would run in. */
export interface Step {
  words: string[];
  directory: string;
  /** The words of a `gh` command, as far as the shell's expansions can be told. */
  values: string[];
  /** The text of a file as the step would find it. `-` is its standard input. */
  read(path: string): string;
}

const SHELL = /(?:^|\/)(?:ba|z|da)?sh$/;
const CURRENT_BRANCH = /\$\(git (?:branch --show-current|rev-parse --abbrev-ref HEAD|symbolic-ref --short HEAD)\)/g;
const MAX_NESTING = 3;

/** The commands of a shell script, in order, as far as can be told without running it. */
export function stepsOf(script: string, cwd: string, depth = 0): Step[] {
  const steps: Step[] = [];
  const pushed: string[] = [];
  const texts = new ShellTexts(cwd);
  const run = (command: Command, piped?: SyntaxNode): void => {
    const words = wordsOf(command).map((word) => word.replace(CURRENT_BRANCH, 'HEAD'));
    const [program = '', argument = ''] = words;
    if (program === 'pushd') pushed.push(texts.directory);
    if (program === 'popd') texts.directory = pushed.pop() ?? texts.directory;
    // A folder in a variable is most often the checkout itself.
    if (/^(?:cd|pushd)$/.test(program) && !argument.includes('$'))
      texts.directory = resolve(texts.directory, argument.replace(/^~/, homedir()));
    const inner = SHELL.test(program) ? (/^-\w*c$/.test(argument) ? words[2] : hereDocumentOf(command)) : undefined;
    if (inner !== undefined && depth < MAX_NESTING) steps.push(...stepsOf(inner, texts.directory, depth + 1));
    else steps.push({ words, directory: texts.directory, ...texts.seenBy(command, words.length, piped) });
  };
  const visit = (node: SyntaxNode, piped?: SyntaxNode): void => {
    const outside = texts.directory;
    if (node.type === 'Pipeline') for (const [at, each] of node.commands.entries()) visit(each, node.commands[at - 1]);
    else forEachChild(node, (child) => visit(child));
    if (node.type === 'Command') run(node, piped);
    if (node.type === 'Command' || node.type === 'Redirected') texts.noteEffects(node, piped);
    if (node.type === 'Subshell' || node.type === 'CommandExpansion') texts.directory = outside;
  };
  visit(parse(script));
  return steps;
}

const hereDocumentOf = ({ redirects }: Command): string | undefined =>
  redirects.findLast((redirect) => redirect.type === 'HereDoc')?.body.text;
