import { type Command, forEachChild, parse, type SyntaxNode } from 'unbash';

interface Wrapper {
  /** Its options that take the next word as their value. */
  valued?: RegExp;
  /** The option that names a folder to run in. */
  chdir?: RegExp;
  /** How many words of its own follow its options. */
  operands?: number;
}

/** Programs that run the rest of their line. */
const WRAPPERS = new Map<string, Wrapper>([
  ['env', { valued: /^(?:-[uC]|--unset|--chdir)$/, chdir: /^(?:-C|--chdir)$/ }],
  ['sudo', { valued: /^(?:-[ugDpC]|--user|--group|--chdir)$/, chdir: /^(?:-D|--chdir)$/ }],
  ['timeout', { valued: /^(?:-[ks]|--kill-after|--signal)$/, operands: 1 }],
  ['xargs', { valued: /^-[InPLdas]$/ }],
  ['nice', { valued: /^-n$/ }],
  ['stdbuf', { valued: /^-[ioe]$/ }],
  ['flock', { valued: /^-[wE]$/, operands: 1 }],
  ['direnv exec', { operands: 1 }],
  ...['command', 'builtin', 'exec', 'nohup', 'setsid', 'time', 'caffeinate', 'rtk', 'npx', 'bunx']
    .concat('uv run', 'poetry run', 'pipenv run', 'bundle exec', 'pnpm exec', 'npm exec', 'mise exec', 'op run')
    .map((name) => [name, {}] as const),
]);

/** A program's name without its folder. */
export const programOf = (word = ''): string => word.slice(word.lastIndexOf('/') + 1).replace(/\.exe$/, '');

interface Unwrapped {
  /** From the program that really runs. */
  words: string[];
  /** The `NAME=value` words before it. */
  assignments: string[];
  /** The folders that the wrappers change to, in order. */
  directories: string[];
}

export function unwrap(words: readonly string[]): Unwrapped {
  const [assignments, directories]: [string[], string[]] = [[], []];
  let at = 0;
  for (;;) {
    while (/^\w+=/.test(words[at] ?? '')) assignments.push(words[at++] ?? '');
    const name = programOf(words[at]);
    const wrapper = WRAPPERS.get(name) ?? WRAPPERS.get(`${name} ${words[at + 1]}`);
    // `command -v` only looks the program up.
    if (!wrapper || (name === 'command' && /^-[vV]$/.test(words[at + 1] ?? ''))) break;
    for (at += WRAPPERS.has(name) ? 1 : 2; words[at]?.startsWith('-'); at++) {
      const [option = '', attached] = words[at]?.split(/=(.*)/s) ?? [];
      const value = attached ?? (wrapper.valued?.test(option) ? words[++at] : undefined);
      if (value !== undefined && wrapper.chdir?.test(option)) directories.push(value);
    }
    at += wrapper.operands ?? 0;
  }
  return { words: words.slice(at < words.length ? at : 0), assignments, directories };
}

/** A command's words without their quotes, from the program that it really runs. Nothing is expanded. */
const wordsOf = ({ name, args }: Command): string[] =>
  unwrap([name?.value ?? '', ...args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text))]).words;

/** Splits a pasted line into commands, each with its pipe. Substitutions print nothing, so they are left out. */
export function pipelinesOf(line: string): { words: string[]; pipe: string }[] {
  const found: { words: string[]; pipe: string }[] = [];
  const visit = (node: SyntaxNode): void => {
    const [first, second] = node.type === 'Pipeline' ? node.commands : [node];
    if (first?.type === 'Command')
      found.push({ words: wordsOf(first), pipe: second ? line.slice(second.pos, node.end) : '' });
    else forEachChild(node, visit);
  };
  visit(parse(line));
  return found;
}
