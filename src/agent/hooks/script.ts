import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { type GitCommand, gitCommandOf, splitCommands } from '../../text/shell.js';

export interface Step {
  command: GitCommand;
  directory: string;
}

const HERE_DOCUMENT = /(\w+ )?<<-? ?(['"]?)(\w+)\2([^\n]*)\n([\s\S]*?)\n\s*\3\b/g;
const SHELL = /(?:^|\/)(?:ba|z|da)?sh ?$/;
const CURRENT_BRANCH = /\$\(git (?:branch --show-current|rev-parse --abbrev-ref HEAD|symbolic-ref --short HEAD)\)/g;
const DEEPEST_NESTING = 3;

/** The git commands of a shell script, each with the folder that it would run in, as far as can be told without running it. */
export function stepsOf(script: string, cwd: string, depth = 0): Step[] {
  const text = script
    .replace(HERE_DOCUMENT, (_, program = '', _quote, _word, rest: string, body: string) =>
      SHELL.test(program) ? `(${body}\n)` : program + rest,
    )
    .replace(CURRENT_BRANCH, 'HEAD');
  const outer: string[] = [];
  let directory = cwd;
  return splitCommands(text).flatMap((words): Step[] => {
    const [program = '', argument = ''] = words;
    if (program === '(' || program === 'pushd') outer.push(directory);
    if (program === ')' || program === 'popd') directory = outer.pop() ?? directory;
    // A folder in a variable is most often the checkout itself.
    if (/^(?:cd|pushd)$/.test(program) && !argument.includes('$'))
      directory = resolve(directory, argument.replace(/^~/, homedir()));
    const inner = SHELL.test(program) && /^-\w*c$/.test(argument) ? words[2] : /^\w+=\$\((.*)\)$/s.exec(program)?.[1];
    if (inner) return depth < DEEPEST_NESTING ? stepsOf(inner, directory, depth + 1) : [];
    const piped = words.flatMap((word, at) => (at === 0 ? [words] : word === '|' ? [words.slice(at + 1)] : []));
    return piped.flatMap((each) => {
      const command = /^gh pr checkout/.test(each.join(' '))
        ? { name: 'switch', args: ['--detach'], pipe: '' }
        : gitCommandOf(each);
      return command ? [{ command, directory: resolve(directory, command.directory ?? '.') }] : [];
    });
  });
}
