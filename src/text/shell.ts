export interface GitCommand {
  /** The subcommand, such as `log`. */
  name: string;
  args: string[];
  /** What its output is piped through. */
  pipe: string;
  /** The value of `-C`. */
  directory?: string;
}

const WORD = /(?:[^\s'";|&\\]|\\.|'[^']*'|"(?:[^"\\]|\\[\s\S])*")+|&&|\|\||[;|\n]/g;
const REDIRECTION = / \d?>&\d| \d?> ?\/dev\/null/g;
const OPTION_WITH_VALUE = /^(?:-C|-c|--git-dir|--work-tree)$/;
/** What may stand before the program's name. */
const PREFIX = /^(?:\w+=.*|[({!]|sudo|env|time|command|exec|then|else|do|if|timeout|\d+s?|rtk)$/;

/** The words of each command in a line of shell, without their quotes. A pipeline stays one command. Nothing is expanded. */
export function splitCommands(text: string): string[][] {
  const commands: string[][] = [[]];
  for (const word of text.replaceAll('\\\n', ' ').replace(REDIRECTION, '').match(WORD) ?? []) {
    if (/^(?:&&|\|\||;|\n)$/.test(word)) commands.push([]);
    else
      commands.at(-1)?.push(word.replace(/^\(+(?=\w)|(?<=^[^'"(]+)\)+$/g, '').replace(/'([^']*)'|"([^"]*)"/g, '$1$2'));
  }
  return commands.filter((words) => words.length > 0);
}

export function gitCommandOf(words: readonly string[]): GitCommand | undefined {
  let at = words.findIndex((word) => !PREFIX.test(word));
  if (!/(?:^|\/)git(?:\.exe)?$/.test(words[at++] ?? '')) return undefined;
  let directory: string | undefined;
  for (; words[at]?.startsWith('-'); at += OPTION_WITH_VALUE.test(words[at] ?? '') ? 2 : 1)
    if (words[at] === '-C') directory = words[at + 1];
  const pipe = words.includes('|') ? words.indexOf('|') : words.length;
  const name = words[at];
  return name ? { name, args: words.slice(at + 1, pipe), pipe: words.slice(pipe + 1).join(' '), directory } : undefined;
}

export const operands = ({ args }: GitCommand): string[] => args.filter((arg) => !arg.startsWith('-'));
