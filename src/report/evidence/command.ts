import { type GitCommand, gitCommandOf } from '../../text/git-command.js';
import { pipelinesOf } from '../../text/shell.js';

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
/** Some hosts let an agent push only through a script, such as `scripts/git-push.sh`. */
const PUSH_WRAPPER = /(?:^|[/\\])(?:[\w-]*[_-])?(?:git)?push(?:[_-][\w-]*)?(?:\.\w+)?$/;
const MAX_COMMAND_LENGTH = 1000;

/** Reads a line of a terminal transcript as a command, if it is one. */
export function readCommandLine(line: string): CommandLine | undefined {
  if (line.length > MAX_COMMAND_LENGTH || !/git|[$%❯λ>#]/.test(line)) return undefined;
  const text = line.trim().replace(VIRTUAL_ENVIRONMENT, '');
  const prompt = PROMPTS.map((pattern) => pattern.exec(text)?.[0]).find(Boolean) ?? '';
  if (!prompt && !/^(?:cd \S+ *(?:&&|;) *)?git(?:\.exe)? +[a-z-]/.test(text)) return undefined;
  const [command = '', result] = text.slice(prompt.length).split(/ (?:→|⇒|->|=>|# ?(?:→|->|=>)?) */);
  return { commands: gitCommands(command), hasPrompt: prompt !== '' && !prompt.startsWith('#'), result };
}

function gitCommands(text: string): GitCommand[] {
  return pipelinesOf(text).flatMap(({ words, pipe }) => {
    const isProve = words.includes('prove') && words.some((word) => word.includes('pushproof'));
    if (isProve) return { name: 'prove', args: [], pipe: '' };
    const at = /^(?:ba|z)?sh$/.test(words[0] ?? '') ? 1 : 0;
    return PUSH_WRAPPER.test(words[at] ?? '')
      ? { name: 'push', args: words.slice(at + 1), pipe }
      : (gitCommandOf(words, pipe) ?? []);
  });
}
