export interface GitCommand {
  /** The subcommand, such as `log`. */
  name: string;
  args: string[];
  /** What its output is piped through. */
  pipe: string;
  /** The value of `-C` or `--work-tree`. */
  directory?: string;
}

const QUOTED = String.raw`'[^']*'|"(?:[^"\\]|\\[\s\S])*"`;
const SUBSTITUTION = String.raw`\$\((?:[^()]|\([^()]*\))*\)`;
/** A comment, a redirection, an operator or a word. */
const TOKEN = new RegExp(
  String.raw`#[^\n]*|(?:\d?>>?|&>>?)&? ?[^\s;|&)]+|&&|\|\||[;|&()\n]|(?:${SUBSTITUTION}|[^\s'";|&()\\]|\\.|${QUOTED}|\([^\s()]*\))+`,
  'g',
);
const OPTION_WITH_VALUE = /^(?:-C|-c|--git-dir|--work-tree)$/;
/** Programs that run the rest of their line, and what may stand between them and it. */
const PREFIX =
  /^(?:\w+=.*|[{!]|sudo|env|nohup|nice|xargs|time|timeout|command|exec|then|else|do|if|\d+s?|-\w|[A-Z_]+)$/s;

/**
 * The words of each command in a script, without their quotes. A pipeline stays one command, and a subshell's
 * parentheses are commands of their own. Nothing is expanded.
 */
export function splitCommands(script: string): string[][] {
  const commands: string[][] = [[]];
  for (const token of script.replaceAll('\\\n', ' ').match(TOKEN) ?? []) {
    if (/^[()]$/.test(token)) commands.push([token], []);
    else if (/^(?:&&|\|\||[;&\n])$/.test(token)) commands.push([]);
    else if (!/^(?:#|\d?>|&>)/.test(token)) commands.at(-1)?.push(token.replace(/'([^']*)'|"([^"]*)"/g, '$1$2'));
  }
  return commands.filter((words) => words.length > 0);
}

export function gitCommandOf(words: readonly string[]): GitCommand | undefined {
  let at = words.findIndex((word) => !PREFIX.test(word));
  if (!/(?:^|\/)git(?:\.exe)?$/.test(words[at++] ?? '')) return undefined;
  let directory: string | undefined;
  for (; words[at]?.startsWith('-'); at += OPTION_WITH_VALUE.test(words[at] ?? '') ? 2 : 1) {
    const [option, value = words[at + 1]] = words[at]?.split('=') ?? [];
    if (option === '-C' || option === '--work-tree' || (option === '--git-dir' && !directory))
      directory = value?.replace(/\/\.git$/, '');
  }
  const pipe = words.includes('|') ? words.indexOf('|') : words.length;
  const name = words[at];
  return name ? { name, args: words.slice(at + 1, pipe), pipe: words.slice(pipe + 1).join(' '), directory } : undefined;
}

export const operands = ({ args }: GitCommand): string[] => args.filter((arg) => !arg.startsWith('-'));
