import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { type Command, forEachChild, parse, type SyntaxNode } from 'unbash';
import { wordsOf } from '../../text/shell.js';

/** One command of a script, and the folder that it would run in. */
export interface Step {
  words: string[];
  directory: string;
}

const SHELL = /(?:^|\/)(?:ba|z|da)?sh$/;
const CURRENT_BRANCH = /\$\(git (?:branch --show-current|rev-parse --abbrev-ref HEAD|symbolic-ref --short HEAD)\)/g;
const MAX_NESTING = 3;

/** The commands of a shell script, in order, as far as can be told without running it. */
export function stepsOf(script: string, cwd: string, depth = 0): Step[] {
  const steps: Step[] = [];
  const pushed: string[] = [];
  let directory = cwd;
  const run = (command: Command): void => {
    const words = wordsOf(command).map((word) => word.replace(CURRENT_BRANCH, 'HEAD'));
    const [program = '', argument = ''] = words;
    if (program === 'pushd') pushed.push(directory);
    if (program === 'popd') directory = pushed.pop() ?? directory;
    // A folder in a variable is most often the checkout itself.
    if (/^(?:cd|pushd)$/.test(program) && !argument.includes('$'))
      directory = resolve(directory, argument.replace(/^~/, homedir()));
    const inner = SHELL.test(program) ? (/^-\w*c$/.test(argument) ? words[2] : hereDocumentOf(command)) : undefined;
    if (inner === undefined) steps.push({ words, directory });
    else if (depth < MAX_NESTING) steps.push(...stepsOf(inner, directory, depth + 1));
  };
  const visit = (node: SyntaxNode): void => {
    const outside = directory;
    forEachChild(node, visit);
    if (node.type === 'Command') run(node);
    if (node.type === 'Subshell' || node.type === 'CommandExpansion') directory = outside;
  };
  visit(parse(script));
  return steps;
}

const hereDocumentOf = ({ redirects }: Command): string | undefined =>
  redirects.findLast((redirect) => redirect.type === 'HereDoc')?.body.text;
