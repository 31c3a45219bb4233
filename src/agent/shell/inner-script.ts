import { programOf } from '../../text/shell.js';

const SHELL = /^(?:ba|z|da|k|a)?sh$/;
const TAKES_VALUE = /^(?:[-+][a-zA-Z]*[oO]|--rcfile|--init-file)$/;

/** Where a shell that these words start gets its script: from `text`, from a `file`, or else from its input. */
export function innerScriptOf(words: readonly string[]): { text?: string; file?: string; args: string[] } | undefined {
  if (!SHELL.test(programOf(words[0]))) return undefined;
  const flags = new Set<string>();
  let at = 1;
  for (; /^[-+]/.test(words[at] ?? ''); at += TAKES_VALUE.test(words[at] ?? '') ? 2 : 1)
    for (const letter of /^-(\w+)$/.exec(words[at] ?? '')?.[1] ?? '') flags.add(letter);
  // `-n` only checks the syntax.
  if (flags.has('n')) return undefined;
  if (flags.has('c')) return { text: words[at] ?? '', args: words.slice(at + 2) };
  return flags.has('s') ? { args: words.slice(at) } : { file: words[at], args: words.slice(at + 1) };
}
