export interface GitCommand {
  /** The subcommand, such as `log`. */
  name: string;
  args: string[];
  /** What its output is piped through. */
  pipe: string;
  /** The value of `-C` or `--work-tree`. */
  directory?: string;
}

const OPTION_WITH_VALUE = /^(?:-C|-c|--git-dir|--work-tree)$/;

export function gitCommandOf(words: readonly string[], pipe = ''): GitCommand | undefined {
  if (!/(?:^|\/)git(?:\.exe)?$/.test(words[0] ?? '')) return undefined;
  let at = 1;
  let directory: string | undefined;
  for (; words[at]?.startsWith('-'); at += OPTION_WITH_VALUE.test(words[at] ?? '') ? 2 : 1) {
    const [option, value = words[at + 1]] = words[at]?.split('=') ?? [];
    if (option === '-C' || option === '--work-tree' || (option === '--git-dir' && !directory))
      directory = value?.replace(/\/\.git$/, '');
  }
  const name = words[at];
  return name ? { name, args: words.slice(at + 1), pipe, directory } : undefined;
}

export const operands = ({ args }: Pick<GitCommand, 'args'>): string[] => args.filter((arg) => !arg.startsWith('-'));
