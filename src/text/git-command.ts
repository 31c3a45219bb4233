export interface GitCommand {
  /** The subcommand, such as `log`. */
  name: string;
  args: string[];
  /** What its output is piped through. */
  pipe: string;
  /** Where `-C`, `--git-dir` and `--work-tree` point it. */
  directory?: string;
}

const OPTION_WITH_VALUE = /^(?:-C|-c|--git-dir|--work-tree|--namespace|--config-env)$/;

/** The work tree of a git directory, where its name tells. */
export const workTreeOf = (gitDirectory: string): string => gitDirectory.replace(/(^|\/)\.git\/?$/, '$1') || '.';

export function gitCommandOf(words: readonly string[], pipe = ''): GitCommand | undefined {
  if (!/(?:^|\/)git(?:\.exe)?$/.test(words[0] ?? '')) return undefined;
  let at = 1;
  let [start, gitDirectory, workTree]: (string | undefined)[] = [];
  // Each path is taken from the last `-C`.
  const within = (path: string): string =>
    start === undefined || /^(?:[/~]|\w:)/.test(path) ? path : `${start}/${path}`;
  for (; words[at]?.startsWith('-'); at += OPTION_WITH_VALUE.test(words[at] ?? '') ? 2 : 1) {
    const [option, value = words[at + 1] ?? ''] = words[at]?.split(/=(.*)/s) ?? [];
    if (option === '-C') start = within(value);
    if (option === '--git-dir') gitDirectory = workTreeOf(value);
    if (option === '--work-tree') workTree = value;
  }
  const [name, named] = [words[at], gitDirectory ?? workTree];
  return name ? { name, args: words.slice(at + 1), pipe, directory: named ? within(named) : start } : undefined;
}

export const operands = ({ args }: Pick<GitCommand, 'args'>): string[] => args.filter((arg) => !arg.startsWith('-'));
