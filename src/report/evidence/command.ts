export interface GitCommand {
  /** The subcommand, such as `log`. */
  name: string;
  args: string[];
  /** What its output is piped through. */
  pipe: string;
}

export interface CommandLine {
  commands: GitCommand[];
  hasPrompt: boolean;
  /** Output written on the same line, after an arrow or a `#`. */
  result?: string;
}

const PROMPTS = [
  /^PS(?: [^>]{0,200})?> ?/,
  /^[A-Z]:\\[^>]{0,200}> ?/,
  /^\[?[\w.-]{1,60}@[\w.-]{1,80}[^$#%❯]{0,160}[$#%❯] /,
  /^➜ +(?:\S{1,80} +(?:git:\(\S{1,120}\) (?:✗ )?)?)?(?=git )/,
  /^(?:[~/][^\s$#%]{0,160}|[\w.-]{1,40})(?: [([]\S{1,120}[)\]])? ?[$#%❯>] (?=git )/,
  /^[$%❯λ] /,
  /^(?:[>#+!]|>>>|\$) ?(?=git )/,
];
const VIRTUAL_ENVIRONMENT = /^\([\w.-]{1,40}\) /;
const OPTION_WITH_VALUE = /^(?:-C|-c|--git-dir|--work-tree)$/;
const SHELL_WORD = /(?:[^\s'";|&]|'[^']*'|"[^"]*")+|&&|\|\||[;|]/g;
const LONGEST_COMMAND = 1000;

/** Reads a line of a terminal transcript as a command, if it is one. */
export function readCommandLine(line: string): CommandLine | undefined {
  if (line.length > LONGEST_COMMAND || !/git|[$%❯λ>#]/.test(line)) return undefined;
  const text = line.trim().replace(VIRTUAL_ENVIRONMENT, '');
  const prompt = PROMPTS.map((pattern) => pattern.exec(text)?.[0]).find(Boolean) ?? '';
  if (!prompt && !/^(?:cd \S+ *(?:&&|;) *)?git(?:\.exe)? +[a-z-]/.test(text)) return undefined;
  const [command = '', result] = text.slice(prompt.length).split(/ (?:→|⇒|->|=>|# ?(?:→|->|=>)?) */);
  return { commands: gitCommands(command), hasPrompt: prompt !== '' && !prompt.startsWith('#'), result };
}

function gitCommands(text: string): GitCommand[] {
  const commands: GitCommand[] = [];
  let words: string[] = [];
  for (const word of [...(text.replace(/ \d?>&\d| \d?> ?\/dev\/null/g, '').match(SHELL_WORD) ?? []), ';']) {
    if (!/^(?:&&|\|\||;)$/.test(word)) {
      words.push(word.replace(/'([^']*)'|"([^"]*)"/g, '$1$2'));
      continue;
    }
    const command = gitCommand(words);
    if (command) commands.push(command);
    words = [];
  }
  return commands;
}

function gitCommand(words: readonly string[]): GitCommand | undefined {
  if (words.some((word) => /pushproof/.test(word)) && words.includes('prove'))
    return { name: 'prove', args: [], pipe: '' };
  let at = words.findIndex((word) => /^git(?:\.exe)?$/.test(word)) + 1;
  if (at === 0) return undefined;
  while (words[at]?.startsWith('-')) at += OPTION_WITH_VALUE.test(words[at] ?? '') ? 2 : 1;
  const pipe = words.includes('|') ? words.indexOf('|') : words.length;
  const name = words[at];
  return name ? { name, args: words.slice(at + 1, pipe), pipe: words.slice(pipe + 1).join(' ') } : undefined;
}

export const operands = (command: GitCommand): string[] => command.args.filter((arg) => !arg.startsWith('-'));
